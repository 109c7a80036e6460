import { DragonError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { passesOf } from './blow.js';
import { horizon } from './horizon.js';
import type { Stages } from './stages.js';

/** Steps that a blow costs however few hit points there are. */
const STEPS_PER_BLOW = 50;
/** Steps charged for each chance that is kept, so that the limit on steps bounds memory too. */
const STEPS_PER_KEPT_CHANCE = 100;

/** Upper bounds on what {@link followFight} will do. */
function costOf({ dragonHp, list, negligible }: Stages): { rounds: number; steps: number } {
  let steps = 0;
  let rounds = 0;
  // The first and the last turn in which the stage can begin.
  let earliest = 0;
  let latest = 0;
  for (const [index, { heroHp, blow, volley }] of list.entries()) {
    const dragonLasts = horizon(volley, dragonHp.max, negligible);
    const heroLasts = horizon([blow], heroHp.max, negligible);
    const turns = Math.min(heroLasts, dragonLasts);
    const cohorts = latest - earliest + 1;
    const passes = volley.reduce((sum, heroBlow) => sum + passesOf(heroBlow, dragonHp.max), 1);
    steps += cohorts * turns * passes * (dragonHp.max + STEPS_PER_BLOW);
    steps += cohorts * dragonHp.max * STEPS_PER_KEPT_CHANCE * Math.sign(index);
    steps += turns * (passesOf(blow, heroHp.max) + 1) * (heroHp.max + STEPS_PER_BLOW);
    earliest += Math.ceil(heroHp.min / blow.most);
    // These heroes have struck since the first turn, so the dragon cannot outlast their volleys.
    latest = Math.min(latest + heroLasts, dragonLasts);
    rounds = Math.max(rounds, latest);
    if (earliest > latest) break;
  }
  return { rounds, steps };
}

/** Refuses a fight that may go on past the limit on turns, and gives the steps of its odds. */
export function refuseLongFight(stages: Stages): number {
  const { rounds, steps } = costOf(stages);
  if (rounds > LIMITS.rounds) {
    throw new DragonError(
      'limit-exceeded',
      `this fight may last more than ${LIMITS.rounds} turns; use fewer hit points, more damage or less armour`,
    );
  }
  return steps;
}

/** Refuses a calculation that would take too long. */
export function refuseHardWork(steps: number, limit: number, what: string): void {
  if (steps > limit) {
    throw new DragonError(
      'limit-exceeded',
      `${what} may take ${steps.toExponential(1)} steps, and the limit is ${limit.toExponential(1)}; use fewer hit points, more damage or less armour`,
    );
  }
}
