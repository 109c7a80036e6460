// The `@x/*` packages are development dependencies, so they are bundled in.
export default {
  entry: { quartet: 'src/main.ts' },
  format: ['esm'],
  target: 'node20',
  clean: true,
};
