import { type Dice, endsOf, isPlain, plainFaces, type Term } from '../rolls/dice.js';
import { stepsToKeep, waysToKeep } from '../rolls/keep.js';
import type { Work } from '../work.js';
import { loseEvenly } from './lose-evenly.js';
import { zeros } from './zeros.js';

/** The chance of each result of a weighted roll or of kept dice, from the lowest up. */
function termChances(term: Term, work: Work): number[] {
  if (!('weights' in term)) {
    work.spend(stepsToKeep(term));
    return waysToKeep(term).map((ways) => Number(ways) / term.faces ** term.count);
  }
  const [min, max] = endsOf(term);
  const total = term.weights.reduce((sum, [, weight]) => sum + weight, 0);
  const chances = zeros(max - min + 1);
  for (const [result, weight] of term.weights) chances[result - min] = weight / total;
  return chances;
}

/** The chances of a sum of two independent numbers, each listed from 0, up to a given length. */
export function convolve(a: number[], b: number[], work: Work, length = a.length + b.length - 1) {
  const sums = zeros(length);
  b.forEach((chance, start) => {
    if (chance === 0) return;
    const end = Math.min(a.length, length - start);
    work.spend(Math.max(0, end) / 2);
    for (let i = 0; i < end; i++) sums[start + i]! += chance * a[i]!;
  });
  return sums;
}

/** The chance of each result of a roll, from its lowest up. */
function rollChances(dice: Dice, work: Work): number[] {
  const faces = plainFaces(dice);
  const span = faces.reduce((sum, die) => sum + die - 1, 0);
  work.spend(span * faces.length + dice.max - dice.min);
  let chances = zeros(span + 1);
  let low = span;
  chances[span] = 1;
  for (const die of faces) loseEvenly(chances, (low -= die - 1), span, 0, die, 1 / die);
  for (const term of dice.terms) {
    if (!isPlain(term)) chances = convolve(chances, termChances(term, work), work);
  }
  return chances;
}

/** Adds `weight` times the chance of each result to a table. Results below `floor` count as it. */
export function addRoll(table: number[], dice: Dice, floor: number, weight: number, work: Work) {
  const chances = rollChances(dice, work);
  const min = dice.min | 0;
  for (let i = 0; i < chances.length; i++) table[Math.max(floor, min + i)]! += weight * chances[i]!;
}
