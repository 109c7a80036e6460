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
  if (free.length === 0) return bodies.count;
  let meetings = 0;
  for (let sample = 0; sample < Tuning.Samples; sample++) {
    const disc = free[Math.floor((sample * free.length) / Tuning.Samples)]!;
    for (const other of all) if (bodies.meet(disc, other)) meetings++;
  }
  return meetings / Tuning.Samples;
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
    const crowd = crowdOf(bodies);
    const guess = Tuning.SpacingsACell * Math.sqrt((walls.width * walls.height) / (crowd + 1));
    let least = bodies.count > 0 ? Infinity : guess;
    let first = guess;
    for (const slot of bodies.slotsWithout(0)) {
      const own = Tuning.LeastCell * bodies.radius(slot) * padding;
      if (own < least) least = own;
      // Somewhat larger cells cost less than another level of the grid.
      if (own > first && own < 2 * guess) first = own;
    }
    this.cell = Math.max(first, least);
    this.#least = least;
    this.#period = Tuning.WorkAReview * (bodies.count + 32);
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
