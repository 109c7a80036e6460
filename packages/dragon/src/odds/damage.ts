import { damageRange, type Landing, missChance } from '../blow.js';
import { isPlain, plainFaces } from '../rolls/dice.js';
import type { Work } from '../work.js';
import { addRoll } from './roll-chances.js';
import { zeros } from './zeros.js';

/** The chances of the damage of one blow. */
export interface Damage {
  least: number;
  most: number;
  /** The chance of each damage, from 0 up. */
  chances: number[];
  /** The chance of each damage or more, from 0 up. */
  atLeast: number[];
  /**
   * Plain `dice` take one pass over the hit points for each die, however wide. So does a blow that
   * does a `range` or nothing. Any other blow goes through its `table` of chances.
   */
  shape: 'dice' | 'range' | 'table';
  /** The faces of its plain dice. */
  faces: number[];
  /** The lowest damage above zero of a `range`. */
  leastHarm: number;
}

/** An entry of a table costs this share of what a pass does. */
export const STEPS_PER_ENTRY = 1 / 6;

function shapeOf(landings: readonly Landing[], faces: number[]): Damage['shape'] {
  const { damage, chance } = landings[0]!;
  if (landings.length > 1 || !damage.terms.every(isPlain)) return 'table';
  if (chance === 1 && damage.min >= 0) return 'dice';
  return faces.length <= 1 ? 'range' : 'table';
}

/** The damage of a blow that has these ways to land, unless it can do none. */
export function damageOf(landings: readonly Landing[], work: Work): Damage | undefined {
  const { least, most } = damageRange(landings);
  if (most === 0) return undefined;
  work.spend(most);
  const chances = zeros(most + 1);
  chances[0] = missChance(landings);
  for (const { damage, chance } of landings) addRoll(chances, damage, 0, chance, work);
  const atLeast = chances.slice();
  for (let i = most - 1; i >= 0; i--) atLeast[i] = i > least ? atLeast[i]! + atLeast[i + 1]! : 1;

  const { damage } = landings[0]!;
  const faces = plainFaces(damage);
  return {
    // `| 0` keeps these as integers in the engine. As doubles, they slow every loop by a third.
    least: least | 0,
    most: most | 0,
    leastHarm: Math.max(1, damage.min) | 0,
    chances,
    atLeast,
    faces,
    shape: shapeOf(landings, faces),
  };
}

/** The steps that the blow takes for each of `width` numbers of hit points. */
export function passesOf({ shape, faces, most }: Damage, width: number): number {
  if (shape === 'dice') return Math.max(1, faces.length);
  return shape === 'range' ? 2 : 1 + Math.min(most, width) * STEPS_PER_ENTRY;
}
