import type { Work } from '../work.js';
import { HpChances } from './hp-chances.js';

/** Steps charged for each chance that waits for a later stage, so that the limit bounds memory. */
const STEPS_PER_KEPT_CHANCE = 20;
/** Steps that it takes to find a cohort among many. */
const STEPS_PER_SEARCH = 60;

/** The fights of a wave in which its stage began in the same turn. */
export interface Cohort {
  /** The turn that they have come to. */
  turn: number;
  /** The hit points of the one who stood in front already. */
  veteran: HpChances;
}

/** The fights in which a stage began with a death by the same blow of a turn. */
export class Wave {
  readonly cohorts: Cohort[] = [];
  private readonly byTurn: (HpChances | undefined)[] = [];

  constructor(
    /** The volley in which it happened. Its target is the newcomer's side. */
    readonly volley: number,
    /** The blow of that volley which comes next. */
    readonly blow: number,
  ) {}

  /** Adds the fights in which that happens, with the given chance, in front of `survivor`. */
  add(turn: number, survivor: HpChances, chance: number, work: Work): void {
    work.spend(STEPS_PER_SEARCH);
    let veteran = this.byTurn[turn];
    if (!veteran) {
      work.spend(survivor.maxHp * STEPS_PER_KEPT_CHANCE);
      veteran = new HpChances(survivor.maxHp, work);
      this.byTurn[turn] = veteran;
      this.cohorts.push({ turn, veteran });
    }
    veteran.add(survivor, chance);
  }
}
