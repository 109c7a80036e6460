import fc from 'fast-check';
import { test } from 'vitest';

/** Scales the number of cases of each law. */
const RUNS = Number(process.env.QUARTET_TEST_RUNS ?? (process.env.QUARTET_LONG ? 5 : 1));
/** Mutation testing needs to know that a law fails, and not its smallest case. */
const endOnFailure = process.env.STRYKER_MUTATOR_WORKER !== undefined;

export const law = (name, runs, ...property) =>
  test(name, () =>
    fc.assert(fc.property(...property), { numRuns: Math.ceil(runs * RUNS), endOnFailure }),
  );
