import type { Work } from '../work.js';
import { type Blow, passesOf, take } from './blows.js';
import { convolve } from './convolve.js';
import { Distribution, STEPS_PER_ENTRY } from './distribution.js';

/** The blows of one phase of a turn, as the creature in front meets them. */
export class IncomingBlows {
  private joined?: {
    damage: Distribution;
    /** For each blow: by hit points before the phase, the chance that it is the fatal one. */
    fatal: number[][];
  };

  constructor(
    /** Those of all the enemies, dead or alive. A blow that cannot harm is `undefined`. */
    readonly all: readonly (Blow | undefined)[],
    /** The index of the first blow by a living enemy. */
    readonly start: number,
  ) {}

  /** Prepares to deal the blows as one, if that is less work than dealing each. */
  join(maxHp: number, work: Work): void {
    const harmful = this.all.slice(this.start).filter((blow) => blow !== undefined);
    const most = harmful.reduce((sum, blow) => sum + blow.damage.max, 0);
    const apart = harmful.reduce((sum, blow) => sum + passesOf(blow, maxHp), 0);
    if (harmful.length < 2 || 1 + Math.min(most, maxHp / 2) * STEPS_PER_ENTRY > apart) return;

    let damage = new Distribution(0, work).addAt(0, 1);
    const fatal = this.all.map((blow, index) => {
      if (!blow || index < this.start) return [];
      const max = Math.min(damage.max + blow.damage.max, maxHp);
      const kills = convolve(damage.toArray(), blow.kills, work, max + 1);
      damage = damage.plus(blow.damage, max);
      return kills;
    });
    this.joined = { damage, fatal };
  }

  /** Deals the blows of the living. It gives `deaths`, filled with each one's chance to kill. */
  strike(hp: Distribution, negligible: number, deaths: number[]): number[] {
    const { all, joined } = this;
    for (let index = this.start; index < all.length; index++) {
      const blow = all[index];
      if (!blow) deaths[index] = 0;
      else deaths[index] = joined ? hp.weigh(joined.fatal[index]!) : take(hp, blow);
    }
    if (joined) hp.lose(joined.damage);
    hp.trim(negligible);
    return deaths;
  }
}
