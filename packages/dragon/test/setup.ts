import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.QUARTET_TEST_SEED ?? 1) });
