import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Landing } from '../blow.js';
import type { Dice, Term } from '../rolls/dice.js';

export type Random = RandomGenerator;

export function seededRandom(seed: number): Random {
  const random = xoroshiro128plus(seed);
  // Near seeds start alike until the generator has jumped.
  random.jump();
  return random;
}

export function resumeRandom(state: readonly number[]): Random {
  return xoroshiro128plusFromState(state);
}

/** The index of the share that a point chosen evenly below `total` falls in, or -1 past them all. */
function pick(shares: number[], total: number, random: Random): number {
  const point = uniformFloat64(random) * total;
  let sum = 0;
  return shares.findIndex((share) => point < (sum += share));
}

function throwTerm(term: Term, random: Random): number {
  if ('weights' in term) {
    const weights = term.weights.map(([, weight]) => weight);
    const total = weights.reduce((sum, weight) => sum + weight);
    return term.weights.at(pick(weights, total, random))![0];
  }
  const { sign, count, faces, kept, keep } = term;
  const dice = Array.from({ length: count }, () => 1 + uniformInt(random, 0, faces - 1));
  dice.sort((a, b) => (keep === 'highest' ? b - a : a - b));
  return sign * dice.slice(0, kept).reduce((sum, die) => sum + die);
}

/** Throws the dice. The result may be below zero. */
export function throwDice({ terms, constant }: Dice, random: Random): number {
  return terms.reduce((sum, term) => sum + throwTerm(term, random), constant);
}

/** How a blow lands, if it does. One that always lands draws no random number. */
export function throwToHit(landings: Landing[], random: Random): Landing | undefined {
  const chances = landings.map(({ chance }) => chance);
  return chances[0] === 1 ? landings[0] : landings[pick(chances, 1, random)];
}
