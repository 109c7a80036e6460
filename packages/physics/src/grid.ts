import { type Bodies, coordinate } from './bodies.js';
import type { Box } from './box.js';
import { Is, M, motionAt, Slot } from './layout.js';

/** A body's numbers in `Grid.places`. */
const enum P {
  Column,
  Row,
  Level,
  /** Its index in its level's table. */
  Cell,
  /** The step that it will take to its next cell. */
  Exit,
  Size,
}

function placeAt(slot: number): number {
  return (slot & Slot.Bits) * P.Size;
}

/** A step to the next cell is twice its axis, and one more if forwards. This is no step at all. */
export const STAY = 4;

/** Cell numbers stay well inside 32 bits. */
const MAX_CELL_AT_START = 0x4000000;
const MAX_CELL = 0x20000000;

/** A body counts as this much wider, in cells, so that rounding cannot hide a neighbour. */
const MARGIN = 0.01;

/** The least cell that holds a disc of this radius at the finest level. */
export const cellFor = (radius: number): number => 2 * radius * (1 + 2 * MARGIN);

/**
 * Finds the bodies near a body. Every centre is followed through the same fine cells, but a body
 * too wide for one is listed at a level whose cells are 2, 4, 8… times as wide, so large bodies do
 * not make the cells of small ones large. Cells wrap around a table, so the plane has no edge.
 */
export class Grid {
  /** The answer of `near`. */
  readonly found: Int32Array;
  readonly cell: number = NaN;
  /** A body has come that is too wide or too far for this grid. */
  outgrown = false;
  /** Cells that `near` has visited beyond the usual nine. */
  extraCells = 0;
  readonly #bodies: Bodies;
  readonly #box: Box;
  readonly #waits = new Float64Array(2);
  readonly #places: Int32Array;
  /** For each level, the width of its widest body in fine cells. */
  readonly #widths = new Int32Array(32);
  /** For each level, the first slot in each cell, or -1. */
  readonly #tables: Int32Array[] = [];
  /** The levels in use, the finest first. */
  readonly #levels = [0];
  readonly #finest: Int32Array;
  /** For each body, the next in its cell, or -1. */
  readonly #next: Int32Array;
  readonly #mask: number = 0;
  readonly #rowStep: number = 0;

  constructor(bodies: Bodies, box: Box, cell: number, now: number) {
    const { motion, flags } = bodies;
    const slots = bodies.slotsWithout(0);
    for (const slot of slots) {
      const x = coordinate(motion, motionAt(slot), M.X, now);
      const y = coordinate(motion, motionAt(slot), M.Y, now);
      const extent = Math.sqrt(x * x + y * y) + motion[motionAt(slot) + M.Radius]!;
      if (extent > cell * MAX_CELL_AT_START) cell = extent / MAX_CELL_AT_START;
    }
    let size = 64;
    while (size < 4 * flags.length) size *= 2;
    const columns = box.width / cell + 2;
    // Rows lie end to end if the box fits the table. If not, the golden ratio spreads them best.
    this.#rowStep = (columns * (box.height / cell + 2) < size ? columns : size * 0.618034) | 1;
    this.#mask = size - 1;
    this.cell = cell;
    this.#bodies = bodies;
    this.#box = box;
    this.#finest = this.#tables[0] = new Int32Array(size).fill(-1);
    this.#widths[0] = 1;
    this.#next = new Int32Array(flags.length);
    this.found = new Int32Array(flags.length + 9);
    this.#places = new Int32Array(flags.length * P.Size);
    for (const slot of slots) this.insert(slot, now);
    this.outgrown = false;
  }

  insert(slot: number, now: number): void {
    const { motion } = this.#bodies;
    const width = (2 * motion[motionAt(slot) + M.Radius]!) / this.cell + 1 + MARGIN;
    const x = coordinate(motion, motionAt(slot), M.X, now) / this.cell;
    const y = coordinate(motion, motionAt(slot), M.Y, now) / this.cell;
    this.outgrown = Math.sqrt(x * x + y * y) + width > MAX_CELL;
    if (this.outgrown) return;
    let level = 0;
    while (1 << level < (width | 0)) level++;
    if (!this.#tables[level]) {
      this.#tables[level] = new Int32Array(this.#mask + 1).fill(-1);
      this.#levels.push(level);
    }
    this.#places.set([(x | 0) - +(x < 0), (y | 0) - +(y < 0), level], placeAt(slot));
    this.#link(slot);
    this.outgrown = (width | 0) > this.#widths[level]!;
    if (this.outgrown) this.#widths[level] = width;
  }

  remove(slot: number): void {
    const next = this.#next;
    const place = placeAt(slot);
    const table = this.#tables[this.#places[place + P.Level]!]!;
    const cell = this.#places[place + P.Cell]!;
    let before = table[cell]!;
    if (before === slot) {
      table[cell] = next[slot]!;
      return;
    }
    while (next[before] !== slot) before = next[before]!;
    next[before] = next[slot]!;
  }

