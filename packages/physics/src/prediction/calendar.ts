import { createHeap } from './heap.js';

const EVENTS_A_DAY = 2;

/**
 * A priority queue of one event for each slot, in constant time for an even flow of events.
 *
 * Time is cut into days of about two events. Today's are in a heap, those of the year's other days
 * in unsorted lists, and later ones nowhere. Each new year fits the length of a day to the last
 * year's pace. A bad fit only fills the heap, so the order is always exact.
 *
 * @param times when each slot's event is due; call `update` after a change
 */
export function createCalendar(times: Float64Array, partners: Int32Array) {
  const slots = times.length;
  const days = 2 * slots + 64;
  const heap = createHeap(times, partners);
  /** Each day's slots form a ring with the day's own node, which is numbered after the slots. */
  const next = new Int32Array(slots + days).map((_, node) => node);
  const previous = next.slice();
  // Fractions live in fields, because a variable would allocate each new one.
  // The first year begins at once and is over in an instant, which gives the next one its pace.
  const year = { start: Infinity, daysASecond: 1e30 };
  let today = 0;
  let events = 4 * days;

  function update(slot: number): void {
    if (!heap.remove(slot)) {
      next[previous[slot]!] = next[slot]!;
      previous[next[slot]!] = previous[slot]!;
    }
    const day = (times[slot]! - year.start) * year.daysASecond;
    if (day < today + 1) {
      heap.add(slot);
    } else if (day < days) {
      const head = slots + (day | 0);
      next[slot] = next[head]!;
      previous[slot] = head;
      previous[next[head]!] = slot;
      next[head] = slot;
    } else {
      next[slot] = slot;
      previous[slot] = slot;
    }
  }

  function startYear(): void {
    let start = Infinity;
    for (let slot = 0; slot < slots; slot++) if (times[slot]! < start) start = times[slot]!;
    const pace = events / EVENTS_A_DAY / (start - year.start);
    if (pace > 0 && pace < Infinity) year.daysASecond = pace;
    year.start = start;
    today = 0;
    events = 1;
    for (let slot = 0; slot < slots; slot++) update(slot);
  }

  /** The slot whose event is the earliest, or -1. */
  function first(): number {
    if (++events > 4 * days) startYear();
    while (heap.first() < 0 && year.start < Infinity) {
      if (++today === days) startYear();
      const head = slots + today;
      for (let slot = next[head]!; slot !== head; slot = next[slot]!) heap.add(slot);
      next[head] = head;
      previous[head] = head;
    }
    return heap.first();
  }

  return { update, first };
}
