import fc from 'fast-check';

fc.configureGlobal({
  seed: Number(process.env.QUARTET_TEST_SEED ?? 1),
  // A mutant needs only to be caught, and shrinking the case that caught it is slow.
  ...('STRYKER_MUTATOR_WORKER' in process.env && { endOnFailure: true, numRuns: 20 }),
});