  /**
   * Writes when a disc leaves its cell into `times`, and says whether a wall may stop it before. The
   * choices are made by arithmetic, because a processor cannot guess them.
   */
  predictExit(slot: number, times: Float64Array): boolean {
    const { motion } = this.#bodies;
    const { lines } = this.#box;
    const places = this.#places;
    const waits = this.#waits;
    const at = motionAt(slot);
    const place = placeAt(slot);
    const vx = motion[at + M.Vx]!;
    const vy = motion[at + M.Vy]!;
    const edgeX = (places[place + P.Column]! + +(vx > 0)) * this.cell;
    const edgeY = (places[place + P.Row]! + +(vy > 0)) * this.cell;
    const waitX = (edgeX - motion[at + M.X]!) / vx;
    const waitY = (edgeY - motion[at + M.Y]!) / vy;
    const axis = +(vx === 0) | (+(vy !== 0) & +(waitY < waitX));
    waits[M.X] = waitX;
    waits[M.Y] = waitY;
    if (vy === 0) waits[M.Y] = Infinity;
    places[place + P.Exit] = 2 * axis + +(motion[at + M.Vx + axis]! > 0);
    times[slot] = motion[at + M.Since]! + waits[axis]!;
    const room = motion[at + M.Radius]! + MARGIN * this.cell;
    return (
      edgeX - room < lines[0]! ||
      edgeX + room > lines[1]! ||
      edgeY - room < lines[2]! ||
      edgeY + room > lines[3]!
    );
  }

  /** Moves a disc to its next cell, and finds the bodies that this brings near, as `near` does. */
  cross(slot: number): number {
    const step = this.#places[placeAt(slot) + P.Exit]!;
    this.remove(slot);
    const place = (this.#places[placeAt(slot) + (step >> 1)]! += 2 * (step & 1) - 1);
    this.#link(slot);
    if (place > MAX_CELL || place < -MAX_CELL) this.outgrown = true;
    return this.near(slot, step);
  }

  /**
   * Puts the bodies near one into `found`, and returns how many: all around it, or after a step to
   * the next cell, those that the step brought near. It may add others, the body itself too.
   */
  near(slot: number, step: number): number {
    const { found } = this;
    const next = this.#next;
    const place = placeAt(slot);
    const small = this.#places[place + P.Level] === 0;
    const room = found.length - 1;
    let count = small ? this.#adjacent(this.#places[place + P.Cell]!, step) : 0;
    for (let index = +small; index < this.#levels.length; index++) {
      count = this.#inReach(slot, step, this.#levels[index]!, count);
    }
    // So far only the first of each cell. Here and below, a slot is written and then counted only
    // if it is real, which needs no branch.
    for (let index = 0; index < count && count < room; index++) {
      const other = next[found[index]!]!;
      found[count] = other;
      count += ~other >>> 31;
    }
    return count < room ? count : this.#everything();
  }

  /** The fast path of `#inReach`, for a small body among small ones: rows of three cells. */
  #adjacent(cell: number, step: number): number {
    const { found } = this;
    const table = this.#finest;
    const mask = this.#mask;
    const rowStep = this.#rowStep;
    const around = step === STAY;
    const upright = (step >> 1) - 1;
    // Along a row of cells and from one such row to the next, chosen by arithmetic.
    const along = around ? 1 : 1 + ((rowStep - 1) & upright);
    const across = 1 + rowStep - along;
    let middle = cell + across * (2 * (step & 1) - 1);
    let count = 0;
    for (let rows = around ? 3 : 1; rows > 0; rows--, middle += across) {
      const before = (found[count] = table[(middle - along) & mask]!);
      count += ~before >>> 31;
      const centre = (found[count] = table[middle & mask]!);
      count += ~centre >>> 31;
      const after = (found[count] = table[(middle + along) & mask]!);
      count += ~after >>> 31;
    }
    return count;
  }

  #inReach(slot: number, step: number, level: number, count: number): number {
    const { found } = this;
    const table = this.#tables[level]!;
    const mask = this.#mask;
    const place = placeAt(slot);
    const column = this.#places[place + P.Column]!;
    const row = this.#places[place + P.Row]!;
    // Both bodies of a pair must agree on this, or each could leave the pair to the other.
    const reach = (this.#widths[this.#places[place + P.Level]!]! + this.#widths[level]! + 1) >> 1;
    // After a step, only the edge of the square that lies ahead.
    const left = (column + reach * (2 * +(step === 1) - 1)) >> level;
    const right = (column - reach * (2 * +(step === 0) - 1)) >> level;
    const top = (row + reach * (2 * +(step === 3) - 1)) >> level;
    const bottom = (row - reach * (2 * +(step === 2) - 1)) >> level;
    const cells = (right - left + 1) * (bottom - top + 1);
    if (count + cells >= found.length) return found.length;
    if (cells > 9) this.extraCells += cells;
    for (let y = top; y <= bottom; y++) {
      const start = (y * this.#rowStep) & mask;
      for (let x = left; x <= right; x++) {
        const first = (found[count] = table[(start + x) & mask]!);
        count += ~first >>> 31;
      }
    }
    return count;
  }

  #everything(): number {
    const { slots, flags } = this.#bodies;
    let count = 0;
    for (let slot = 0; slot < slots; slot++) {
      if (!(flags[slot]! & Is.Removed)) this.found[count++] = slot;
    }
    return count;
  }

  #link(slot: number): void {
    const places = this.#places;
    const place = placeAt(slot);
    const level = places[place + P.Level]!;
    const start = ((places[place + P.Row]! >> level) * this.#rowStep) & this.#mask;
    const cell = (start + (places[place + P.Column]! >> level)) & this.#mask;
    const table = this.#tables[level]!;
    places[place + P.Cell] = cell;
    this.#next[slot] = table[cell]!;
    table[cell] = slot;
  }
}
