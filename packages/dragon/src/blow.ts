// What one blow does. Played fights, odds, fractions and the solver all take their rules from here.

import { type Dice, plus, sumOf } from './rolls/dice.js';

/** A checked attack. It has `toHit`, `hitChance` or neither. */
export interface Attack {
  damage: Dice;
  times: number;
  toHit: number | undefined;
  hitChance: number | undefined;
  critical: Dice | undefined;
}

/** What protects a target. */
export interface Defence {
  armor: number;
  armorClass: number;
}

/** One way in which a blow can land. */
export interface Landing {
  chance: number;
  critical: boolean;
  /** The roll before armour. */
  roll: Dice;
  /** The roll after armour. A result below zero does no damage. */
  damage: Dice;
}

export const D20 = 20;
export const USUAL_ARMOR_CLASS = 10;

/** The lowest face of the d20 that would land, if a 1 and a 20 were like the others. */
export function faceNeeded(toHit: number, { armorClass }: Defence): number {
  return armorClass - toHit;
}

/** Dice are rolled twice and their constant once. A range or a weighted roll is rolled twice. */
export function doubled({ form, terms, constant }: Dice): Dice {
  const constants = form === 'range' || form === 'weights' ? 2 : 1;
  return sumOf(form, [...terms, ...terms], constants * constant);
}

/** The ways in which a blow can land, the critical hit first. With the chance left, it misses. */
export function landingsOf(attack: Attack, target: Defence): Landing[] {
  const { damage, toHit, hitChance = 1 } = attack;
  const landings: Landing[] = [];
  function add(chance: number, roll: Dice, critical = false): void {
    if (chance > 0) landings.push({ chance, critical, roll, damage: plus(roll, -target.armor) });
  }
  if (toHit === undefined) {
    add(hitChance, damage);
  } else {
    // A 20 always lands, and a 1 never does.
    add(1 / D20, attack.critical ?? doubled(damage), true);
    add((D20 - Math.max(2, faceNeeded(toHit, target))) / D20, damage);
  }
  return landings;
}

/** The chance that a blow lands in none of these ways. */
export function missChance(landings: readonly Landing[]): number {
  return landings.reduce((rest, { chance }) => rest - chance, 1);
}

/** The least and the most damage of a blow that has these ways to land. */
export function damageRange(landings: readonly Landing[]): { least: number; most: number } {
  let least = missChance(landings) > 0 ? 0 : Infinity;
  let most = 0;
  for (const { damage } of landings) {
    least = Math.min(least, Math.max(0, damage.min));
    most = Math.max(most, damage.max);
  }
  return { least, most };
}

/** The damage of a blow that landed in this way, once its `roll` is thrown. */
export function damageDone({ roll, damage }: Landing, thrown: number): number {
  return Math.max(0, thrown - roll.constant + damage.constant);
}
