// Stryker runs the tests once for each mutant, on code that it has made many times slower. It gets
// the first few cases of each law, which can only lower the score.
export const mutating = 'STRYKER_MUTATOR_WORKER' in process.env;

export const isLong = Boolean(process.env.QUARTET_LONG) && !mutating;

/** `full` in a normal run, and `brief` under Stryker. */
export const effort = (full, brief) => (mutating ? brief : full);

/** How many cases a law gets: ten times as many in a long run. */
export const runs = (full, brief) => ({
  numRuns: isLong ? 10 * full : effort(full, brief),
  endOnFailure: mutating,
});
