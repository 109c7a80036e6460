import { type Dice, endsOf, isPlain, plainFaces, type Term } from '../rolls/dice.js';
import { stepsToKeep, waysToKeep } from '../rolls/keep.js';
import type { Work } from '../work.js';
import { Distribution } from './distribution.js';

/** How far a weighted roll or kept dice come above their lowest result. */
function termAboveLowest(term: Term, work: Work): Distribution {
  const [min, max] = endsOf(term);
  const results = new Distribution(max - min, work);
  if ('weights' in term) {
    const total = term.weights.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [result, weight] of term.weights) results.addAt(result - min, weight / total);
  } else {
    work.spend(stepsToKeep(term));
    const throws = term.faces ** term.count;
    waysToKeep(term).forEach((ways, result) => results.addAt(result, Number(ways) / throws));
  }
  return results;
}

/** The results of a roll, numbered from 1 for its lowest, which may be below zero. */
export function numberedResults(dice: Dice, work: Work): Distribution {
  const faces = plainFaces(dice);
  const count = faces.reduce((sum, die) => sum + die - 1, 1);
  let results = new Distribution(count, work).addAt(count, 1).loseDice(faces, 0);
  for (const term of dice.terms) {
    if (!isPlain(term)) results = results.plus(termAboveLowest(term, work));
  }
  return results;
}

/** The most hit points that a roll gives. */
export const mostHp = ({ max }: Dice): number => Math.max(1, max) | 0;

/** Whether the roll is its highest result less some plain dice. */
const isPlainHp = ({ min, terms }: Dice) => min >= 1 && terms.every(isPlain);

/** The hit points that a roll gives. */
export function rolledHp(dice: Dice, work: Work): Distribution {
  const hp = new Distribution(mostHp(dice), work);
  if (isPlainHp(dice)) {
    hp.addAt(hp.max, 1).loseDice(plainFaces(dice), 0);
  } else {
    const { chances, low, high } = numberedResults(dice, work);
    for (let i = low; i <= high; i++) hp.addAt(Math.max(1, dice.min + i - 1), chances[i]!);
  }
  // The sum may be off by rounding, which would turn a chance of one half into 0.4999999999999998.
  hp.total = 1;
  return hp;
}

/** Hit points with a further creature's added. */
export function plusHp(hp: Distribution, dice: Dice, work: Work): Distribution {
  if (!isPlainHp(dice)) return hp.plus(rolledHp(dice, work));
  return hp.shifted(mostHp(dice)).loseDice(plainFaces(dice), 0);
}

/** The sum of each index times its chance. */
export function meanOf(chances: readonly number[]): number {
  let mean = 0;
  for (let value = 1; value < chances.length; value++) mean += value * chances[value]!;
  return mean;
}

export function meanHp(dice: Dice, work: Work): number {
  return isPlainHp(dice) ? (dice.min + dice.max) / 2 : meanOf(rolledHp(dice, work).chances);
}
