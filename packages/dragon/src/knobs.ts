import { writeAttack } from './attack.js';
import { type Attack, D20, faceNeeded } from './blow.js';
import { LIMITS } from './limits.js';
import { enemyOf, type Fighter, type Lineup, type Side } from './lineup.js';
import { rolledHp } from './odds/rolls.js';
import { type CheckedCreature, LIST_OF } from './read-setup.js';
import { type Dice, plus, sumOf } from './rolls/dice.js';
import { writeRoll } from './rolls/roll.js';
import type { CreatureSetup, Encounter } from './setup.js';
import { Work } from './work.js';

/** The numbers that {@link balance} can change. The last four need an attack with `toHit`. */
export const KNOBS = Object.freeze([
  'hero-hp',
  'hero-damage',
  'hero-armor',
  'dragon-hp',
  'dragon-damage',
  'dragon-armor',
  'hero-to-hit',
  'hero-armor-class',
  'dragon-to-hit',
  'dragon-armor-class',
] as const);

/** One of {@link KNOBS}. */
export type Knob = (typeof KNOBS)[number];

type Stat = 'hp' | 'damage' | 'armor' | 'to-hit' | 'armor-class';

/** One number of some of a side's members. */
interface Dial {
  side: Side;
  stat: Stat;
  /** Their indexes. Of those who share an entry by its `count`, it has one, all or none. */
  chosen: number[];
}

/** How far a number can go down and up. */
type Travel = [down: number, up: number];

export function partsOf(knob: Knob): [Side, Stat] {
  const dash = knob.indexOf('-');
  return [knob.slice(0, dash) as Side, knob.slice(dash + 1) as Stat];
}

const travelOf = (value: number, lowest: number): Travel => [
  Math.max(0, value - lowest),
  LIMITS.points - value,
];

/** Hit points go down only while more than half of their rolls give 1 or more by themselves. */
function travelOfHp(hp: Dice): Travel {
  const { chances, high } = rolledHp(hp, new Work('these hit points'));
  const MORE_THAN_HALF = 0.5 + 1e-9;
  let median = high;
  for (let share = chances[high]!; share < MORE_THAN_HALF;) share += chances[--median]!;
  return [median - 1, LIMITS.points - hp.max];
}

/** The highest result of `damage` at which the attack is harmless, even with its dice doubled. */
function lowestDamage({ damage, toHit, critical }: Attack): number {
  return toHit === undefined || critical ? 0 : Math.min(0, damage.constant - damage.max);
}

/** How far the rolls to hit of one side can change before only a 20 lands, or all but a 1. */
function travelOfAim(strikers: Fighter[], targets: Fighter[]): Travel[] {
  return strikers.flatMap(({ attacks }) =>
    attacks.flatMap(({ toHit }) => {
      const needed = toHit === undefined ? [] : targets.map((target) => faceNeeded(toHit, target));
      return needed.map((face): Travel => [D20 - face, face - 2]);
    }),
  );
}

function travels(lineup: Lineup, { side, stat, chosen }: Dial): Travel[] {
  const own = chosen.map((index) => lineup[side][index]!);
  const enemies = lineup[enemyOf(side)];
  switch (stat) {
    case 'hp':
      return own.map(({ hp }) => travelOfHp(hp));
    case 'armor':
      return own.map(({ armor }) => travelOf(armor, 0));
    case 'damage':
      return own
        .flatMap(({ attacks }) => attacks)
        .flatMap((attack) => [
          travelOf(attack.damage.max, lowestDamage(attack)),
          travelOf((attack.critical ?? attack.damage).max, 0),
        ]);
    case 'to-hit':
      return travelOfAim(own, enemies);
    case 'armor-class':
      return travelOfAim(enemies, own).map(([down, up]) => [up, down]);
  }
}

/** How far a dial can turn, down (-1) or up (1), and still change something. */
export function reachOf(lineup: Lineup, dial: Dial, direction: number): number {
  const end = direction < 0 ? 0 : 1;
  return travels(lineup, dial).reduce((most, travel) => Math.max(most, travel[end]), 0);
}

/** The part of a change that is within a travel. */
const within = ([down, up]: Travel, change: number) => Math.min(Math.max(change, -down), up);

function shifted(dice: Dice, change: number, travel: Travel): Dice {
  return plus(dice, Math.max(within(travel, change), -LIMITS.points - dice.constant));
}

/** In a weighted roll, a result of 0 is a miss, and stays one. */
function shiftedDamage(dice: Dice, change: number, lowest: number): Dice {
  const moved = shifted(dice, change, travelOf(dice.max, lowest));
  const [term] = dice.terms;
  if (!term || !('weights' in term)) return moved;
  const weights = term.weights.map(
    ([result, weight]) => [result && Math.max(0, result + moved.constant), weight] as const,
  );
  return sumOf([{ weights }], 0);
}

function turnAttack(attack: Attack, stat: Stat, change: number): Attack {
  const { damage, critical, toHit } = attack;
  if (stat === 'to-hit') {
    return toHit === undefined
      ? attack
      : { ...attack, toHit: toHit + within(travelOf(toHit, -LIMITS.points), change) };
  }
  return {
    ...attack,
    damage: shiftedDamage(damage, change, lowestDamage(attack)),
    critical: critical && shiftedDamage(critical, change, 0),
  };
}

/** The fields of a creature's set-up that a change alters. */
function turnCreature(
  given: CreatureSetup,
  checked: CheckedCreature,
  stat: Stat,
  change: number,
): CreatureSetup {
  const { maxHp, armor, armorClass } = checked;
  if (stat === 'hp') {
    const hp = shifted(checked.hp, change, travelOfHp(checked.hp));
    return { hp: writeRoll(hp), ...(maxHp && { maxHp: Math.max(maxHp, hp.max) }) };
  }
  if (stat === 'armor') return { armor: armor + within(travelOf(armor, 0), change) };
  if (stat === 'armor-class') {
    return { armorClass: armorClass + within(travelOf(armorClass, 0), change) };
  }
  const attacks = checked.attacks.map((attack) =>
    writeAttack(turnAttack(attack, stat, change), writeRoll),
  );
  if (given.attacks) return { attacks };
  return stat === 'damage' ? { damage: attacks[0]!.damage } : {};
}

/**
 * The set-up with a dial turned. A number that can go no further stays at its end. One member of a
 * `count` gets an entry of its own, between those before it and those after it.
 */
export function turnDial(
  setup: Encounter,
  lineup: Lineup<CheckedCreature>,
  { side, stat, chosen }: Dial,
  change: number,
): Encounter {
  const { [side]: alone, ...rest } = setup;
  let index = 0;
  const members = (setup[LIST_OF[side]] ?? [alone!]).flatMap((given) => {
    const { count = 1, ...one } = given;
    const changed = turnCreature(given, lineup[side][index]!, stat, change);
    const isChosen = Array.from({ length: count }, () => chosen.includes(index++));
    if (isChosen.every(Boolean)) return [{ ...given, ...changed }];
    const before = isChosen.indexOf(true);
    if (before < 0) return [given];
    const others = (count: number) => (count > 0 ? [{ ...given, count }] : []);
    return [...others(before), { ...one, ...changed }, ...others(count - before - 1)];
  });
  return (
    alone && members.length === 1
      ? { ...setup, [side]: members[0] }
      : { ...rest, [LIST_OF[side]]: members }
  ) as Encounter;
}
