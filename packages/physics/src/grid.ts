import { coordinate } from './bodies.js';
import { Is, M, motionAt, Slot } from './layout.js';
import type { Scene } from './scene.js';
import type { Tuner } from './tuner.js';

/** A body's numbers in `places`. */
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

const placeAt = (slot: number) => (slot & Slot.Bits) * P.Size;

/** A step to the next cell is twice its axis, and one more if forwards. This is no step at all. */
export const STAY = 4;
/** Cell numbers stay well inside 32 bits. */
const MAX_CELL = 5e8;
/** A body counts as this much wider, in cells, so that rounding cannot hide a neighbour. */
const MARGIN = 0.01;

/**
 * Finds the bodies near a body. Every centre is followed through the same fine cells, but a body
 * too wide for one is listed at a level whose cells are 2, 4, 8… times as wide, so large bodies do
 * not make the cells of small ones large. Cells wrap around a table, so the plane has no edge.
 *
 * @param found takes the answer of `near`, and has room for nine more than all the bodies
 */
export function createGrid(scene: Scene, tuner: Tuner, found: Int32Array) {
  const { bodies, box } = scene;
  const { motion } = bodies;
  const { lines } = box;
  const room = found.length - 1;
  const centre = (slot: number, axis: number) => coordinate(motion, slot, axis, scene.now);
  const extent = (slot: number) => {
    const x = centre(slot, M.X);
    const y = centre(slot, M.Y);
    return Math.sqrt(x * x + y * y) + motion[motionAt(slot) + M.Radius]!;
  };
  const slots = bodies.slotsWithout(0);
  let least = tuner.cell;
  for (const slot of slots) while (extent(slot) / least > MAX_CELL / 8) least *= 2;
  const cell = least;

  let size = 64;
  while (size < 4 * room) size *= 2;
  const mask = size - 1;
  const columns = box.width / cell + 2;
  // Rows lie end to end if the box fits the table. If not, the golden ratio spreads them best.
  const rowStep = (columns * (box.height / cell + 2) < size ? columns : size * 0.618034) | 1;
  const finest = new Int32Array(size).fill(-1);
  /** For each level, the first slot in each cell, or -1. */
  const tables = [finest];
  /** For each level, the width of its widest body in fine cells. */
  const widths = [1];
  const levels = [0];
  /** For each body, the next in its cell, or -1. */
  const next = new Int32Array(room);
  const places = new Int32Array(room * P.Size);
  const waits = new Float64Array(2);

  function link(slot: number): void {
    const place = placeAt(slot);
    const level = places[place + P.Level]!;
    const start = ((places[place + P.Row]! >> level) * rowStep) & mask;
    const index = (start + (places[place + P.Column]! >> level)) & mask;
    places[place + P.Cell] = index;
    next[slot] = tables[level]![index]!;
    tables[level]![index] = slot;
  }

  /** Lists a body. False means that it is too wide or too far, and a new grid is needed. */
  function insert(slot: number): boolean {
    if (extent(slot) / cell > MAX_CELL) return false;
    const width = ((2 * motion[motionAt(slot) + M.Radius]!) / cell + 1 + MARGIN) | 0;
    let level = 0;
    while (1 << level < width) level++;
    if (!tables[level]) {
      tables[level] = new Int32Array(size).fill(-1);
      levels.push(level);
    }
    for (const axis of [M.X, M.Y]) {
      const cells = centre(slot, axis) / cell;
      places[placeAt(slot) + axis] = (cells | 0) - +(cells < 0);
    }
    places[placeAt(slot) + P.Level] = level;
    link(slot);
    const fits = width <= (widths[level] ?? 0);
    if (!fits) widths[level] = width;
    return fits;
  }

  function remove(slot: number): void {
    const table = tables[places[placeAt(slot) + P.Level]!]!;
    const index = places[placeAt(slot) + P.Cell]!;
    let before = table[index]!;
    if (before === slot) {
      table[index] = next[slot]!;
    } else {
      while (next[before] !== slot) before = next[before]!;
      next[before] = next[slot]!;
    }
  }

  /**
   * Writes when a disc leaves its cell into `times`, and says whether a wall may stop it before. The
   * choices are made by arithmetic, because a processor cannot guess them.
   */
  function predictExit(slot: number, times: Float64Array): boolean {
    const at = motionAt(slot);
    const place = placeAt(slot);
    const vx = motion[at + M.Vx]!;
    const vy = motion[at + M.Vy]!;
    const edgeX = (places[place + P.Column]! + +(vx > 0)) * cell;
    const edgeY = (places[place + P.Row]! + +(vy > 0)) * cell;
    waits[M.X] = (edgeX - motion[at + M.X]!) / vx;
    waits[M.Y] = (edgeY - motion[at + M.Y]!) / vy;
    if (vx === 0) waits[M.X] = Infinity;
    if (vy === 0) waits[M.Y] = Infinity;
    const axis = +(waits[M.Y] < waits[M.X]);
    places[place + P.Exit] = 2 * axis + +(motion[at + M.Vx + axis]! > 0);
    times[slot] = motion[at + M.Since]! + waits[axis]!;
    const reach = motion[at + M.Radius]! + MARGIN * cell;
    return (
      edgeX - reach < lines[0]! ||
      edgeX + reach > lines[1]! ||
      edgeY - reach < lines[2]! ||
      edgeY + reach > lines[3]!
    );
  }

  /** Moves a disc to its next cell and returns the step, or -1 if it has flown too far. */
  function cross(slot: number): number {
    const step = places[placeAt(slot) + P.Exit]!;
    remove(slot);
    const place = (places[placeAt(slot) + (step >> 1)]! += 2 * (step & 1) - 1);
    link(slot);
    return place > MAX_CELL || place < -MAX_CELL ? -1 : step;
  }

  /** Appends a slot to `found` and counts it only if it is real, which needs no branch. */
  const append = (count: number, slot: number) => count + (~(found[count] = slot) >>> 31);

  /** The fast path of `inReach`, for a small body among small ones: rows of three cells. */
  function adjacent(index: number, step: number): number {
    const along = step < 2 ? rowStep : 1;
    const across = 1 + rowStep - along;
    let middle = index + across * (2 * (step & 1) - 1);
    let count = 0;
    for (let rows = step === STAY ? 3 : 1; rows > 0; rows--, middle += across) {
      count = append(count, finest[(middle - along) & mask]!);
      count = append(count, finest[middle & mask]!);
      count = append(count, finest[(middle + along) & mask]!);
    }
    return count;
  }

  function inReach(place: number, step: number, level: number, count: number): number {
    const table = tables[level]!;
    // Both bodies of a pair must agree on this, or each could leave the pair to the other.
    const reach = (widths[places[place + P.Level]!]! + widths[level]! + 1) >> 1;
    // After a step, only the edge of the square that lies ahead.
    const left = (places[place + P.Column]! + reach * (2 * +(step === 1) - 1)) >> level;
    const right = (places[place + P.Column]! - reach * (2 * +(step === 0) - 1)) >> level;
    const top = (places[place + P.Row]! + reach * (2 * +(step === 3) - 1)) >> level;
    const bottom = (places[place + P.Row]! - reach * (2 * +(step === 2) - 1)) >> level;
    const cells = (right - left + 1) * (bottom - top + 1);
    if (count + cells > room) return room;
    if (cells > 9) tuner.walking += cells >> 2;
    for (let y = top; y <= bottom; y++) {
      const start = (y * rowStep) & mask;
      for (let x = left; x <= right; x++) count = append(count, table[(start + x) & mask]!);
    }
    return count;
  }

  /**
   * Puts the bodies near one into `found`, and returns how many: all around it, or after a step to
   * the next cell, those that the step brought near. It may add others, the body itself too.
   */
  function near(slot: number, step: number): number {
    const place = placeAt(slot);
    const small = places[place + P.Level] === 0;
    let count = small ? adjacent(places[place + P.Cell]!, step) : 0;
    for (let index = +small; index < levels.length; index++) {
      count = inReach(place, step, levels[index]!, count);
    }
    // So far only the first body of each cell.
    for (let index = 0; index < count && count < room; index++) {
      count = append(count, next[found[index]!]!);
    }
    if (count < room) return count;
    // It is quicker to offer every body than to look at so many cells.
    count = 0;
    for (let other = 0; other < bodies.slots; other++) {
      if (!(bodies.flags[other]! & Is.Removed)) found[count++] = other;
    }
    return count;
  }

  /** Reads a body's numbers and the rows of cells around it, to no end but to have them cached. */
  function prefetch(slot: number): number {
    const index = places[placeAt(slot) + P.Cell]!;
    const rows =
      finest[(index - rowStep) & mask]! + finest[index]! + finest[(index + rowStep) & mask]!;
    return rows + next[slot]! + motion[motionAt(slot)]! + motion[motionAt(slot) + M.Restitution]!;
  }

  slots.forEach(insert);
  return { prefetch, insert, remove, predictExit, cross, near };
}
