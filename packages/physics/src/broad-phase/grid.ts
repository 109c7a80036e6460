import type { Bodies } from '../bodies/bodies.js';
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
  /** If its bodies pass through each other, the one group and mask that they have. */
  kin: string | undefined;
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
 */
export class Grid {
  private readonly scene: Scene;
  private readonly bodies: Bodies;
  private readonly motion: Float64Array;
  private readonly lines: Float64Array;
  private readonly tuner: Tuner;
  private readonly found: Int32Array;
  private readonly times: Float64Array;
  /** The most that `found` may hold. */
  private readonly room: number;
  /** The width of a fine cell. */
  private readonly cell: number = NaN;
  /** One less than the size of a table, and the distance in it from a row to the next. */
  private readonly wrap: number;
  private readonly rowStep: number;
  private readonly finest: Int32Array;
  private readonly layers: Layer[];
  private readonly places: Int32Array;
  /** For each axis, how long after the start of its path a body leaves its cell, and which way. */
  private readonly waits = new Float64Array(2);
  private readonly forwards = new Int32Array(2);

  /**
   * @param found takes the answer of `near`, and has room for nine more than all the bodies
   * @param times the bodies' entries, which take the times of their exits
   */
  constructor(scene: Scene, tuner: Tuner, found: Int32Array, times: Float64Array) {
    const { bodies, walls } = scene;
    this.scene = scene;
    this.bodies = bodies;
    this.motion = bodies.motion;
    this.lines = walls.lines;
    this.tuner = tuner;
    this.found = found;
    this.times = times;
    this.room = found.length - 1;
    const slots = bodies.slotsWithout(0);
    let { cell } = tuner;
    for (const slot of slots) while (this.#extent(slot) / cell > MAX_CELL / 8) cell *= 2;
    this.cell = cell;

    let size = 64;
    while (size < 4 * this.room) size *= 2;
    this.wrap = size - 1;
    // The golden ratio spreads the rows of a world of any shape evenly over the table.
    this.rowStep = (size * 0.618034) | 1;
    this.finest = this.#newTable();
    this.layers = [{ level: 0, kin: undefined, group: 0, mask: 0, width: 1, table: this.finest }];
    this.places = new Int32Array(this.room * Place.Size);
    for (const slot of slots) this.insert(slot);
  }

  /** The column or the row of a body's centre at a time. */
  #cellAt(slot: number, axis: number, time: number): number {
    return Math.floor(coordinate(this.motion, slot, axis, time) / this.cell);
  }

