import fc from 'fast-check';
import { runs } from './runs.js';

fc.configureGlobal({ seed: Number(process.env.QUARTET_TEST_SEED ?? 1), ...runs(60) });
