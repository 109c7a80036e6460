import { length } from '../bodies/forces.js';
import { Detail, Flag, Motion, motionAt, Slot } from '../bodies/layout.js';
import { coordinate } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import type { Tuner } from './tuner.js';

/** A body's numbers in `places`. */
const enum Place {
  Column,
  Row,
  /** The index of its layer, or -1 if it meets no body and is in none. */
  Layer,
  /** Its index in its layer's table. */
  Cell,
  /** The step that it will take to its next cell. */
  Exit,
  /** The bodies after and before it in its cell, or -1. */
  Next,
  Previous,
  /** One more than is needed, so that no body straddles two cache lines. */
  Size = 8,
}

/** Bodies of about one size. Those that pass through each other are kept apart from the rest. */
interface Layer {
  /** Its cells are 2 to this power times as wide as the fine ones. */
  level: number;
  /** Whether its bodies pass through each other. They then have one group and one mask. */
  aloof: boolean;
  /** All the bits that its bodies have. */
  group: number;
  mask: number;
  /** The width of its widest body, in fine cells. */
  width: number;
  /** The first slot in each cell, or -1. */
  table: Int32Array;
}

const placeAt = (slot: number) => (slot & Slot.Bits) * Place.Size;

/** A step to the next cell is twice its axis, and one more if forwards. This is no step at all. */
export const STAY = 4;
/** Cell numbers stay well inside 32 bits. */
const MAX_CELL = 5e8;
/** A body counts as this much wider, in cells, so that rounding cannot hide a neighbour. */
const MARGIN = 0.01;
/** A curved path that turns back within this much of the next cell stays in its own. */
const OVERSHOOT = MARGIN / 10;
/** Each layer costs memory and a look, so past this many, groups share the common ones. */
const MAX_LAYERS = 12;

/**
 * Finds the bodies near a body. Every centre is followed through the same fine cells, but a body
 * too wide for one is listed in a layer whose cells are 2, 4, 8… times as wide, so large bodies do
 * not make the cells of small ones large. Cells wrap around a table, so the plane has no edge.
 *
 * @param found takes the answer of `near`, and has room for nine more than all the bodies
 */
