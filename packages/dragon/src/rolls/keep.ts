import type { Pool } from './dice.js';

/** An estimate, from above, of the steps that {@link waysToKeep} takes. */
export function stepsToKeep({ count, faces, kept }: Pool): number {
  return 5 * count * (kept * faces) ** 2;
}

/**
 * The ways to roll each result of a pool that keeps only some dice, from its lowest result up.
 *
 * It goes through the faces from the best down, and chooses how many of the remaining dice show
 * each. Once enough are chosen, the sum is known, and the others may show any worse face.
 */
export function waysToKeep({ sign, count, faces, kept, keep }: Pool): bigint[] {
  const empty = () => new Array<bigint>(kept * (faces - 1) + 1).fill(0n);
  const done = empty();
  // By the number of dice chosen, then by their sum, with faces counted from zero.
  const open = Array.from({ length: kept }, empty);
  open[0]![0] = 1n;
  for (let face = faces - 1; face >= 0; face--) {
    for (let chosen = kept - 1; chosen >= 0; chosen--) {
      const left = count - chosen;
      let choices = 1n;
      for (let more = 1; more <= left; more++) {
        choices = (choices * BigInt(left - more + 1)) / BigInt(more);
        const enough = chosen + more >= kept;
        const factor = enough ? choices * BigInt(face) ** BigInt(left - more) : choices;
        const added = Math.min(more, kept - chosen) * face;
        const into = enough ? done : open[chosen + more]!;
        open[chosen]!.forEach((ways, sum) => {
          if (ways > 0n) into[sum + added]! += ways * factor;
        });
      }
    }
  }
  // Keeping the lowest mirrors the results, and so does subtracting.
  return (keep === 'highest') === sign > 0 ? done : done.reverse();
}
