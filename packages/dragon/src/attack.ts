import * as v from 'valibot';
import { type Attack, doubled } from './blow.js';
import { fields, Integer } from './check.js';
import { invalid, type Path, tooLarge } from './errors.js';
import { LIMITS } from './limits.js';
import { type Dice, fixed } from './rolls/dice.js';
import { readRoll, type Roll } from './rolls/roll.js';

/** One kind of blow. With neither `toHit` nor `hitChance`, it always lands. */
export interface AttackSetup<Damage extends Roll = Roll> {
  /** Rolled for each blow that lands. */
  damage: Damage;
  /** How many such blows are made in a turn; 1 by default. */
  times?: number;
  /** The blow lands if d20 + `toHit` reaches the target's `armorClass`. A 1 misses and a 20 lands. */
  toHit?: number;
  /** The chance that the blow lands, from 0 to 1. */
  hitChance?: number;
  /** The damage on a 20, with `toHit` only. By default the dice of `damage` are rolled twice. */
  critical?: Damage;
}

const AttackSchema = fields({
  damage: v.unknown(),
  times: v.optional(v.pipe(Integer, v.minValue(1, 'must be 1 or more'))),
  toHit: v.optional(
    v.pipe(
      Integer,
      v.minValue(-LIMITS.points, `must be at least -${LIMITS.points}`),
      v.maxValue(LIMITS.points, `must be at most ${LIMITS.points}`),
    ),
  ),
  hitChance: v.optional(
    v.pipe(
      v.number('must be a number'),
      v.check((chance) => chance >= 0 && chance <= 1, 'must be from 0 to 1, such as 0.6 for 60%'),
    ),
  ),
  critical: v.optional(v.unknown()),
});

export const AttacksSchema = v.pipe(
  v.array(v.unknown(), 'must be a list'),
  v.maxLength(LIMITS.blows, `must have at most ${LIMITS.blows} attacks`),
  v.array(AttackSchema),
);

type Given = v.InferOutput<typeof AttackSchema>;

function readAttack(given: Given, path: Path): Attack {
  const { times = 1, toHit, hitChance } = given;
  if (toHit !== undefined && hitChance !== undefined) {
    throw invalid(path, 'must have toHit or hitChance, not both');
  }
  const damage = readRoll(given.damage, [...path, 'damage']);
  let critical: Dice | undefined;
  if (given.critical !== undefined) {
    if (toHit === undefined) throw invalid([...path, 'critical'], 'needs toHit, to roll a 20');
    critical = readRoll(given.critical, [...path, 'critical']);
  } else if (toHit !== undefined && damage.form === 'range' && damage.min === damage.max) {
    // Such a range is written back as a plain number, which a critical hit would not double.
    critical = fixed(Math.min(doubled(damage).max, LIMITS.points));
  }
  return { damage, times, toHit, hitChance, critical };
}

/** A creature's attacks. Without a list, its plain `damage` is one attack that always lands. */
export function readAttacks(list: Given[] | undefined, damage: unknown, path: Path): Attack[] {
  if (!list) return [readAttack({ damage }, path)];
  if (list.reduce((blows, { times = 1 }) => blows + times, 0) > LIMITS.blows) {
    throw tooLarge([...path, 'attacks'], `${LIMITS.blows} blows in a turn`);
  }
  return list.map((attack, index) => readAttack(attack, [...path, 'attacks', index]));
}

/** An attack as a set-up gives it, without the fields that are at their defaults. */
export function writeAttack<Damage extends Roll>(
  { damage, times, toHit, hitChance, critical }: Attack,
  write: (dice: Dice) => Damage,
): AttackSetup<Damage> {
  return {
    damage: write(damage),
    ...(times > 1 && { times }),
    ...(toHit !== undefined && { toHit }),
    ...(hitChance !== undefined && { hitChance }),
    ...(critical && { critical: write(critical) }),
  };
}
