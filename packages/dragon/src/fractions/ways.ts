import { damageDone, type Landing } from '../blow.js';
import { type Dice, endsOf, isPlain, plainFaces, type Term, type Weighted } from '../rolls/dice.js';
import { waysToKeep } from '../rolls/keep.js';
import { decimalFraction, type Fraction, fraction, inCommonParts } from './fraction.js';

/** The number of equally likely ways to get each result, from 0 up. */
export type Ways = bigint[];

export const sum = (ways: Ways): bigint => ways.reduce((total, count) => total + count, 0n);
const none = (length: number): Ways => new Array<bigint>(length).fill(0n);

/** The ways of the sum of two results. */
export function convolve(a: Ways, b: Ways): Ways {
  const sums = none(a.length + b.length - 1);
  b.forEach((ways, start) => {
    if (ways > 0n) a.forEach((others, i) => (sums[start + i]! += ways * others));
  });
  return sums;
}

/** The weights of a roll as whole numbers. */
export function wholeWeights({ weights }: Weighted): Ways {
  return inCommonParts(weights.map(([, weight]) => decimalFraction(weight))).parts;
}

/** From the term's lowest result up. */
function waysOfTerm(term: Term): Ways {
  if (!('weights' in term)) return waysToKeep(term);
  const [min, max] = endsOf(term);
  const ways = none(max - min + 1);
  wholeWeights(term).forEach((weight, index) => (ways[term.weights[index]![0] - min] = weight));
  return ways;
}

function addDie(ways: Ways, faces: number): Ways {
  let window = 0n;
  return Array.from(
    { length: ways.length + faces - 1 },
    (_, i) => (window += (ways[i] ?? 0n) - (ways[i - faces] ?? 0n)),
  );
}

/** The ways of a number that follows from a roll, and does not fall as the roll rises. */
export function waysToRoll(dice: Dice, valueOf: (result: number) => number): Ways {
  const irregular = dice.terms.filter((term) => !isPlain(term)).map(waysOfTerm);
  const fromLowest = irregular.reduce(convolve, plainFaces(dice).reduce(addDie, [1n]));
  const ways = none(valueOf(dice.max) + 1);
  fromLowest.forEach((count, i) => (ways[valueOf(dice.min + i)]! += count));
  return ways;
}

/** The chance of a landing, with no rounding. */
export function exactChance({ ways, outOf }: Landing): Fraction {
  const { numerator, denominator } = decimalFraction(ways);
  return fraction(numerator, denominator * BigInt(outOf));
}

/** The ways of the damage of a blow that has these ways to land. */
export function waysOfBlow(landings: Landing[]): Ways {
  const rolls = landings.map((landing) =>
    waysToRoll(landing.roll, (thrown) => damageDone(landing, thrown)),
  );
  const { parts, whole } = inCommonParts(
    landings.map((landing, index) => {
      const { numerator, denominator } = exactChance(landing);
      return fraction(numerator, denominator * sum(rolls[index]!));
    }),
  );
  const ways = none(Math.max(1, ...rolls.map(({ length }) => length)));
  rolls.forEach((roll, index) => roll.forEach((count, i) => (ways[i]! += count * parts[index]!)));
  ways[0]! += whole - sum(ways);
  return ways;
}
