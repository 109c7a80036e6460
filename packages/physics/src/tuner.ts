import type { Scene } from './scene.js';

const enum Tuning {
  /** The first guess, in mean distances between bodies. */
  SpacingsACell = 0.8,
  /** The least cell, in padded radii of the smallest body: it must fit with the grid's margin. */
  LeastCell = 2.025,
  /** The work for each body between two reviews: enough to pay for a new grid. */
  WorkAReview = 200,
  ToleratedImbalance = 6,
}

/**
 * Chooses the size of a cell. Large cells mean many neighbours and small ones many crossings, so it
 * keeps the two kinds of work in balance, wherever the discs gather. Only speed depends on it.
 */
export function createTuner({ bodies, walls, padding }: Scene) {
  // Bodies that pass through their own kind do not crowd a cell.
  const crowd = bodies.slotsWithout(0).filter((slot) => bodies.meet(slot, slot)).length;
  const guess = Tuning.SpacingsACell * Math.sqrt((walls.width * walls.height) / (crowd + 1));
  let least = bodies.count > 0 ? Infinity : guess;
  let first = guess;
  for (const slot of bodies.slotsWithout(0)) {
    const own = Tuning.LeastCell * bodies.radius(slot) * padding;
    if (own < least) least = own;
    // Somewhat larger cells cost less than another level of the grid.
    if (own > first && own < 2 * guess) first = own;
  }
  let period = Tuning.WorkAReview * (bodies.count + 32);
  let grew = false;

  const tuner = {
    cell: first > least ? first : least,
    /** Looks at a neighbour, since the last review. */
    crowding: 0,
    /** Work that larger cells would save, in the same unit. */
    walking: 0,
    /** Changes `cell` if enough work has been done to judge it, and says whether it did. */
    review(): boolean {
      const { cell, crowding, walking } = tuner;
      if (crowding + walking < period) return false;
      const imbalance = (walking + period / 256) / (crowding + period / 256);
      tuner.crowding = tuner.walking = 0;
      if (imbalance / Tuning.ToleratedImbalance < 1 && imbalance * Tuning.ToleratedImbalance > 1) {
        return false;
      }
      // Growing and shrinking by turns, it waits ever longer, until one new grid is worth any price.
      if (grew && imbalance < 1) period *= 4;
      grew = imbalance > 1;
      const better = cell * Math.sqrt(Math.sqrt(imbalance));
      tuner.cell = better > least ? better : least;
      return tuner.cell !== cell;
    },
  };
  return tuner;
}

export type Tuner = ReturnType<typeof createTuner>;
