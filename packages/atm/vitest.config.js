import { statSync } from 'node:fs';
import { BaseSequencer } from 'vitest/node';

/** Stryker stops at the first failure, so the small, quick files go first. */
class SmallestFirst extends BaseSequencer {
  sort(files) {
    return files.toSorted((a, b) => statSync(a.moduleId).size - statSync(b.moduleId).size);
  }
}

export default {
  test: {
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    isolate: false,
    sequence: { sequencer: SmallestFirst },
  },
};
