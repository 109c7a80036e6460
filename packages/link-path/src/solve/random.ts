import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { checkSeed } from '../board/checks.js';

/** Draws a whole number from 0 to `count` − 1. */
export type Random = (count: number) => number;

export function createRandom(seed: unknown): Random {
  const generator = xoroshiro128plus(checkSeed(seed));
  // Near seeds start alike.
  generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = [];
  items.forEach((item, count) => {
    const place = random(count + 1);
    result.push(place < count ? result[place]! : item);
    result[place] = item;
  });
  return result;
}
