// The `@x/*` packages are development dependencies, so they are bundled in.
import { cpSync } from 'node:fs';

export default {
  entry: { quartet: 'src/main.ts' },
  format: ['esm'],
  target: 'node20',
  clean: true,
  // The grader starts these by path, so no bundler would bring them along.
  onSuccess: async () =>
    cpSync('node_modules/@x/atm-grader/dist/hosts', 'dist/hosts', { recursive: true }),
};
