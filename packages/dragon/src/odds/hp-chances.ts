import type { Dice } from '../dice.js';
import type { Blow } from './blow.js';
import { windowSums } from './window-sums.js';

/** The chance of being alive with each number of hit points. It changes in place, for speed. */
export class HpChances {
  /** By hit points. Zero outside `low` to `high`. */
  readonly chances: Float64Array;
  /** The chance of being alive at all. */
  total = 0;
  private low: number;
  private high = 0;

  /** Starts with no chance of any. */
  constructor(maxHp: number) {
    this.chances = new Float64Array(maxHp + 1);
    this.low = maxHp + 1;
  }

  /** The chances of a roll that is at least 1. */
  static rolled({ max, sides }: Dice): HpChances {
    const hp = new HpChances(max);
    hp.chances[max] = hp.total = 1;
    hp.low = hp.high = max;
    hp.loseDice(sides);
    return hp;
  }

  /** Adds `weight` times the other's chances, moved up by `bonus` hit points. */
  add(other: HpChances, weight: number, bonus = 0): void {
    const { chances } = this;
    const { chances: added, low, high } = other;
    for (let hp = low; hp <= high; hp++) chances[hp + bonus]! += weight * added[hp]!;
    this.low = Math.min(this.low, low + bonus);
    this.high = Math.max(this.high, high + bonus);
    this.total += weight * other.total;
  }

  /** Loses 0 to `faces - 1` hit points for each die. */
  loseDice(sides: readonly number[]): void {
    for (const faces of sides) this.loseEvenly(0, faces, 1 / faces, 0);
  }

  /** Takes a blow, and returns the chance of dying of it. */
  take(blow: Blow): number {
    const { chances } = this;
    const { least, most, atLeast, sides } = blow;
    const reach = Math.min(this.high, most);
    let killed = 0;
    for (let hp = this.low; hp <= reach; hp++) {
      killed += chances[hp]! * atLeast[Math.max(0, hp - least)]!;
    }
    if (blow.shape === 'dice') {
      const faces = sides[0] ?? 1;
      this.loseEvenly(least, faces, 1 / faces, 0);
      this.loseDice(sides.slice(1));
    } else if (blow.shape === 'cut-range') {
      this.loseEvenly(1, most, blow.chances[1]!, blow.chances[0]!);
    } else {
      this.loseByTable(blow.chances);
    }
    return killed;
  }

  /** Forgets the ends that are too unlikely to matter, which keeps later blows cheap. */
  trim(negligible: number): void {
    const { chances } = this;
    while (this.low <= this.high && chances[this.low]! < negligible) chances[this.low++] = 0;
    while (this.low <= this.high && chances[this.high]! < negligible) chances[this.high--] = 0;
  }

  /** The chances as a plain list that ends at the last possible number. */
  toArray(): number[] {
    const list: number[] = [];
    for (let hp = 0; hp <= this.high; hp++) list.push(this.chances[hp]!);
    while (list.at(-1) === 0) list.pop();
    return list;
  }

  /** Loses each of `count` amounts from `least` up with the chance `each`, or else nothing. */
  private loseEvenly(least: number, count: number, each: number, unharmed: number): void {
    const { chances, high } = this;
    const low = Math.max(1, this.low - least - count + 1);
    const sums = windowSums(chances, low + least, high, count);
    let total = 0;
    let hp = low;
    for (; hp <= high - least; hp++) {
      total += chances[hp] = unharmed * chances[hp]! + each * sums[hp + least]!;
    }
    for (; hp <= high; hp++) total += chances[hp]! *= unharmed;
    this.low = low;
    this.total = total;
  }

  /** Loses each amount with the chance that the table has at that index. */
  private loseByTable(table: Float64Array): void {
    const { chances, high } = this;
    this.low = Math.max(1, this.low - table.length + 1);
    this.total = 0;
    for (let hp = this.low; hp <= high; hp++) {
      const most = Math.min(table.length - 1, high - hp);
      let sum = 0;
      for (let lost = 0; lost <= most; lost++) sum += table[lost]! * chances[hp + lost]!;
      this.total += chances[hp] = sum;
    }
  }
}
