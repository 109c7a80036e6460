import type { Bodies } from '../bodies/bodies.js';
import { Flag } from '../bodies/layout.js';
import type { Scene } from '../bodies/scene.js';

const enum Tuning {
  /** The first guess, in mean distances between bodies. */
  SpacingsACell = 0.8,
  /** The least cell, in padded radii of the smallest body: it must fit with the grid's margin. */
  LeastCell = 2.025,
  /** The work for each body between two reviews: enough to pay for a new grid. */
  WorkAReview = 200,
  ToleratedImbalance = 6,
  /** How many discs `crowdOf` asks. */
  Samples = 16,
}

/** How many bodies a typical disc may meet. Those that it passes through do not crowd its cell. */
function crowdOf(bodies: Bodies): number {
  if (!(bodies.seenFlags & Flag.Filtered)) return bodies.count;
  const all = bodies.slotsWithout(0);
  const free = bodies.slotsWithout(Flag.Fixed);
  const asked = free.filter((_, index) => index % Math.ceil(free.length / Tuning.Samples) === 0);
  let meetings = 0;
  for (const disc of asked) for (const other of all) meetings += +bodies.meet(disc, other);
  return meetings / Math.max(1, asked.length);
}

/**
 * Chooses the size of a cell. Large cells mean many neighbours and small ones many crossings, so it
 * keeps the two kinds of work in balance, wherever the discs gather. Only speed depends on it.
 */
export class Tuner {
  cell = NaN;
  /** Looks at a neighbour, since the last review. */
  crowding = 0;
  /** Work that larger cells would save, in the same unit. */
  walking = 0;
  #period: number;
  #grew = false;
  readonly #least: number;

  constructor({ bodies, walls, padding }: Scene) {
    const { count } = bodies;
    const crowd = crowdOf(bodies);
    const guess = Tuning.SpacingsACell * Math.sqrt((walls.width * walls.height) / (crowd + 1));
    let least = count > 0 ? Infinity : guess;
    let first = guess;
    for (const slot of bodies.slotsWithout(0)) {
      const own = Tuning.LeastCell * bodies.radius(slot) * padding;
      least = Math.min(least, own);
      // Somewhat larger cells cost less than another level of the grid.
      if (own < 2 * guess) first = Math.max(first, own);
    }
    this.cell = Math.max(first, least);
    this.#least = least;
    this.#period = Tuning.WorkAReview * (count + 32);
  }

  /** Changes `cell` if enough work has been done to judge it, and says whether it did. */
  review(): boolean {
    return this.crowding + this.walking >= this.#period && this.#retune();
  }

  #retune(): boolean {
    const { cell, crowding, walking } = this;
    const imbalance = (walking + this.#period / 256) / (crowding + this.#period / 256);
    this.crowding = 0;
    this.walking = 0;
    if (imbalance / Tuning.ToleratedImbalance < 1 && imbalance * Tuning.ToleratedImbalance > 1) {
      return false;
    }
    // Growing and shrinking by turns, it waits ever longer, until one new grid is worth any price.
    if (this.#grew && imbalance < 1) this.#period *= 4;
    this.#grew = imbalance > 1;
    this.cell = Math.max(cell * Math.sqrt(Math.sqrt(imbalance)), this.#least);
    return this.cell !== cell;
  }
}
