import type { Work } from '../work.js';
import { Distribution } from './distribution.js';

/** Steps charged for each chance that waits for a later matchup, so that the limit bounds memory. */
const STEPS_PER_KEPT_CHANCE = 20;
/** What an empty distribution takes, counted in chances. */
const OVERHEAD = 10;

/** By the fatal blow, the hit points of the enemy in front when a creature died. */
export type Survivors = (Distribution | undefined)[];

/** The deaths in one turn by which fights came to a matchup. */
export interface Deaths {
  /** In the first phase, by the first member of the stricken side who still strikes back. */
  early: (Survivors | undefined)[];
  /** In the second phase. */
  late: Survivors;
}

/** The fights that earlier matchups have sent to a later one. */
export class Arrivals {
  firstTurn = Infinity;
  readonly byTurn: (Deaths | undefined)[] = [];

  constructor(private readonly work: Work) {}

  inTurn(turn: number): Deaths {
    this.firstTurn = Math.min(this.firstTurn, turn);
    return (this.byTurn[turn] ??= { early: [], late: [] });
  }

  /** Adds the fights in which `blow` kills, with the given chance, in front of `survivor`. */
  add(survivors: Survivors, blow: number, survivor: Distribution, chance: number): void {
    if (!survivors[blow]) {
      this.work.spend((survivor.max + OVERHEAD) * STEPS_PER_KEPT_CHANCE);
      survivors[blow] = new Distribution(survivor.max, this.work);
    }
    survivors[blow].add(survivor, chance);
  }
}
