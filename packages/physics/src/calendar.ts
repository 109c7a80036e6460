import { createHeap } from './heap.js';

/**
 * A priority queue of one event for each slot, in constant time for an even flow of events.
 *
 * Time is cut into days of about two events. Today's are in a heap, those of the year's other days
 * in unsorted lists, and later ones nowhere. Each new year fits the length of a day to the last
 * year's pace. A bad fit only fills the heap, so the order is always exact.
 *
 * @param times when each slot's event is due; call `update` after a change
 * @param prefetch is shown each day's slots ahead of their turn, and the days are longer for it
 */
export function createCalendar(
  times: Float64Array,
  partners: Int32Array,
  prefetch?: (slot: number) => void,
) {
  const slots = times.length;
  const days = 2 * slots + 64;
  const heap = createHeap(times, partners);
  /** Next and previous in a ring, for each slot and then for each day. */
  const links = new Int32Array(2 * (slots + days)).map((_, at) => at & ~1);
  // Fractions live in fields, because a variable would allocate each new one.
  // The first year begins at once and is over in an instant, which gives the next one its pace.
  const year = { start: Infinity, daysASecond: 1e30 };
  let today = 0;
  let events = 4 * days;

  function update(slot: number): void {
    const node = 2 * slot;
    if (!heap.remove(slot)) {
      links[links[node + 1]!] = links[node]!;
      links[links[node]! + 1] = links[node + 1]!;
    }
    const day = (times[slot]! - year.start) * year.daysASecond;
    if (day < today + 1) {
      heap.add(slot);
    } else if (day < days) {
      const head = 2 * (slots + (day | 0));
      links[(links[node] = links[head]!) + 1] = node;
      links[(links[node + 1] = head)] = node;
    } else {
      links[node] = links[node + 1] = node;
    }
  }

  function startYear(): void {
    let start = Infinity;
    for (let slot = 0; slot < slots; slot++) if (times[slot]! < start) start = times[slot]!;
    const pace = events / (prefetch ? 16 : 2) / (start - year.start);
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
      const head = 2 * (slots + today);
      if (prefetch)
        for (let node = links[head]!; node !== head; node = links[node]!) prefetch(node >> 1);
      for (let node = links[head]!; node !== head; node = links[node]!) heap.add(node >> 1);
      links[head] = links[head + 1] = head;
    }
    return heap.first();
  }

  return { update, first };
}
