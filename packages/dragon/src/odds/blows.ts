import { chanceOf, damageDone, damageRange, type Landing, missChance } from '../blow.js';
import { isPlain, plainFaces } from '../rolls/dice.js';
import type { Work } from '../work.js';
import { Distribution, STEPS_PER_ENTRY } from './distribution.js';
import { numberedResults } from './rolls.js';

/** Steps charged for each damage that a blow can do, so that the limit bounds memory. */
const STEPS_PER_KEPT_CHANCE = 40;

/** A blow at a certain target, which it can harm. */
export interface Blow {
  damage: Distribution;
  /** By the target's hit points, the chance that the blow kills it. */
  kills: number[];
  /** Plain `dice`, and a `range` or nothing, are quicker to take than a `table` of chances. */
  shape: 'dice' | 'range' | 'table';
  /** The faces of its plain dice. */
  faces: number[];
  /** The lowest damage above zero of a `range`. */
  leastHarm: number;
}

/** The damage of a blow that has these ways to land. */
export function damageOf(landings: readonly Landing[], work: Work): Distribution {
  const { least, most } = damageRange(landings);
  work.spend(most * STEPS_PER_KEPT_CHANCE);
  const damage = new Distribution(most | 0, work).addAt(least, missChance(landings));
  for (const landing of landings) {
    const { chances, low, high } = numberedResults(landing.roll, work);
    const chance = chanceOf(landing);
    for (let i = low; i <= high; i++) {
      damage.addAt(damageDone(landing, landing.roll.min + i - 1) | 0, chance * chances[i]!);
    }
  }
  return damage;
}

function shapeOf(landings: readonly Landing[], faces: number[]): Blow['shape'] {
  const { kind, roll, armor } = landings[0]!;
  if (landings.length > 1 || kind === 'halved' || !roll.terms.every(isPlain)) return 'table';
  if (missChance(landings) === 0 && roll.min >= armor) return 'dice';
  return faces.length <= 1 ? 'range' : 'table';
}

/** The blow that has these ways to land, unless it can do no damage. */
export function blowOf(landings: readonly Landing[], work: Work): Blow | undefined {
  if (damageRange(landings).most === 0) return undefined;
  const damage = damageOf(landings, work);
  const kills = damage.toArray();
  for (let hp = kills.length - 2; hp > 0; hp--) {
    kills[hp] = hp > damage.low ? kills[hp]! + kills[hp + 1]! : 1;
  }
  // The dead are not killed again.
  kills[0] = 0;
  const landing = landings[0]!;
  const faces = plainFaces(landing.roll);
  const leastHarm = Math.max(1, damageDone(landing, landing.roll.min)) | 0;
  return { damage, kills, shape: shapeOf(landings, faces), faces, leastHarm };
}

/** Takes a blow off the hit points, and gives the chance of dying of it. */
export function take(hp: Distribution, blow: Blow): number {
  if (hp.low > hp.high) return 0;
  const killed = hp.weigh(blow.kills);
  if (blow.shape === 'dice') hp.loseDice(blow.faces, blow.damage.low);
  else if (blow.shape === 'range') hp.loseRangeOrNothing(blow.damage, blow.leastHarm);
  else hp.lose(blow.damage);
  return killed;
}

/** The steps that the blow takes for each of `width` numbers of hit points. */
export function passesOf({ shape, faces, damage }: Blow, width: number): number {
  if (shape === 'dice') return Math.max(1, faces.length);
  return shape === 'range' ? 2 : 1 + Math.min(damage.max, width) * STEPS_PER_ENTRY;
}
