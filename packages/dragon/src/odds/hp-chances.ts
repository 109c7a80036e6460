import { type Dice, isPlain, plainFaces } from '../rolls/dice.js';
import type { Work } from '../work.js';
import { type Damage, STEPS_PER_ENTRY } from './damage.js';
import { loseByTable, PADDING } from './lose-by-table.js';
import { loseEvenly } from './lose-evenly.js';
import { addRoll, convolve } from './roll-chances.js';
import { zeros } from './zeros.js';

/** Steps that any change costs, however few chances it touches. */
const STEPS_PER_CALL = 10;
/** Steps that it costs to add or to weigh one chance. */
const STEPS_PER_PRODUCT = 1 / 3;

/** The most hit points that a roll gives. */
export const mostHp = ({ max }: Dice): number => Math.max(1, max) | 0;

/** Whether the roll is its highest result less some plain dice. */
const isPlainHp = ({ min, terms }: Dice) => min >= 1 && terms.every(isPlain);

/** The chance of being alive with each number of hit points. It changes in place, for speed. */
export class HpChances {
  /** The chance of being alive at all. */
  total = 0;
  /** By hit points. Zero outside `low` to `high`. */
  private readonly chances: number[];
  private low: number;
  private high = 0;

  /** Starts with no chance of any. */
  constructor(
    readonly maxHp: number,
    private readonly work: Work,
  ) {
    work.spend(maxHp * STEPS_PER_PRODUCT);
    this.chances = zeros(maxHp + 1 + PADDING);
    this.low = this.chances.length;
  }

  /** The chances of a roll for hit points. */
  static rolled(dice: Dice, work: Work): HpChances {
    const hp = new HpChances(mostHp(dice), work);
    hp.low = hp.high = hp.maxHp;
    if (isPlainHp(dice)) {
      hp.chances[hp.maxHp] = 1;
      hp.loseDice(plainFaces(dice), 0);
    } else {
      addRoll(hp.chances, dice, 1, 1, work);
      hp.low = Math.max(1, dice.min) | 0;
    }
    hp.total = 1;
    return hp;
  }

  /** Adds `weight` times the other's chances. */
  add(other: HpChances, weight: number): void {
    const { chances } = this;
    const { chances: added, low, high } = other;
    if (low > high) return;
    this.work.spend(STEPS_PER_CALL + (high - low) * STEPS_PER_PRODUCT);
    // Four at a time saves checks of the index, and the padding takes the excess.
    for (let hp = low; hp <= high; hp += 4) {
      chances[hp]! += weight * added[hp]!;
      chances[hp + 1]! += weight * added[hp + 1]!;
      chances[hp + 2]! += weight * added[hp + 2]!;
      chances[hp + 3]! += weight * added[hp + 3]!;
    }
    this.low = Math.min(this.low, low);
    this.high = Math.max(this.high, high);
    this.total += weight * other.total;
  }

  /** The sum of each chance times the table's entry for those hit points. */
  weigh(table: number[]): number {
    const { chances, low } = this;
    const high = Math.min(this.high, table.length - 1);
    this.work.spend(STEPS_PER_CALL + Math.max(0, high - low) * STEPS_PER_PRODUCT);
    // Two sums, because each addition to one must wait for the one before.
    let even = 0;
    let odd = 0;
    let hp = low;
    for (; hp < high; hp += 2) {
      even += chances[hp]! * table[hp]!;
      odd += chances[hp + 1]! * table[hp + 1]!;
    }
    return even + odd + (hp === high ? chances[hp]! * table[hp]! : 0);
  }

  /** The chances with a further creature's hit points added. */
  plusRoll(dice: Dice): HpChances {
    const { work, low, high } = this;
    const max = mostHp(dice);
    const sum = new HpChances(this.maxHp + max, work);
    if (this.total === 0) return sum;
    sum.high = high + max;
    if (isPlainHp(dice)) {
      for (let hp = low; hp <= high; hp++) sum.chances[hp + max] = this.chances[hp]!;
      sum.low = low + max;
      sum.loseDice(plainFaces(dice), 0);
    } else {
      const sums = convolve(this.toArray(), HpChances.rolled(dice, work).toArray(), work);
      sums.forEach((chance, hp) => (sum.chances[hp] = chance));
      sum.low = low;
      sum.total = this.total;
    }
    return sum;
  }

  /** Takes a blow, and returns the chance of dying of it. */
  take(damage: Damage): number {
    if (this.low > this.high) return 0;
    const killed = this.weigh(damage.atLeast);
    if (damage.shape === 'dice') this.loseDice(damage.faces, damage.least);
    else if (damage.shape === 'range') this.loseRangeOrNothing(damage);
    else this.lose(damage.chances);
    return killed;
  }

  /** Loses each amount with the chance that the table has at that index. */
  lose(table: number[]): void {
    const { low, high } = this;
    if (low > high) return;
    this.low = Math.max(1, low - table.length + 1);
    const entries = Math.min(table.length, high - low + 1);
    this.work.spend((high - this.low) * (1 + entries * STEPS_PER_ENTRY));
    this.total = loseByTable(this.chances, this.low, low, high, table);
  }

  /** Forgets as much of each end as is too unlikely to matter, which keeps later blows cheap. */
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
    return this.total === 0 ? [] : this.chances.slice(0, this.high + 1);
  }

  /** Loses `least` hit points, and 0 to `faces - 1` more for each die. */
  private loseDice(faces: readonly number[], least: number): void {
    const first = faces[0] ?? 1;
    this.loseEvenly(least, first, 1 / first);
    for (let i = 1; i < faces.length; i++) this.loseEvenly(0, faces[i]!, 1 / faces[i]!);
  }

  /** Loses each of `count` amounts from `least` up with the chance `each`. */
  private loseEvenly(least: number, count: number, each: number): void {
    const { chances, high } = this;
    const low = Math.max(1, this.low - least - count + 1);
    this.work.spend(high - low);
    this.total = loseEvenly(chances, low, high, least, count, each);
    for (let hp = Math.max(low, high - least + 1); hp <= high; hp++) chances[hp] = 0;
    this.low = low;
    this.high = high - least;
  }

  private loseRangeOrNothing({ leastHarm, most, chances: table }: Damage): void {
    const { chances, low, high, total } = this;
    const unharmed = table[0]!;
    this.work.spend(high - low);
    const before = chances.slice(low, high + 1);
    this.loseEvenly(leastHarm, most - leastHarm + 1, table[most]!);
    for (let hp = low; hp <= high; hp++) chances[hp]! += unharmed * before[hp - low]!;
    this.high = high;
    this.total += unharmed * total;
  }
}