  /** How far a body reaches from the origin. */
  #extent(slot: number): number {
    const along = (axis: number) => coordinate(this.motion, slot, axis, this.scene.now);
    return length(along(Motion.X), along(Motion.Y)) + this.bodies.radius(slot);
  }

  #newTable(): Int32Array {
    return new Int32Array(this.wrap + 1).fill(-1);
  }

  #link(slot: number): void {
    const { wrap, rowStep, layers, places } = this;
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

  remove(slot: number): void {
    const { layers, places } = this;
    const place = placeAt(slot);
    if (places[place + Place.Layer]! < 0) return;
    const next = places[place + Place.Next]!;
    const previous = places[place + Place.Previous]!;
    if (next >= 0) places[placeAt(next) + Place.Previous] = previous;
    if (previous >= 0) places[placeAt(previous) + Place.Next] = next;
    else layers[places[place + Place.Layer]!]!.table[places[place + Place.Cell]!] = next;
  }

  #layerFor(level: number, kin: string | undefined): number {
    const { layers } = this;
    const index = layers.findIndex((layer) => layer.level === level && layer.kin === kin);
    if (index >= 0) return index;
    if (kin && layers.length >= MAX_LAYERS) return this.#layerFor(level, undefined);
    return layers.push({ level, kin, group: 0, mask: 0, width: 0, table: this.#newTable() }) - 1;
  }

  /** Lists a body. False means that it is too wide or too far, and a new grid is needed. */
  insert(slot: number): boolean {
    const { scene, bodies, cell, layers, places } = this;
    const place = placeAt(slot);
    const group = bodies.detail(slot, Detail.Group) | 0;
    const mask = bodies.detail(slot, Detail.Mask) | 0;
    places[place + Place.Layer] = -1;
    if (group === 0 || mask === 0) return true;
    if (this.#extent(slot) / cell > MAX_CELL) return false;
    const width = ((2 * bodies.radius(slot) * scene.padding) / cell + 1 + MARGIN) | 0;
    let level = 0;
    while (1 << level < width) level++;
    const index = this.#layerFor(level, group & mask ? undefined : `${group}/${mask}`);
    const layer = layers[index]!;
    layer.group |= group;
    layer.mask |= mask;
    places[place + Place.Column] = this.#cellAt(slot, Motion.X, scene.now);
    places[place + Place.Row] = this.#cellAt(slot, Motion.Y, scene.now);
    places[place + Place.Layer] = index;
    this.#link(slot);
    const fits = width <= layer.width;
    if (!fits) layer.width = width;
    return fits;
  }

  #exitOnLine(slot: number, axis: number): void {
    const { motion, cell, places, waits, forwards } = this;
    const at = motionAt(slot);
    const speed = motion[at + Motion.Vx + axis]!;
    const forward = +(speed > 0);
    const edge = (places[placeAt(slot) + axis]! + forward) * cell;
    forwards[axis] = forward;
    waits[axis] = speed === 0 ? Infinity : (edge - motion[at + axis]!) / speed;
  }

  /** Works in the direction of the acceleration, in which the path has a lowest point. */
  #exitOnCurve(slot: number, axis: number): void {
    const { times, motion, cell, places, waits, forwards } = this;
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
   * Replaces a time at which a body is in its cell, in its entry, with the time at which it leaves,
   * and says whether a wall may stop it before.
   */
  exitCurved(slot: number): boolean {
    const { times, motion, lines, cell, places, waits, forwards } = this;
    const at = motionAt(slot);
    const place = placeAt(slot);
    if (places[place + Place.Layer]! < 0) return this.#neverExits(slot);
    if (motion[at + Motion.Ax] === 0) this.#exitOnLine(slot, Motion.X);
    else this.#exitOnCurve(slot, Motion.X);
    if (motion[at + Motion.Ay] === 0) this.#exitOnLine(slot, Motion.Y);
    else this.#exitOnCurve(slot, Motion.Y);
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
  staysInCell(slot: number): boolean {
    const { places } = this;
    const until = this.bodies.detail(slot, Detail.Until);
    return (
      this.#cellAt(slot, Motion.X, until) === places[placeAt(slot) + Place.Column] &&
      this.#cellAt(slot, Motion.Y, until) === places[placeAt(slot) + Place.Row]
    );
  }

  /** For a body that is in no cell. */
  #neverExits(slot: number): boolean {
    const { times } = this;
    times[slot] = Infinity;
    return true;
  }

  /** The fast path of `exitCurved`, where nothing accelerates: only the walls ahead matter. */
  exitStraight(slot: number): boolean {
    const { times, motion, lines, cell, places, waits } = this;
    const at = motionAt(slot);
    const place = placeAt(slot);
    if (places[place + Place.Layer]! < 0) return this.#neverExits(slot);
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
  cross(slot: number): number {
    const { places } = this;
    const step = places[placeAt(slot) + Place.Exit]!;
    const field = placeAt(slot) + (step >> 1);
    this.remove(slot);
    places[field]! += 2 * (step & 1) - 1;
    this.#link(slot);
    return Math.abs(places[field]!) > MAX_CELL ? -1 : step;
  }

  /** Appends a slot to `found`, and counts it unless it is -1. A processor could not guess a branch. */
  #append(count: number, slot: number): number {
    const { found } = this;
    found[count] = slot;
    return count + (~slot >>> 31);
  }

  /** The fast path of `inReach`, for a small body among small ones: rows of three cells. */
  #adjacent(index: number, step: number): number {
    const { wrap, rowStep, finest } = this;
    const along = step < 2 ? rowStep : 1;
    const across = 1 + rowStep - along;
    let middle = index + across * (2 * (step & 1) - 1);
    let count = 0;
    for (let rows = step === STAY ? 3 : 1; rows > 0; rows--, middle += across) {
      count = this.#append(count, finest[(middle - along) & wrap]!);
      count = this.#append(count, finest[middle & wrap]!);
      count = this.#append(count, finest[(middle + along) & wrap]!);
    }
    return count;
  }

  #inReach(place: number, step: number, layer: Layer, count: number): number {
    const { tuner, room, wrap, rowStep, layers, places } = this;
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
      for (let x = left; x <= right; x++) count = this.#append(count, table[(start + x) & wrap]!);
    }
    return count;
  }

  /**
   * Puts the bodies near one into `found`, and returns how many: all around it, or after a step to
   * the next cell, those that the step brought near. It may add others, repeats and the body itself.
   */
  near(slot: number, step: number): number {
    const { found, room, layers, places } = this;
    const place = placeAt(slot);
    if (places[place + Place.Layer]! < 0) return 0;
    const small = places[place + Place.Layer] === 0;
    let count = small ? this.#adjacent(places[place + Place.Cell]!, step) : 0;
    for (let index = +small; index < layers.length; index++) {
      count = this.#inReach(place, step, layers[index]!, count);
    }
    // So far only the first body of each cell.
    for (let index = 0; index < count && count < room; index++) {
      count = this.#append(count, places[placeAt(found[index]!) + Place.Next]!);
    }
    return count < room ? count : this.#all();
  }

  /** It can be quicker to offer every body than to look at many cells. */
  #all(): number {
    const { found, bodies } = this;
    let count = 0;
    for (let other = 0; other < bodies.slots; other++) {
      if (!bodies.is(other, Flag.Removed)) found[count++] = other;
    }
    return count;
  }
}
