import { Heap } from './heap.js';

const EVENTS_A_DAY = 2;

/**
 * A priority queue with one event for each slot, in constant time for an even flow of events.
 *
 * Time is cut into days. Today's events are in a heap, those of the year's other days in unsorted
 * lists, and later ones nowhere. Each new year fits the length of a day to the last year's pace. A
 * bad fit only fills the heap, so the order is always exact.
 */
export class Calendar {
  /** When each slot's event is due. Call `update` after a change. */
  readonly times: Float64Array;
  readonly #heap: Heap;
  /** Next and previous in a ring, for each slot and then for each day. */
  readonly #links: Int32Array;
  readonly #days: number;
  #today = 0;
  #yearStart = Infinity;
  #daysASecond = 0.5;
  #eventsThisYear = 0;

  constructor(partners: Int32Array) {
    this.times = new Float64Array(partners.length).fill(Infinity);
    this.#heap = new Heap(this.times, partners);
    this.#days = 2 * partners.length + 64;
    this.#links = new Int32Array(2 * (partners.length + this.#days)).map((_, at) => at & ~1);
  }

  update(slot: number): void {
    const links = this.#links;
    const node = 2 * slot;
    if (!this.#heap.delete(slot)) {
      links[links[node + 1]!] = links[node]!;
      links[links[node]! + 1] = links[node + 1]!;
    }
    const day = (this.times[slot]! - this.#yearStart) * this.#daysASecond;
    if (day < this.#today + 1) {
      this.#heap.add(slot);
    } else if (day < this.#days) {
      const head = 2 * (this.times.length + (day | 0));
      const next = links[head]!;
      links[node] = next;
      links[node + 1] = head;
      links[next + 1] = links[head] = node;
    } else {
      links[node] = links[node + 1] = node;
    }
  }

  /** The slot whose event is the earliest, or -1. */
  first(): number {
    const heap = this.#heap;
    const links = this.#links;
    if (++this.#eventsThisYear > 2 * EVENTS_A_DAY * this.#days) this.#startYear();
    while (heap.size === 0) {
      if (this.#yearStart === Infinity) return -1;
      if (++this.#today === this.#days) {
        this.#startYear();
        continue;
      }
      const head = 2 * (this.times.length + this.#today);
      for (let node = links[head]!; node !== head; node = links[node]!) heap.add(node >> 1);
      links[head] = links[head + 1] = head;
    }
    return heap.slots[0]!;
  }

  #startYear(): void {
    const { times } = this;
    let start = Infinity;
    for (let slot = 0; slot < times.length; slot++) if (times[slot]! < start) start = times[slot]!;
    const pace = this.#eventsThisYear / EVENTS_A_DAY / (start - this.#yearStart);
    if (pace > 0 && pace < Infinity) this.#daysASecond = pace;
    this.#yearStart = start;
    this.#today = 0;
    this.#eventsThisYear = 1;
    for (let slot = 0; slot < times.length; slot++) this.update(slot);
  }
}
