/** A binary heap of slots, ordered by time and then by the pair of slots that will meet. */
export class Heap {
  #size = 0;
  readonly #slots: Int32Array;
  /** Where each slot is in the heap, plus one, or 0. */
  readonly #places: Int32Array;
  readonly #times: Float64Array;
  readonly #partners: Int32Array;

  constructor(times: Float64Array, partners: Int32Array) {
    this.#slots = new Int32Array(times.length);
    this.#places = new Int32Array(times.length);
    this.#times = times;
    this.#partners = partners;
  }

  /** The earliest slot, or -1. */
  first(): number {
    return this.#size > 0 ? this.#slots[0]! : -1;
  }

  add(slot: number): void {
    this.#rise(slot, this.#size++);
  }

  /** Takes a slot out, and says whether it was in. */
  remove(slot: number): boolean {
    const slots = this.#slots;
    let hole = this.#places[slot]! - 1;
    if (hole < 0) return false;
    this.#places[slot] = 0;
    const size = --this.#size;
    if (hole === size) return true;
    // The hole sinks to a leaf, and the last slot rises from there.
    for (let child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size) child += +this.#before(slots[child + 1]!, slots[child]!);
      this.#put(slots[child]!, hole);
      hole = child;
    }
    this.#rise(slots[size]!, hole);
    return true;
  }

  #rise(slot: number, hole: number): void {
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!this.#before(slot, this.#slots[parent]!)) break;
      this.#put(this.#slots[parent]!, hole);
      hole = parent;
    }
    this.#put(slot, hole);
  }

  #put(slot: number, place: number): void {
    this.#slots[place] = slot;
    this.#places[slot] = place + 1;
  }

  #before(a: number, b: number): boolean {
    const times = this.#times;
    return times[a] === times[b] ? this.#winsTie(a, b) : times[a]! < times[b]!;
  }

  #winsTie(a: number, b: number): boolean {
    const partners = this.#partners;
    const lowA = Math.min(a, partners[a]!);
    const lowB = Math.min(b, partners[b]!);
    return lowA === lowB ? a + partners[a]! < b + partners[b]! : lowA < lowB;
  }
}
