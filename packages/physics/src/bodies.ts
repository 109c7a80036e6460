import { exceeded } from './check.js';
import { D, detailsAt, Is, M, motionAt } from './layout.js';
import { LIMITS } from './limits.js';

const MIN_CAPACITY = 8;
const SPARE_SLOTS = 2;

/**
 * Discs, segments and boxes in flat arrays. Slots are in the order of ids, so a tie broken by slot is
 * broken by id. Two slots past the last are always free, for drafts.
 */
export class Bodies {
  motion = new Float64Array(MIN_CAPACITY * M.Size);
  details = new Float64Array(MIN_CAPACITY * D.Size);
  flags = new Uint16Array(MIN_CAPACITY);
  /** Slots in use, those of removed bodies included. */
  slots = 0;
  count = 0;
  discs = 0;
  /** How many discs are asleep. */
  sleepers = 0;
  /** Every flag that a body has had. */
  seenFlags = 0;
  /** How many nearly touching pairs the fast path has come across. */
  closePairs = 0;

  /** Whether a body has any of these flags. */
  is(slot: number, flags: number): boolean {
    return (this.flags[slot]! & flags) !== 0;
  }

  mark(slot: number, flag: Is, on: boolean): void {
    if (flag === Is.Asleep && on !== this.is(slot, flag)) this.sleepers += on ? 1 : -1;
    if (on) this.seenFlags |= flag;
    this.flags[slot] = on ? this.flags[slot]! | flag : this.flags[slot]! & ~flag;
  }

  detail(slot: number, field: D): number {
    return this.details[detailsAt(slot) + field]!;
  }

  setDetail(slot: number, field: D, value: number): void {
    this.details[detailsAt(slot) + field] = value;
  }

  idAt(slot: number): number {
    return this.detail(slot, D.Id);
  }

  radius(slot: number): number {
    return this.motion[motionAt(slot) + M.Radius]!;
  }

  /** Copies a body into a spare slot. */
  copy(from: number, to: number): void {
    this.motion.copyWithin(motionAt(to), motionAt(from), motionAt(from + 1));
    this.details.copyWithin(detailsAt(to), detailsAt(from), detailsAt(from + 1));
    this.flags[to] = this.flags[from]!;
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
    return low === high && this.idAt(low) === id && !(this.flags[low]! & Is.Removed) ? low : -1;
  }

  /** The slots of the bodies that have none of these flags. */
  slotsWithout(flags: number): number[] {
    const found = [];
    for (let slot = 0; slot < this.slots; slot++) {
      if (!(this.flags[slot]! & (flags | Is.Removed))) found.push(slot);
    }
    return found;
  }

  /** Makes a body of the draft, and returns its slot. */
  keepDraft(id: number): number {
    if (this.count === LIMITS.bodies) exceeded('bodies', `at most ${this.count}`, this.count + 1);
    this.setDetail(this.slots, D.Id, id);
    this.count++;
    this.seenFlags |= this.flags[this.slots]!;
    if (!(this.flags[this.slots]! & Is.Edged)) this.discs++;
    return this.slots++;
  }

  remove(slot: number): void {
    this.count--;
    if (!(this.flags[slot]! & Is.Edged)) this.discs--;
    this.mark(slot, Is.Asleep, false);
    this.flags[slot] = Is.Removed;
  }

  /** Repacks the arrays if they are full or mostly holes, and says so: slots change then. */
  repack(): boolean {
    const { motion, details, flags, count, slots } = this;
    if (slots + SPARE_SLOTS <= flags.length && slots < 2 * count + MIN_CAPACITY) return false;
    const kept = this.slotsWithout(0);
    const capacity = count + (count >> 1) + MIN_CAPACITY;
    this.motion = new Float64Array(capacity * M.Size);
    this.details = new Float64Array(capacity * D.Size);
    this.flags = new Uint16Array(capacity);
    this.slots = count;
    kept.forEach((from, to) => {
      this.motion.set(motion.subarray(motionAt(from), motionAt(from + 1)), motionAt(to));
      this.details.set(details.subarray(detailsAt(from), detailsAt(from + 1)), detailsAt(to));
      this.flags[to] = flags[from]!;
    });
    return true;
  }

  /** Whether the groups of two bodies let them meet. */
  meet(a: number, b: number): boolean {
    return (
      (this.detail(a, D.Group) & this.detail(b, D.Mask)) !== 0 &&
      (this.detail(b, D.Group) & this.detail(a, D.Mask)) !== 0
    );
  }
}
