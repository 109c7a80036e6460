import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Dice } from '../dice.js';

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

/** Throws the dice. A result below zero counts as zero. */
export function throwDice({ min, sides }: Dice, random: Random): number {
  return Math.max(
    0,
    sides.reduce((sum, faces) => sum + uniformInt(random, 0, faces - 1), min),
  );
}
