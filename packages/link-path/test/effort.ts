// Stryker runs the tests once for each mutant, on code that it has made many times slower. It gets
// the first few cases of each law, which can only lower the score.
const mutating = 'STRYKER_MUTATOR_WORKER' in process.env;

/** `full` in a normal run, and `brief` under Stryker. */
export const effort = (full, brief) => (mutating ? brief : full);

export const runs = (full, brief) => ({ numRuns: effort(full, brief), endOnFailure: mutating });
