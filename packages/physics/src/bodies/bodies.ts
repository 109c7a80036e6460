import { exceeded } from '../check.js';
import { LIMITS } from '../limits.js';
import { ContactGraph } from './contact-graph.js';
import { Detail, detailsAt, Flag, Motion, motionAt } from './layout.js';

const MIN_CAPACITY = 8;
const SPARE_SLOTS = 2;

/**
 * Discs, segments and boxes in flat arrays. Slots are in the order of ids, so a tie broken by slot is
 * broken by id. Two slots past the last are always free, for drafts.
 */
export class Bodies {
  motion: Float64Array;
  details: Float64Array;
  flags: Uint16Array;
  /** The callers' own data, as JSON, by id. */
  readonly data: Map<number, string>;
  contacts: ContactGraph;
  /** Slots in use, those of removed bodies included. */
  slots = 0;
  count = 0;
  discs = 0;
  /** Every flag that a body has had. */
  seenFlags = 0;
  /** How many nearly touching pairs the fast path has come across. */
  closePairs = 0;
  /** The slots of the leaning discs. */
  #leaners: Set<number>;

  /** Makes an empty store, or a copy of one. */
  constructor(from?: Bodies) {
    this.motion = from?.motion.slice() ?? new Float64Array(MIN_CAPACITY * Motion.Size);
    this.details = from?.details.slice() ?? new Float64Array(MIN_CAPACITY * Detail.Size);
    this.flags = from?.flags.slice() ?? new Uint16Array(MIN_CAPACITY);
    this.data = new Map(from?.data);
    this.contacts = from?.contacts.copy() ?? new ContactGraph();
    this.#leaners = new Set(from && from.#leaners);
    if (!from) return;
    this.slots = from.slots;
    this.count = from.count;
    this.discs = from.discs;
    this.seenFlags = from.seenFlags;
  }

  /** Whether a body has any of these flags. */
  is(slot: number, flags: number): boolean {
    return (this.flags[slot]! & flags) !== 0;
  }

  /** Whether this is a disc that bounces move, and not a fixed body or a wall. */
  isFree(other: number): boolean {
    return other >= 0 && !this.is(other, Flag.Fixed);
  }

  /** Whether either side of a pair has any of these flags. A wall has none. */
  eitherIs(disc: number, other: number, flags: number): boolean {
    return this.is(disc, flags) || (other >= 0 && this.is(other, flags));
  }

  mark(slot: number, flag: Flag, on: boolean): void {
    this.flags[slot] = on ? this.flags[slot]! | flag : this.flags[slot]! & ~flag;
  }

  /** Makes a disc lean or sleep, or with 0, fly. */
  setState(slot: number, state: Flag.Leaning | Flag.Asleep | 0): void {
    const cleared = state === 0 ? Flag.Supported | Flag.Crowded : Flag.Supported;
    this.flags[slot] = (this.flags[slot]! & ~cleared) | state;
    if (state === Flag.Leaning) this.#leaners.add(slot);
    else this.#leaners.delete(slot);
  }

  /** The slots of the leaning discs, in order. */
  leaners(): Int32Array {
    return new Int32Array([...this.#leaners]).sort();
  }

  detail(slot: number, field: Detail): number {
    return this.details[detailsAt(slot) + field]!;
  }

  setDetail(slot: number, field: Detail, value: number): void {
    this.details[detailsAt(slot) + field] = value;
  }

  idAt(slot: number): number {
    return this.detail(slot, Detail.Id);
  }

  radius(slot: number): number {
    return this.motion[motionAt(slot) + Motion.Radius]!;
  }

  since(slot: number): number {
    return this.motion[motionAt(slot) + Motion.Since]!;
  }

  /** Copies a body into a spare slot. */
  copy(from: number, to: number): void {
    this.motion.copyWithin(motionAt(to), motionAt(from), motionAt(from + 1));
    this.details.copyWithin(detailsAt(to), detailsAt(from), detailsAt(from + 1));
    this.flags[to] = this.flags[from]!;
  }

  /** Returns a function that puts a body's numbers back as they are now. */
  remember(slot: number): () => void {
    const motion = this.motion.slice(motionAt(slot), motionAt(slot + 1));
    const details = this.details.slice(detailsAt(slot), detailsAt(slot + 1));
    return () => {
      this.motion.set(motion, motionAt(slot));
      this.details.set(details, detailsAt(slot));
    };
  }

  /** The slot of an id, or -1. */
  find(id: number): number {
    let low = 0;
    let high = this.slots - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.idAt(middle) < id) low = middle + 1;
      else high = middle;
    }
    return low === high && this.idAt(low) === id && !this.is(low, Flag.Removed) ? low : -1;
  }

  /** The slots of the bodies that have none of these flags. */
  slotsWithout(flags: number): number[] {
    const found = [];
    for (let slot = 0; slot < this.slots; slot++) {
      if (!this.is(slot, flags | Flag.Removed)) found.push(slot);
    }
    return found;
  }

  /** Makes a body of the draft, and returns its slot. */
  keepDraft(id: number, data: string | undefined): number {
    if (this.count === LIMITS.bodies) exceeded('bodies', `at most ${this.count}`, this.count + 1);
    this.setDetail(this.slots, Detail.Id, id);
    if (data !== undefined) this.data.set(id, data);
    this.count++;
    if (!this.is(this.slots, Flag.Edged)) this.discs++;
    return this.slots++;
  }

  /** For a body that has no contacts left. */
  remove(slot: number): void {
    this.count--;
    if (!this.is(slot, Flag.Edged)) this.discs--;
    this.data.delete(this.idAt(slot));
    this.#leaners.delete(slot);
    this.flags[slot] = Flag.Removed;
  }

  /** Repacks the arrays if they are full or mostly holes, and says so: slots change then. */
  repack(): boolean {
    const { motion, details, flags, count, slots } = this;
    if (slots + SPARE_SLOTS <= flags.length && slots < 2 * count + MIN_CAPACITY) return false;
    const kept = this.slotsWithout(0);
    const capacity = count + (count >> 1) + MIN_CAPACITY;
    this.motion = new Float64Array(capacity * Motion.Size);
    this.details = new Float64Array(capacity * Detail.Size);
    this.flags = new Uint16Array(capacity);
    this.slots = count;
    kept.forEach((from, to) => {
      this.motion.set(motion.subarray(motionAt(from), motionAt(from + 1)), motionAt(to));
      this.details.set(details.subarray(detailsAt(from), detailsAt(from + 1)), detailsAt(to));
      this.flags[to] = flags[from]!;
    });
    const moved = (slot: number) => this.find(details[detailsAt(slot) + Detail.Id]!);
    this.contacts = this.contacts.copy(moved);
    this.#leaners = new Set([...this.#leaners].map(moved));
    return true;
  }

  /** Whether the groups of two bodies let them meet. */
  meet(a: number, b: number): boolean {
    return (
      (this.detail(a, Detail.Group) & this.detail(b, Detail.Mask)) !== 0 &&
      (this.detail(b, Detail.Group) & this.detail(a, Detail.Mask)) !== 0
    );
  }
}
