import * as v from 'valibot';
import { type Attack, doubled, type Share } from './blow.js';
import { Bonus, fields, Integer, Points, Positive } from './check.js';
import { invalid, type Path, tooLarge } from './errors.js';
import { LIMITS } from './limits.js';
import { type Dice, fixed } from './rolls/dice.js';
import { readRoll, type Roll } from './rolls/roll.js';

/** One kind of blow. It has `toHit`, `hitChance` or `save`, or else it always lands. */
export interface AttackSetup<Damage extends Roll = Roll> {
  /** Rolled for each blow that lands. Below zero it does no damage. */
  damage: Damage;
  /** How many such blows are made in a turn; 1 by default. */
  times?: number;
  /** The blow lands if d20 + `toHit` reaches the target's `armorClass`. A 1 misses and a 20 lands. */
  toHit?: number;
  /** With `toHit`: the higher of two d20 counts. It cancels with `disadvantage`. */
  advantage?: boolean;
  /** With `toHit`: the lower of two d20 counts. */
  disadvantage?: boolean;
  /**
   * With `toHit`: the damage on a 20. By default the dice of `damage` are rolled twice and its
   * constant once, a range or a weighted roll is rolled twice, and a plain number stays.
   */
  critical?: Damage;
  /** The chance that the blow lands: from 0 to 1, or a fraction such as `'1/6'`. */
  hitChance?: number | string;
  /**
   * If the target's d20 + `saveBonus` reaches `dc`, it takes no damage or, with `half`, half of it,
   * rounded down. A 1 or a 20 is nothing special.
   */
  save?: { dc: number; half?: boolean };
  /**
   * One roll of damage strikes up to this many enemies; 1 by default. Each is hit, or saves, by a
   * roll of its own. Those hit by a 20 share one roll of the critical damage.
   */
  targets?: number;
  /**
   * From 1 to 6. The attack starts ready, and when ready it is made in place of the creature's
   * others. Once spent, it is ready again when a d6, rolled as the creature begins to act, reaches
   * this number. Of several that are ready, the first is made.
   */
  recharge?: number;
}

const FRACTION = /^\s*(\d{1,15})\s*\/\s*(\d{1,15})\s*$/;

function shareOf(chance: number | string): Share {
  if (typeof chance === 'number') return { ways: chance, outOf: 1 };
  const [, ways, outOf] = FRACTION.exec(chance) ?? [];
  return { ways: Number(ways), outOf: Number(outOf) };
}

function isChance(chance: unknown): boolean {
  if (typeof chance !== 'number' && typeof chance !== 'string') return false;
  const { ways, outOf } = shareOf(chance);
  return ways >= 0 && ways / outOf <= 1;
}

const Flag = v.optional(v.boolean('must be true or false'));
const ATTACK = {
  damage: v.unknown(),
  times: v.optional(Positive),
  toHit: v.optional(Bonus),
  advantage: Flag,
  disadvantage: Flag,
  critical: v.optional(v.unknown()),
  hitChance: v.optional(
    v.custom<number | string>(isChance, "must be from 0 to 1, such as 0.6 or '1/6'"),
  ),
  save: v.optional(fields({ dc: Points, half: Flag })),
  targets: v.optional(Positive),
  recharge: v.optional(
    v.pipe(
      Integer,
      v.check((face) => face >= 1 && face <= 6, 'must be from 1 to 6'),
    ),
  ),
};
const AttackSchema = fields(ATTACK);

/** Advice for the keys of an attack, where they are given to a creature. */
export const BELONGS_IN_AN_ATTACK = new Map(
  Object.keys(ATTACK).map((key) => [
    key,
    `belongs in an attack: write attacks: [{ ${[...new Set(['damage', key])].join(', ')} }]`,
  ]),
);

export const AttacksSchema = v.pipe(
  v.array(v.unknown(), 'must be a list'),
  v.maxLength(LIMITS.blows, `must have at most ${LIMITS.blows} attacks`),
  v.array(AttackSchema),
);

type Given = v.InferOutput<typeof AttackSchema>;

/** One blow in each turn, which always lands. */
export function plainAttack(damage: Dice): Attack {
  return {
    damage,
    times: 1,
    toHit: undefined,
    advantage: false,
    disadvantage: false,
    critical: undefined,
    hitChance: undefined,
    save: undefined,
    targets: 1,
    recharge: undefined,
  };
}

function readAttack(given: Given, path: Path): Attack {
  const { times = 1, toHit, hitChance, save, targets = 1, recharge } = given;
  const { advantage = false, disadvantage = false } = given;
  const [aim, other] = (['toHit', 'hitChance', 'save'] as const).filter(
    (key) => given[key] !== undefined,
  );
  if (other) throw invalid(path, `must have ${aim!} or ${other}, not both`);
  for (const key of ['advantage', 'disadvantage', 'critical'] as const) {
    if (toHit === undefined && given[key] !== undefined && given[key] !== false) {
      throw invalid([...path, key], 'needs toHit, to roll a d20');
    }
  }
  const damage = readRoll(given.damage, [...path, 'damage']);
  let critical: Dice | undefined;
  if (given.critical !== undefined) {
    critical = readRoll(given.critical, [...path, 'critical']);
  } else if (toHit !== undefined && damage.isRange && damage.min === damage.max) {
    // Such a range is written back as a plain number, which a critical hit would not double.
    critical = fixed(Math.min(doubled(damage).max, LIMITS.points));
  }
  return {
    damage,
    times,
    toHit,
    advantage,
    disadvantage,
    critical,
    hitChance: hitChance === undefined ? hitChance : shareOf(hitChance),
    save: save && { dc: save.dc, half: save.half ?? false },
    targets,
    recharge,
  };
}

/** The attacks of the creature at `path`. */
export function readAttacks(list: readonly Given[], path: Path): Attack[] {
  if (list.reduce((blows, { times = 1 }) => blows + times, 0) > LIMITS.blows) {
    throw tooLarge([...path, 'attacks'], `${LIMITS.blows} blows in a turn`);
  }
  return list.map((attack, index) => readAttack(attack, [...path, 'attacks', index]));
}

const writeShare = ({ ways, outOf }: Share) => (outOf === 1 ? ways : `${ways}/${outOf}`);

/** An attack as a set-up gives it, without the fields that are at their defaults. */
export function writeAttack<Damage extends Roll>(
  attack: Attack,
  write: (dice: Dice) => Damage,
): AttackSetup<Damage> {
  const { damage, times, toHit, advantage, disadvantage, critical } = attack;
  const { hitChance, save, targets, recharge } = attack;
  return {
    damage: write(damage),
    ...(times > 1 && { times }),
    ...(toHit !== undefined && { toHit }),
    ...(advantage && { advantage }),
    ...(disadvantage && { disadvantage }),
    ...(critical && { critical: write(critical) }),
    ...(hitChance && { hitChance: writeShare(hitChance) }),
    ...(save && { save: { ...save } }),
    ...(targets > 1 && { targets }),
    ...(recharge && { recharge }),
  };
}
