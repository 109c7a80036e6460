import type { Side } from '../lineup.js';
import type { Work } from '../work.js';
import { type Damage, passesOf, STEPS_PER_ENTRY } from './damage.js';
import type { HpChances } from './hp-chances.js';
import { convolve } from './roll-chances.js';
import { zeros } from './zeros.js';

/** A volley as its target meets it. */
export class Barrage {
  /** After {@link strike}: the chance that each blow was the fatal one. */
  readonly deaths: number[];
  private joined?: {
    /** The chance of each damage in all. */
    table: number[];
    /** For each blow: by hit points before the volley, the chance that it is the fatal one. */
    fatal: number[][];
  };

  constructor(
    readonly target: Side,
    /** A blow that cannot harm is `undefined`. */
    readonly blows: (Damage | undefined)[],
  ) {
    this.deaths = zeros(blows.length);
  }

  /** Prepares to deal the blows as one, if that is less work than dealing each. */
  join(maxHp: number, work: Work): void {
    const harmful = this.blows.filter((blow) => blow !== undefined);
    const most = harmful.reduce((sum, blow) => sum + blow.most, 0);
    const apart = harmful.reduce((sum, blow) => sum + passesOf(blow, maxHp), 0);
    if (harmful.length < 2 || 1 + Math.min(most, maxHp / 2) * STEPS_PER_ENTRY > apart) return;

    let table = zeros(1).fill(1);
    const fatal = this.blows.map((blow) => {
      if (!blow) return zeros(0);
      const length = Math.min(table.length + blow.most, maxHp + 1);
      // The target must still have a hit point when the blow comes.
      const kills = convolve(table, blow.atLeast.slice().fill(0, 0, 1), work, length);
      table = convolve(table, blow.chances, work, length);
      return kills;
    });
    this.joined = { table, fatal };
  }

  /** Deals the blows from the given one on, and returns the chance that any of them is fatal. */
  strike(hp: HpChances, from: number): number {
    const { blows, deaths } = this;
    const joined = from === 0 ? this.joined : undefined;
    let total = 0;
    for (let index = 0; index < blows.length; index++) {
      const blow = blows[index];
      if (!blow || index < from) deaths[index] = 0;
      else deaths[index] = joined ? hp.weigh(joined.fatal[index]!) : hp.take(blow);
      total += deaths[index]!;
    }
    if (joined) hp.lose(joined.table);
    return total;
  }
}
