import { writeAttack } from './attack.js';
import { type Attack, D20, faceNeeded } from './blow.js';
import { LIMITS } from './limits.js';
import { enemyOf, type Fighter, type Lineup, type Side } from './lineup.js';
import type { Entrant } from './read-setup.js';
import { type Dice, plus } from './rolls/dice.js';
import { writeRoll } from './rolls/roll.js';
import type { CreatureSetup, Encounter, Setup } from './setup.js';

/** The numbers that {@link balance} can change. A knob turns for every member of its side. */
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

function travels(lineup: Lineup, knob: Knob): Travel[] {
  const [side, stat] = partsOf(knob);
  const [own, enemies] = [lineup[side], lineup[enemyOf(side)]];
  switch (stat) {
    case 'hp':
      return own.map(({ hp }) => travelOf(hp.max, 1));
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

/** How far a knob can turn, down (-1) or up (1), and still change something. */
export function reachOf(lineup: Lineup, knob: Knob, direction: number): number {
  return Math.max(0, ...travels(lineup, knob).map((travel) => travel[direction < 0 ? 0 : 1]));
}

/** The part of a change that keeps a number between `lowest` and the limit. */
function within(value: number, change: number, lowest: number): number {
  const [down, up] = travelOf(value, lowest);
  return Math.min(Math.max(change, -down), up);
}

function shifted(dice: Dice, change: number, lowest: number): Dice {
  return plus(dice, Math.max(within(dice.max, change, lowest), -LIMITS.points - dice.constant));
}

function turnAttack(attack: Attack, stat: Stat, change: number): Attack {
  const { damage, critical, toHit } = attack;
  if (stat === 'to-hit') {
    return toHit === undefined
      ? attack
      : { ...attack, toHit: toHit + within(toHit, change, -LIMITS.points) };
  }
  return {
    ...attack,
    damage: shifted(damage, change, lowestDamage(attack)),
    critical: critical && shifted(critical, change, 0),
  };
}

function turnCreature(entrant: Entrant, stat: Stat, change: number): CreatureSetup {
  const { hp, armor, armorClass } = entrant;
  if (stat === 'hp') return { hp: writeRoll(shifted(hp, change, 1)) };
  if (stat === 'armor') return { armor: armor + within(armor, change, 0) };
  if (stat === 'armor-class') return { armorClass: armorClass + within(armorClass, change, 0) };
  const attacks = entrant.attacks.map((attack) =>
    writeAttack(turnAttack(attack, stat, change), writeRoll),
  );
  if (entrant.listsAttacks) return { attacks };
  return stat === 'damage' ? { damage: attacks[0]!.damage } : {};
}

/** The set-up with a knob turned. A number that can go no further stays at its end. */
export function turnKnob<Given extends Setup | Encounter>(
  setup: Given,
  lineup: Lineup<Entrant>,
  knob: Knob,
  change: number,
): Given {
  const [side, stat] = partsOf(knob);
  const key = lineup[side][0]!.path[0] as keyof Encounter;
  const given = (setup as Encounter)[key] as CreatureSetup | CreatureSetup[];
  const turned = [given]
    .flat()
    .map((member, index) => ({ ...member, ...turnCreature(lineup[side][index]!, stat, change) }));
  return { ...setup, [key]: Array.isArray(given) ? turned : turned[0] };
}
