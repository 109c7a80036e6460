import type { Dice } from '../dice.js';
import type { Blow } from './blow.js';
import { loseEvenly } from './lose-evenly.js';
import { zeros } from './zeros.js';

/** The chance of being alive with each number of hit points. It changes in place, for speed. */
export class HpChances {
  /** By hit points. Zero outside `low` to `high`. */
  readonly chances: number[];
  /** The chance of being alive at all. */
  total = 0;
  private low: number;
  private high = 0;

  /** Starts with no chance of any. */
  constructor(maxHp: number) {
    this.chances = zeros(maxHp + 1);
    this.low = this.chances.length;
  }

  /** The chances of a roll that is at least 1. */
  static rolled({ max, sides }: Dice): HpChances {
    const hp = new HpChances(max);
    hp.chances[max] = 1;
    hp.low = hp.high = max | 0;
    hp.loseDice(sides);
    return hp;
  }

  /** Adds `weight` times the other's chances. */
  add(other: HpChances, weight: number): void {
    const { chances } = this;
    const { chances: added, low, high } = other;
    if (low > high) return;
    for (let hp = low; hp <= high; hp++) chances[hp]! += weight * added[hp]!;
    this.low = Math.min(this.low, low);
    this.high = Math.max(this.high, high);
    this.total += weight * other.total;
  }

  /** The chances with a further roll added. */
  plusRoll({ max, sides }: Dice): HpChances {
    const sum = new HpChances(this.chances.length - 1 + max);
    if (this.total === 0) return sum;
    for (let hp = this.low; hp <= this.high; hp++) sum.chances[hp + max] = this.chances[hp]!;
    sum.low = this.low + max;
    sum.high = this.high + max;
    sum.loseDice(sides);
    return sum;
  }

  /** Takes a blow, and returns the chance of dying of it. */
  take(blow: Blow): number {
    const { chances } = this;
    const { least, most, atLeast, sides } = blow;
    const reach = Math.min(this.high, most);
    let killed = 0;
    for (let hp = this.low; hp <= reach; hp++) {
      killed += chances[hp]! * (hp > least ? atLeast[hp - least]! : 1);
    }
    if (blow.shape === 'dice') {
      this.loseDice(sides, least);
    } else if (blow.shape === 'cut-range') {
      this.loseOrNot(most, blow.chances[1]!, blow.chances[0]!);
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

  /** The chances as a list that ends at the last possible number. */
  toArray(): number[] {
    return this.total === 0 ? [] : this.chances.slice(0, this.high + 1);
  }

  /** Loses `least` hit points, and 0 to `faces - 1` more for each die. */
  private loseDice(sides: readonly number[], least = 0): void {
    const faces = sides[0] ?? 1;
    this.loseEvenly(least, faces, 1 / faces);
    for (let i = 1; i < sides.length; i++) this.loseEvenly(0, sides[i]!, 1 / sides[i]!);
  }

  /** Loses each of `count` amounts from `least` up with the chance `each`. */
  private loseEvenly(least: number, count: number, each: number): void {
    const { chances, high } = this;
    const low = Math.max(1, this.low - least - count + 1);
    this.total = loseEvenly(chances, low, high, least, count, each);
    for (let hp = Math.max(low, high - least + 1); hp <= high; hp++) chances[hp] = 0;
    this.low = low;
    this.high = high - least;
  }

  /** Loses 1 to `most` with the chance `each`, or else nothing. */
  private loseOrNot(most: number, each: number, unharmed: number): void {
    const { chances, low, high, total } = this;
    const before = chances.slice(low, high + 1);
    this.loseEvenly(1, most, each);
    for (let hp = low; hp <= high; hp++) chances[hp]! += unharmed * before[hp - low]!;
    this.high = high;
    this.total += unharmed * total;
  }

  /** Loses each amount with the chance that the table has at that index. */
  private loseByTable(table: number[]): void {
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
