import type { Work } from '../work.js';
import { type Blow, take } from './blows.js';
import { Distribution } from './distribution.js';
import type { IncomingBlows } from './incoming.js';
import { zeros } from './zeros.js';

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

  /** What a whole phase does to these hit points, if they are shared. */
  afterPhase(hp: Distribution, incoming: IncomingBlows, negligible: number): Struck | undefined {
    const { length } = incoming.all;
    return this.after(hp, length, (copy) => incoming.strike(copy, negligible, zeros(length)));
  }

  /** The same for one blow, which has this index in its phase. */
  afterBlow(hp: Distribution, blow: Blow, index: number): Struck | undefined {
    return this.after(hp, index, (copy) => [take(copy, blow)]);
  }

  private after(hp: Distribution, event: number, deal: (copy: Distribution) => number[]) {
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