export function createGrid(scene: Scene, tuner: Tuner, found: Int32Array) {
  const { bodies, walls } = scene;
  const { motion } = bodies;
  const { lines } = walls;
  const room = found.length - 1;
  const centre = (slot: number, axis: number) => coordinate(motion, slot, axis, scene.now);
  const extent = (slot: number) =>
    length(centre(slot, Motion.X), centre(slot, Motion.Y)) + bodies.radius(slot);
  const slots = bodies.slotsWithout(0);
  let least = tuner.cell;
  for (const slot of slots) while (extent(slot) / least > MAX_CELL / 8) least *= 2;
  const cell = least;

  let size = 64;
  while (size < 4 * room) size *= 2;
  const wrap = size - 1;
  const columns = walls.width / cell + 2;
  // Rows lie end to end if the world fits the table. If not, the golden ratio spreads them best.
  const rowStep = (columns * (walls.height / cell + 2) < size ? columns : size * 0.618034) | 1;
  const newTable = () => new Int32Array(size).fill(-1);
  const finest = newTable();
  const layers: Layer[] = [{ level: 0, aloof: false, group: 0, mask: 0, width: 1, table: finest }];
  const places = new Int32Array(room * Place.Size);
  /** For each axis, how long after the start of its path a body leaves its cell, and which way. */
  const waits = new Float64Array(2);
  const forwards = new Int32Array(2);

  function link(slot: number): void {
    const place = placeAt(slot);
    const { level, table } = layers[places[place + Place.Layer]!]!;
    const start = Math.imul(places[place + Place.Row]! >> level, rowStep);
    const index = (start + (places[place + Place.Column]! >> level)) & wrap;
    const first = table[index]!;
    places[place + Place.Cell] = index;
    places[place + Place.Next] = first;
    places[place + Place.Previous] = -1;
    if (first >= 0) places[placeAt(first) + Place.Previous] = slot;
    table[index] = slot;
  }

  function remove(slot: number): void {
    const place = placeAt(slot);
    if (places[place + Place.Layer]! < 0) return;
    const next = places[place + Place.Next]!;
    const previous = places[place + Place.Previous]!;
    if (next >= 0) places[placeAt(next) + Place.Previous] = previous;
    if (previous >= 0) places[placeAt(previous) + Place.Next] = next;
    else layers[places[place + Place.Layer]!]!.table[places[place + Place.Cell]!] = next;
  }

  function layerFor(level: number, group: number, mask: number, aloof: boolean): number {
    const index = layers.findIndex(
      (layer) =>
        layer.level === level &&
        layer.aloof === aloof &&
        (!aloof || (layer.group === group && layer.mask === mask)),
    );
    if (index >= 0) return index;
    if (aloof && layers.length >= MAX_LAYERS) return layerFor(level, group, mask, false);
    return layers.push({ level, aloof, group, mask, width: 0, table: newTable() }) - 1;
  }

  /** Lists a body. False means that it is too wide or too far, and a new grid is needed. */
  function insert(slot: number): boolean {
    const place = placeAt(slot);
    const group = bodies.detail(slot, Detail.Group) | 0;
    const mask = bodies.detail(slot, Detail.Mask) | 0;
    places[place + Place.Layer] = -1;
    if (group === 0 || mask === 0) return true;
    if (extent(slot) / cell > MAX_CELL) return false;
    const width = ((2 * bodies.radius(slot) * scene.padding) / cell + 1 + MARGIN) | 0;
    let level = 0;
    while (1 << level < width) level++;
    const index = layerFor(level, group, mask, (group & mask) === 0);
    const layer = layers[index]!;
    layer.group |= group;
    layer.mask |= mask;
    places[place + Place.Column] = Math.floor(centre(slot, Motion.X) / cell);
    places[place + Place.Row] = Math.floor(centre(slot, Motion.Y) / cell);
    places[place + Place.Layer] = index;
    link(slot);
    const fits = width <= layer.width;
    if (!fits) layer.width = width;
    return fits;
  }

  function exitOnLine(slot: number, axis: number): void {
    const at = motionAt(slot);
    const speed = motion[at + Motion.Vx + axis]!;
    const forward = +(speed > 0);
    const edge = (places[placeAt(slot) + axis]! + forward) * cell;
    forwards[axis] = forward;
    waits[axis] = speed === 0 ? Infinity : (edge - motion[at + axis]!) / speed;
  }

  /** Works in the direction of the acceleration, in which the path has a lowest point. */
  function exitOnCurve(slot: number, axis: number, times: Float64Array): void {
    const at = motionAt(slot);
    const forward = +(motion[at + Motion.Ax + axis]! > 0);
    const sign = 2 * forward - 1;
    const pull = sign * motion[at + Motion.Ax + axis]!;
    const speed = sign * motion[at + Motion.Vx + axis]!;
    const ahead = sign * ((places[placeAt(slot) + axis]! + forward) * cell - motion[at + axis]!);
    const behind = ahead - cell;
    const backing = speed + pull * (times[slot]! - motion[at + Motion.Since]!) < 0;
    if (backing && speed * speed + 2 * pull * (behind - OVERSHOOT * cell) > 0) {
      forwards[axis] = 1 - forward;
      waits[axis] = (2 * behind) / (speed - Math.sqrt(speed * speed + 2 * pull * behind));
    } else {
      const root = Math.sqrt(Math.max(0, speed * speed + 2 * pull * ahead));
      forwards[axis] = forward;
      waits[axis] = speed > 0 ? (2 * ahead) / (root + speed) : (root - speed) / pull;
    }
  }

  /**
   * Replaces a time at which a body is in its cell, in `times`, with the time at which it leaves,
   * and says whether a wall may stop it before.
   */
  function exitCurved(slot: number, times: Float64Array): boolean {
    const at = motionAt(slot);
    const place = placeAt(slot);
    if (places[place + Place.Layer]! < 0) return neverExits(slot, times);
    if (motion[at + Motion.Ax] === 0) exitOnLine(slot, Motion.X);
    else exitOnCurve(slot, Motion.X, times);
    if (motion[at + Motion.Ay] === 0) exitOnLine(slot, Motion.Y);
    else exitOnCurve(slot, Motion.Y, times);
    const axis = +(waits[Motion.Y]! < waits[Motion.X]!);
    places[place + Place.Exit] = 2 * axis + forwards[axis]!;
    times[slot] = motion[at + Motion.Since]! + waits[axis]!;
    const reach = motion[at + Motion.Radius]! + MARGIN * cell;
    const left = places[place + Place.Column]! * cell;
    const top = places[place + Place.Row]! * cell;
    return (
      left - reach < lines[0]! ||
      left + cell + reach > lines[1]! ||
      top - reach < lines[2]! ||
      top + cell + reach > lines[3]!
    );
  }

  /** Whether a straight path ends in the cell that the body is in. */
  function staysInCell(slot: number): boolean {
    const place = placeAt(slot);
    const at = motionAt(slot);
    const seconds = bodies.detail(slot, Detail.Until) - motion[at + Motion.Since]!;
    const left = places[place + Place.Column]! * cell;
    const top = places[place + Place.Row]! * cell;
    const x = motion[at + Motion.X]! + motion[at + Motion.Vx]! * seconds - left;
    const y = motion[at + Motion.Y]! + motion[at + Motion.Vy]! * seconds - top;
    return x >= 0 && x <= cell && y >= 0 && y <= cell;
  }

  /** For a body that is in no cell. */
  function neverExits(slot: number, times: Float64Array): boolean {
    times[slot] = Infinity;
    return true;
  }

  /** The fast path of `exitCurved`, where nothing accelerates: only the walls ahead matter. */
  function exitStraight(slot: number, times: Float64Array): boolean {
    const at = motionAt(slot);
    const place = placeAt(slot);
    if (places[place + Place.Layer]! < 0) return neverExits(slot, times);
    const vx = motion[at + Motion.Vx]!;
    const vy = motion[at + Motion.Vy]!;
    const edgeX = (places[place + Place.Column]! + +(vx > 0)) * cell;
    const edgeY = (places[place + Place.Row]! + +(vy > 0)) * cell;
    waits[Motion.X] = (edgeX - motion[at + Motion.X]!) / vx;
    waits[Motion.Y] = (edgeY - motion[at + Motion.Y]!) / vy;
    if (vx === 0) waits[Motion.X] = Infinity;
    if (vy === 0) waits[Motion.Y] = Infinity;
    const axis = +(waits[Motion.Y] < waits[Motion.X]);
    places[place + Place.Exit] = 2 * axis + +(motion[at + Motion.Vx + axis]! > 0);
    times[slot] = motion[at + Motion.Since]! + waits[axis]!;
    const reach = motion[at + Motion.Radius]! + MARGIN * cell;
    return (
      edgeX - reach < lines[0]! ||
      edgeX + reach > lines[1]! ||
      edgeY - reach < lines[2]! ||
      edgeY + reach > lines[3]!
    );
  }

  /** Moves a body to its next cell and returns the step, or -1 if it has flown too far. */
  function cross(slot: number): number {
    const step = places[placeAt(slot) + Place.Exit]!;
    const field = placeAt(slot) + (step >> 1);
    remove(slot);
    places[field]! += 2 * (step & 1) - 1;
    link(slot);
    return Math.abs(places[field]!) > MAX_CELL ? -1 : step;
  }

  /** Appends a slot to `found`, and counts it unless it is -1. A processor could not guess a branch. */
  function append(count: number, slot: number): number {
    found[count] = slot;
    return count + (~slot >>> 31);
  }

  /** The fast path of `inReach`, for a small body among small ones: rows of three cells. */
  function adjacent(index: number, step: number): number {
    const along = step < 2 ? rowStep : 1;
    const across = 1 + rowStep - along;
    let middle = index + across * (2 * (step & 1) - 1);
    let count = 0;
    for (let rows = step === STAY ? 3 : 1; rows > 0; rows--, middle += across) {
      count = append(count, finest[(middle - along) & wrap]!);
      count = append(count, finest[middle & wrap]!);
      count = append(count, finest[(middle + along) & wrap]!);
    }
    return count;
  }

  function inReach(place: number, step: number, layer: Layer, count: number): number {
    const own = layers[places[place + Place.Layer]!]!;
    if (!(own.group & layer.mask && own.mask & layer.group)) return count;
    const { level, table } = layer;
    // Both bodies of a pair must agree on this, or each could leave the pair to the other.
    const reach = (own.width + layer.width + 1) >> 1;
    // After a step, only the edge of the square that lies ahead.
    const left = (places[place + Place.Column]! + (step === 1 ? reach : -reach)) >> level;
    const right = (places[place + Place.Column]! + (step === 0 ? -reach : reach)) >> level;
    const top = (places[place + Place.Row]! + (step === 3 ? reach : -reach)) >> level;
    const bottom = (places[place + Place.Row]! + (step === 2 ? -reach : reach)) >> level;
    const cells = (right - left + 1) * (bottom - top + 1);
    if (count + cells > room) return room;
    if (cells > 9) tuner.walking += cells >> 2;
    for (let y = top; y <= bottom; y++) {
      const start = Math.imul(y, rowStep);
      for (let x = left; x <= right; x++) count = append(count, table[(start + x) & wrap]!);
    }
    return count;
  }

  /**
   * Puts the bodies near one into `found`, and returns how many: all around it, or after a step to
   * the next cell, those that the step brought near. It may add others, repeats and the body itself.
   */
  function near(slot: number, step: number): number {
    const place = placeAt(slot);
    if (places[place + Place.Layer]! < 0) return 0;
    const small = places[place + Place.Layer] === 0;
    let count = small ? adjacent(places[place + Place.Cell]!, step) : 0;
    for (let index = +small; index < layers.length; index++) {
      count = inReach(place, step, layers[index]!, count);
    }
    // So far only the first body of each cell.
    for (let index = 0; index < count && count < room; index++) {
      count = append(count, places[placeAt(found[index]!) + Place.Next]!);
    }
    if (count < room) return count;
    // It is quicker to offer every body than to look at so many cells.
    count = 0;
    for (let other = 0; other < bodies.slots; other++) {
      if (!bodies.is(other, Flag.Removed)) found[count++] = other;
    }
    return count;
  }

  slots.forEach(insert);
  return { insert, remove, exitCurved, exitStraight, staysInCell, cross, near };
}
