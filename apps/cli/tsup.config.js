// The `@x/*` packages are development dependencies, so they are bundled in.
import { cpSync } from 'node:fs';

export default {
  entry: { quartet: 'src/main.ts' },
  format: ['esm'],
  target: 'node20',
  clean: true,
  // The grader finds these by path, so no bundler would bring them along.
  onSuccess: async () => {
    for (const folder of ['hosts', 'kits']) {
      cpSync(`node_modules/@x/atm-grader/dist/${folder}`, `dist/${folder}`, { recursive: true });
    }
  },
};
