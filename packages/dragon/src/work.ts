import { DragonError } from './errors.js';
import { LIMITS } from './limits.js';

export const ADVICE = 'use fewer hit points, more damage or less armour';

/** Counts the steps of a calculation as it goes, and stops it at a limit. */
export class Work {
  spent = 0;

  constructor(
    private readonly what: string,
    private readonly advice = ADVICE,
    private readonly limit: number = LIMITS.steps,
  ) {}

  /** Refuses now if the steps that are known to lie ahead would pass the limit. */
  expect(steps: number): void {
    if (this.spent + steps <= this.limit) return;
    const message = `${this.what} would take too long to work out; ${this.advice}`;
    throw new DragonError('limit-exceeded', message);
  }

  spend(steps: number): void {
    this.expect(steps);
    this.spent += steps;
  }
}

/** The error for a fight that goes on past a limit, such as `250000 turns`. */
export function tooLong(limit = `${LIMITS.rounds} turns`): DragonError {
  return new DragonError('limit-exceeded', `this fight may last more than ${limit}; ${ADVICE}`);
}
