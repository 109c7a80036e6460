import { basename } from 'node:path';
import { BaseSequencer } from 'vitest/node';

const SLOW = ['shooter.test.ts', 'laws.test.ts', 'built.test.ts'];

/** Quick files go first, so that a fault, or a mutant, is found early. */
class QuickFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => SLOW.indexOf(basename(moduleId));
    return files.toSorted((a, b) => rank(a) - rank(b));
  }
}

export default {
  test: {
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    isolate: false,
    sequence: { sequencer: QuickFirst },
  },
};
