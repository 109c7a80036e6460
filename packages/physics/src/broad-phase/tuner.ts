import type { Scene } from '../bodies/scene.js';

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
    const slots = bodies.slotsWithout(0);
    // Bodies that pass through their own kind do not crowd each other's cells.
    const crowd = slots.filter((slot) => bodies.meet(slot, slot)).length;
    const guess = Tuning.SpacingsACell * Math.sqrt((walls.width * walls.height) / (crowd + 1));
    let least = count > 0 ? Infinity : guess;
    let first = guess;
    for (const slot of slots) {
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
