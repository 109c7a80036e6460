// What one blow does. Played fights, odds, estimates, fractions and the solver all take it from here.

import { type Dice, sumOf } from './rolls/dice.js';

/** A chance as it was written, which keeps a sixth exact. A decimal is so much out of 1. */
export interface Share {
  ways: number;
  outOf: number;
}

/** A checked attack. It has at most one of `toHit`, `hitChance` and `save`. */
export interface Attack {
  damage: Dice;
  times: number;
  toHit: number | undefined;
  advantage: boolean;
  disadvantage: boolean;
  critical: Dice | undefined;
  hitChance: Share | undefined;
  save: { dc: number; half: boolean } | undefined;
  targets: number;
  recharge: number | undefined;
}

/** What protects a target. */
export interface Defence {
  armor: number;
  armorClass: number;
  saveBonus: number;
}

/** One way in which a blow can land. All those of one blow are out of the same number. */
export interface Landing extends Share {
  kind: 'hit' | 'critical' | 'halved';
  roll: Dice;
  armor: number;
}

export const D20 = 20;
export const USUAL_ARMOR_CLASS = 10;

const ALWAYS: Share = { ways: 1, outOf: 1 };

export const chanceOf = ({ ways, outOf }: Share): number => ways / outOf;

/** The lowest face of the d20 that would land, if a 1 and a 20 were like the others. */
export function faceNeeded(toHit: number, { armorClass }: Defence): number {
  return armorClass - toHit;
}

/** Dice are rolled twice and their constant once. A range or a weighted roll is rolled twice. */
export function doubled({ isRange, terms, constant }: Dice): Dice {
  return sumOf([...terms, ...terms], isRange ? 2 * constant : constant);
}

/** Of the 400 throws of two d20, those in which the one that counts shows `face` or more. */
function waysToReach(face: number, { advantage, disadvantage }: Attack): number {
  const high = D20 + 1 - face;
  if (advantage === disadvantage) return high * D20;
  return advantage ? D20 ** 2 - (D20 - high) ** 2 : high ** 2;
}

/** The ways in which a blow can land, the critical hit first. With the chance left, it misses. */
export function landingsOf(attack: Attack, target: Defence): Landing[] {
  const { damage, toHit, save, hitChance = ALWAYS } = attack;
  const landings: Landing[] = [];
  function add(kind: Landing['kind'], ways: number, outOf: number, roll = damage): void {
    if (ways > 0) landings.push({ kind, ways, outOf, roll, armor: target.armor });
  }
  if (toHit !== undefined) {
    // A 20 always lands, and a 1 never does.
    const lowest = Math.min(Math.max(faceNeeded(toHit, target), 2), D20);
    const twenties = waysToReach(D20, attack);
    add('critical', twenties, D20 ** 2, attack.critical ?? doubled(damage));
    add('hit', waysToReach(lowest, attack) - twenties, D20 ** 2);
  } else if (save) {
    const failures = Math.min(Math.max(save.dc - target.saveBonus - 1, 0), D20);
    add('hit', failures, D20);
    if (save.half) add('halved', D20 - failures, D20);
  } else {
    add('hit', hitChance.ways, hitChance.outOf);
  }
  return landings;
}

/** The chance that a blow lands in none of these ways. */
export function missChance(landings: readonly Landing[]): number {
  const outOf = landings[0]?.outOf ?? 1;
  return landings.reduce((rest, { ways }) => rest - ways, outOf) / outOf;
}

/** The damage of a blow that landed in this way, once its `roll` is thrown. Armour comes off last. */
export function damageDone({ kind, armor }: Landing, thrown: number): number {
  return Math.max(0, (kind === 'halved' ? thrown >> 1 : thrown) - armor);
}

/** The least and the most damage of a blow that has these ways to land. */
export function damageRange(landings: readonly Landing[]): { least: number; most: number } {
  let least = missChance(landings) > 0 ? 0 : Infinity;
  let most = 0;
  for (const landing of landings) {
    least = Math.min(least, damageDone(landing, landing.roll.min));
    most = Math.max(most, damageDone(landing, landing.roll.max));
  }
  return { least, most };
}
