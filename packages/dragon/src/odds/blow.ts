import { between, type Dice, plus } from '../dice.js';
import { HpChances } from './hp-chances.js';

/** The damage of one blow, after armour. */
export interface Blow {
  least: number;
  most: number;
  /** The chance of each damage, from `least` up. */
  chances: number[];
  /** The chance of each damage or more, from `least` up. */
  atLeast: number[];
  sides: readonly number[];
  /**
   * Whole dice, and a range whose low end is cut to zero, take one pass over the hit points for
   * each die. Several dice that are cut have no such shortcut.
   */
  shape: 'dice' | 'cut-range' | 'cut-dice';
}

/** What a damage roll does to a target with this armour. */
export function blowOf(damage: Dice, armor: number): Blow {
  const through = damage.max > armor ? plus(damage, -armor) : between(0, 0);
  const { min, max, sides } = through;
  const rolls = HpChances.rolled(plus(through, 1 - min)).chances;
  const stopped = Math.max(0, -min);
  const chances = rolls.slice(1 + stopped);
  for (let roll = 1; roll <= stopped; roll++) chances[0]! += rolls[roll]!;

  const atLeast = chances.slice();
  for (let i = atLeast.length - 2; i >= 0; i--) atLeast[i]! += atLeast[i + 1]!;

  const cut = sides.length === 1 ? 'cut-range' : 'cut-dice';
  return {
    // `| 0` keeps these as integers in the engine. As doubles, they slow every loop by a third.
    least: (min + stopped) | 0,
    most: max | 0,
    chances,
    atLeast,
    sides,
    shape: stopped ? cut : 'dice',
  };
}

/** How many passes over the target's hit points the blow takes. */
export function passesOf({ shape, sides, most }: Blow, maxHp: number): number {
  if (shape === 'dice') return Math.max(1, sides.length);
  // An entry of a table costs about a third of what a die does.
  return shape === 'cut-range' ? 3 : 1 + Math.min(most, maxHp) / 3;
}
