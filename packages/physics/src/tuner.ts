import type { Bodies } from './bodies.js';
import type { Box } from './box.js';
import { cellFor } from './grid.js';
import { M, motionAt } from './layout.js';

/** The first guess, in mean distances between bodies. */
const SPACINGS_A_CELL = 0.8;
/** A cell crossing is worth about this many looks at a neighbour. */
const CROSSING_COST = 8;
/** The work for each body between two reviews: enough to pay for a new grid. */
const WORK_A_REVIEW = 200;
const TOLERATED_IMBALANCE = 4;

/**
 * Chooses the size of a cell. Large cells mean many neighbours and small ones many crossings, so it
 * keeps the two kinds of work in balance, wherever the discs gather. Only speed depends on it.
 */
export class Tuner {
  cell: number;
  neighbours = 0;
  crossings = 0;
  readonly #leastCell: number;
  #period: number;
  #grew = false;

  constructor(bodies: Bodies, box: Box) {
    let radius = Infinity;
    for (const slot of bodies.slotsWithout(0)) {
      const own = bodies.motion[motionAt(slot) + M.Radius]!;
      if (own < radius) radius = own;
    }
    const guess = SPACINGS_A_CELL * Math.sqrt((box.width * box.height) / (bodies.count + 1));
    this.#leastCell = radius < Infinity ? cellFor(radius) : guess;
    this.cell = guess > this.#leastCell ? guess : this.#leastCell;
    this.#period = WORK_A_REVIEW * (bodies.count + 32);
  }

  get due(): boolean {
    return this.neighbours + CROSSING_COST * this.crossings > this.#period;
  }

  /** Looks back at the work done, and says whether `cell` has changed. */
  review(extraCells: number): boolean {
    const { cell, neighbours } = this;
    const floor = this.#period / 256;
    const imbalance = (CROSSING_COST * this.crossings + extraCells + floor) / (neighbours + floor);
    this.neighbours = this.crossings = 0;
    if (imbalance < TOLERATED_IMBALANCE && imbalance > 1 / TOLERATED_IMBALANCE) return false;
    // Growing and shrinking by turns, it waits ever longer, until one new grid is worth any price.
    if (this.#grew && imbalance < 1) this.#period *= 4;
    this.#grew = imbalance > 1;
    const better = cell * Math.sqrt(Math.sqrt(imbalance));
    this.cell = better > this.#leastCell ? better : this.#leastCell;
    return this.cell !== cell;
  }
}
