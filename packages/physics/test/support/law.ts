import fc from 'fast-check';
import { test } from 'vitest';

/** Scales the number of cases of each law. */
const RUNS = Number(process.env.QUARTET_TEST_RUNS ?? (process.env.QUARTET_LONG ? 5 : 1));

export const law = (name, runs, ...property) =>
  test(name, () => fc.assert(fc.property(...property), { numRuns: Math.ceil(runs * RUNS) }));
