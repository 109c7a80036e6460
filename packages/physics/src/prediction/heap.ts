/** A binary heap of slots, ordered by time and then by the pair of slots that will meet. */
export function createHeap(times: Float64Array, partners: Int32Array) {
  const slots = new Int32Array(times.length);
  /** Where each slot is in the heap, plus one, or 0. */
  const places = new Int32Array(times.length);
  let size = 0;

  function winsTie(a: number, b: number): boolean {
    const lowA = a < partners[a]! ? a : partners[a]!;
    const lowB = b < partners[b]! ? b : partners[b]!;
    return lowA === lowB ? a + partners[a]! < b + partners[b]! : lowA < lowB;
  }

  function before(a: number, b: number): boolean {
    return times[a] === times[b] ? winsTie(a, b) : times[a]! < times[b]!;
  }

  function put(slot: number, place: number): void {
    slots[place] = slot;
    places[slot] = place + 1;
  }

  function rise(slot: number, hole: number): void {
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!before(slot, slots[parent]!)) break;
      put(slots[parent]!, hole);
      hole = parent;
    }
    put(slot, hole);
  }

  return {
    /** The earliest slot, or -1. */
    first: () => (size > 0 ? slots[0]! : -1),
    add: (slot: number) => rise(slot, size++),
    /** Takes a slot out, and says whether it was in. */
    remove(slot: number): boolean {
      let hole = places[slot]! - 1;
      if (hole < 0) return false;
      places[slot] = 0;
      if (hole === --size) return true;
      // The hole sinks to a leaf, and the last slot rises from there.
      for (let child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size) child += +before(slots[child + 1]!, slots[child]!);
        put(slots[child]!, hole);
        hole = child;
      }
      rise(slots[size]!, hole);
      return true;
    },
  };
}
