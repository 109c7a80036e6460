import type { Work } from '../work.js';
import { convolve } from './convolve.js';
import { loseByTable, PADDING } from './lose-by-table.js';
import { loseEvenly } from './lose-evenly.js';
import { zeros } from './zeros.js';

/** Steps that any change costs, however few chances it touches. */
const STEPS_PER_CALL = 10;
/** Steps that it costs to add or to weigh one chance. */
const STEPS_PER_PRODUCT = 1 / 3;
/** An entry of a table costs this share of what a pass over the chances does. */
export const STEPS_PER_ENTRY = 1 / 6;

/**
 * The chance of each whole number from 0 to `max`: of a roll, of damage or of hit points. It changes
 * in place, for speed. What a loss takes below 1 is dropped, so that for hit points `total` is the
 * chance of being alive.
 */
export class Distribution {
  total = 0;
  /** Zero outside `low` to `high`. */
  readonly chances: number[];
  low: number;
  high = 0;

  /** Starts with no chance of any number. */
  constructor(
    readonly max: number,
    private readonly work: Work,
  ) {
    work.spend(STEPS_PER_CALL + max * STEPS_PER_PRODUCT);
    this.chances = zeros(max + 1 + PADDING);
    this.low = this.chances.length;
  }

  addAt(value: number, chance: number): this {
    this.chances[value]! += chance;
    // `| 0` keeps these as integers in the engine. As doubles, they slow every loop by a third.
    this.low = Math.min(this.low, value) | 0;
    this.high = Math.max(this.high, value) | 0;
    this.total += chance;
    return this;
  }

  /** Adds `weight` times the other's chances. */
  add(other: Distribution, weight: number): this {
    const { chances } = this;
    const { chances: added, low, high } = other;
    if (low > high) return this;
    this.work.spend(STEPS_PER_CALL + (high - low) * STEPS_PER_PRODUCT);
    // Four at a time saves checks of the index, and the padding takes the excess.
    for (let value = low; value <= high; value += 4) {
      chances[value]! += weight * added[value]!;
      chances[value + 1]! += weight * added[value + 1]!;
      chances[value + 2]! += weight * added[value + 2]!;
      chances[value + 3]! += weight * added[value + 3]!;
    }
    this.low = Math.min(this.low, low);
    this.high = Math.max(this.high, high);
    this.total += weight * other.total;
    return this;
  }

  /** The sum of each chance times the table's entry for that number. */
  weigh(table: number[]): number {
    const { chances, low } = this;
    const high = Math.min(this.high, table.length - 1);
    this.work.spend(STEPS_PER_CALL + Math.max(0, high - low) * STEPS_PER_PRODUCT);
    // Two sums, because each addition to one must wait for the one before.
    let even = 0;
    let odd = 0;
    let value = low;
    for (; value < high; value += 2) {
      even += chances[value]! * table[value]!;
      odd += chances[value + 1]! * table[value + 1]!;
    }
    return even + odd + (value === high ? chances[value]! * table[value]! : 0);
  }

  /** The distribution of the sum of this number and an independent one, as far as `max`. */
  plus(other: Distribution, max = this.max + other.max): Distribution {
    const sum = new Distribution(max, this.work);
    convolve(this.toArray(), other.toArray(), this.work, max + 1).forEach((chance, value) => {
      if (chance > 0) sum.addAt(value, chance);
    });
    return sum;
  }

  /** The distribution of this number with a fixed amount added. */
  shifted(amount: number): Distribution {
    const sum = new Distribution(this.max + amount, this.work);
    for (let value = this.low; value <= this.high; value++) {
      sum.addAt(value + amount, this.chances[value]!);
    }
    return sum;
  }

  /** Loses an independent amount. */
  lose(amount: Distribution): void {
    const { low, high } = this;
    if (low > high) return;
    this.low = Math.max(1, low - amount.high);
    const entries = Math.min(amount.high, high - low) + 1;
    this.work.spend((high - this.low) * (1 + entries * STEPS_PER_ENTRY));
    this.total = loseByTable(this.chances, this.low, low, high, amount.chances, amount.high);
  }

  /** Loses `least`, and 0 to `faces - 1` more for each die, in one pass a die however wide it is. */
  loseDice(faces: readonly number[], least: number): this {
    const first = faces[0] ?? 1;
    this.loseEvenly(least, first, 1 / first);
    for (let i = 1; i < faces.length; i++) this.loseEvenly(0, faces[i]!, 1 / faces[i]!);
    return this;
  }

  /** Loses an amount that is either nothing, or from `least` up with equal chances, in two passes. */
  loseRangeOrNothing(amount: Distribution, least: number): void {
    const { chances, low, high, total } = this;
    const nothing = amount.chances[0]!;
    this.work.spend(high - low);
    const before = chances.slice(low, high + 1);
    this.loseEvenly(least, amount.high - least + 1, amount.chances[amount.high]!);
    for (let value = low; value <= high; value++) chances[value]! += nothing * before[value - low]!;
    this.high = high;
    this.total += nothing * total;
  }

  /** Forgets as much of each end as is too unlikely to matter, which keeps later losses cheap. */
  trim(negligible: number): void {
    const { chances } = this;
    let { low, high } = this;
    for (let sum = 0; low <= high && (sum += chances[low]!) < negligible;) chances[low++] = 0;
    for (let sum = 0; low <= high && (sum += chances[high]!) < negligible;) chances[high--] = 0;
    this.low = low;
    this.high = high;
    if (low > high) this.total = 0;
  }

  /** The chances as a list that ends at the last possible number. */
  toArray(): number[] {
    let length = this.high + 1;
    while (this.chances[length - 1] === 0) length--;
    return this.chances.slice(0, Math.max(0, length));
  }

  /** Loses each of `count` amounts from `least` up with the chance `each`. */
  private loseEvenly(least: number, count: number, each: number): void {
    const { chances, high } = this;
    const low = Math.max(1, this.low - least - count + 1);
    this.work.spend(high - low);
    this.total = loseEvenly(chances, low, high, least, count, each);
    for (let value = Math.max(low, high - least + 1); value <= high; value++) chances[value] = 0;
    this.low = low;
    this.high = high - least;
  }
}
