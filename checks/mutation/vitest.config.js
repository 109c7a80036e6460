// The package's own configuration, made quick for Stryker's thousands of runs.
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mergeConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { warmPool } from './warm-pool.js';

const root = process.cwd();
const own = await import(pathToFileURL(join(root, 'vitest.config.js')).href);

/** A run stops at its first failure, so the files that killed last go first, then the quick ones. */
class LikelyKillerFirst extends BaseSequencer {
  static longest = new Map();

  sort(files) {
    const ranked = files.map((file) => {
      const last = this.ctx.cache.getFileTestResults(`:${relative(root, file.moduleId)}`);
      const duration = Math.max(
        last?.duration ?? 0,
        LikelyKillerFirst.longest.get(file.moduleId) ?? 0,
      );
      LikelyKillerFirst.longest.set(file.moduleId, duration);
      return { file, cost: (duration + 100) / (last?.failed ? 4 : 1) };
    });
    return ranked.toSorted((a, b) => a.cost - b.cost).map(({ file }) => file);
  }
}

export default mergeConfig(own.default, {
  root,
  test: { sequence: { sequencer: LikelyKillerFirst } },
  plugins: [
    {
      name: 'warm-pool',
      // Stryker overrides `pool` in the configuration itself.
      configureVitest({ project }) {
        Object.assign(project.config, { pool: warmPool.name, poolRunner: warmPool, isolate: true });
      },
    },
  ],
});
