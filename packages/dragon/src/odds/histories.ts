import type { Work } from '../work.js';
import { Distribution } from './distribution.js';

/** Chances that one matchup remembers, to bound the memory. Past them, a pair gets its own copy. */
const MOST_REMEMBERED = 4_000_000;

/** What some blows did: the hit points afterwards, and each blow's chance to kill. */
interface Struck {
  hp: Distribution;
  deaths: number[];
}

/**
 * A creature that steps up after the same blow fares the same in whichever turn that is. So its hit
 * points are shared between pairs and never changed, and what follows from them is worked out once.
 * That makes six against six two to four times as quick.
 */
export class Histories {
  private readonly following = new Map<Distribution, (Struck | undefined)[]>();
  private room = MOST_REMEMBERED;

  constructor(
    unhurt: Distribution[],
    private readonly work: Work,
  ) {
    for (const hp of unhurt) this.following.set(hp, []);
  }

  /** What the numbered `event` does to these hit points, if they are shared. `deal` changes a copy. */
  after(
    hp: Distribution,
    event: number,
    deal: (copy: Distribution) => number[],
  ): Struck | undefined {
    const known = this.following.get(hp);
    if (!known || known[event]) return known?.[event];
    const copy = new Distribution(hp.max, this.work).add(hp, 1);
    const struck = { hp: copy, deaths: deal(copy) };
    this.room -= copy.chances.length + struck.deaths.length;
    if (this.room > 0) {
      known[event] = struck;
      this.following.set(copy, []);
    }
    return struck;
  }
}
