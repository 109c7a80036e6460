import { Heap } from './heap.js';

const EVENTS_A_DAY = 2;

/**
 * A priority queue of one event for each slot, in constant time for an even flow of events.
 *
 * Time is cut into days of about two events. Today's are in a heap, those of the year's other days
 * in unsorted lists, and later ones nowhere. Each new year fits the length of a day to the last
 * year's pace. A bad fit only fills the heap, so the order is always exact.
 */
export class Calendar {
  // The first year begins at once and is over in an instant, which gives the next one its pace.
  readonly #year = { start: Infinity, daysASecond: 1e30 };
  #today = 0;
  #events = 0;
  readonly #days: number;
  readonly #times: Float64Array;
  readonly #heap: Heap;
  /** Each day's slots form a ring with the day's own node, which is numbered after the slots. */
  readonly #next: Int32Array;
  readonly #previous: Int32Array;

  /** @param times when each slot's event is due; call `update` after a change */
  constructor(times: Float64Array, partners: Int32Array) {
    this.#days = 2 * times.length + 64;
    this.#events = 4 * this.#days;
    this.#times = times;
    this.#heap = new Heap(times, partners);
    this.#next = new Int32Array(times.length + this.#days);
    for (let node = 0; node < this.#next.length; node++) this.#next[node] = node;
    this.#previous = this.#next.slice();
  }

  update(slot: number): void {
    const next = this.#next;
    const previous = this.#previous;
    if (!this.#heap.remove(slot)) {
      next[previous[slot]!] = next[slot]!;
      previous[next[slot]!] = previous[slot]!;
    }
    const day = (this.#times[slot]! - this.#year.start) * this.#year.daysASecond;
    if (day < this.#today + 1) {
      this.#heap.add(slot);
    } else if (day < this.#days) {
      const head = this.#times.length + (day | 0);
      next[slot] = next[head]!;
      previous[slot] = head;
      previous[next[head]!] = slot;
      next[head] = slot;
    } else {
      next[slot] = slot;
      previous[slot] = slot;
    }
  }

  /** The slot whose event is the earliest, or -1. */
  first(): number {
    const heap = this.#heap;
    const next = this.#next;
    if (++this.#events > 4 * this.#days) this.#startYear();
    while (heap.first() < 0 && this.#year.start < Infinity) {
      if (++this.#today === this.#days) this.#startYear();
      const head = this.#times.length + this.#today;
      for (let slot = next[head]!; slot !== head; slot = next[slot]!) heap.add(slot);
      next[head] = head;
      this.#previous[head] = head;
    }
    return heap.first();
  }

  #startYear(): void {
    const times = this.#times;
    const year = this.#year;
    let start = Infinity;
    for (let slot = 0; slot < times.length; slot++) if (times[slot]! < start) start = times[slot]!;
    const pace = this.#events / EVENTS_A_DAY / (start - year.start);
    if (pace > 0 && pace < Infinity) year.daysASecond = pace;
    year.start = start;
    this.#today = 0;
    this.#events = 1;
    for (let slot = 0; slot < times.length; slot++) this.update(slot);
  }
}
