import { exceeded } from './check.js';
import { D, Is, M, motionAt } from './layout.js';
import { LIMITS } from './limits.js';

const MIN_CAPACITY = 8;

/**
 * Discs and segments in flat arrays. Slots are in the order of ids, so a tie broken by slot is
 * broken by id. One slot past the last is always free, as a draft.
 */
export class Bodies {
  motion = new Float64Array(MIN_CAPACITY * M.Size);
  details = new Float64Array(MIN_CAPACITY * D.Size);
  flags = new Uint8Array(MIN_CAPACITY);
  /** Slots in use, those of removed bodies included. */
  slots = 0;
  count = 0;
  discs = 0;

  idAt(slot: number): number {
    return this.details[slot * D.Size + D.Id]!;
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
    this.details[this.slots * D.Size + D.Id] = id;
    this.count++;
    if (!(this.flags[this.slots]! & Is.Segment)) this.discs++;
    return this.slots++;
  }

  remove(slot: number): void {
    this.count--;
    if (!(this.flags[slot]! & Is.Segment)) this.discs--;
    this.flags[slot] = Is.Removed;
  }

  /** Repacks the arrays if they are full or mostly holes, and says so: slots change then. */
  repack(): boolean {
    const { motion, details, flags, count, slots } = this;
    if (slots < flags.length && slots < 2 * count + MIN_CAPACITY) return false;
    const kept = this.slotsWithout(0);
    const capacity = count + (count >> 1) + MIN_CAPACITY;
    this.motion = new Float64Array(capacity * M.Size);
    this.details = new Float64Array(capacity * D.Size);
    this.flags = new Uint8Array(capacity);
    this.slots = count;
    kept.forEach((from, to) => {
      // A body has as many details as numbers of motion.
      for (let field = 0; D.Size - field > 0; field++) {
        this.motion[motionAt(to) + field] = motion[motionAt(from) + field]!;
        this.details[motionAt(to) + field] = details[motionAt(from) + field]!;
      }
      this.flags[to] = flags[from]!;
    });
    return true;
  }

  /** Whether the groups of two bodies let them meet. */
  meet(a: number, b: number): boolean {
    const { details } = this;
    return (
      (details[a * D.Size + D.Group]! & details[b * D.Size + D.Mask]!) !== 0 &&
      (details[b * D.Size + D.Group]! & details[a * D.Size + D.Mask]!) !== 0
    );
  }
}

/** A body's x (`M.X`) or y (`M.Y`) at a time. */
export function coordinate(motion: Float64Array, slot: number, axis: number, time: number): number {
  const at = motionAt(slot);
  return motion[at + axis]! + motion[at + M.Vx + axis]! * (time - motion[at + M.Since]!);
}
