import { library } from '../../tsup.base.js';

export default {
  ...library({ index: 'src/index.ts', shooter: 'src/shooter/index.ts' }),
  // The size budget holds for the files as they are shipped.
  minify: true,
  // This makes Rollup write the CommonJS files. The default tool breaks minified classes.
  treeshake: true,
  esbuildOptions(options) {
    options.chunkNames = 'engine';
  },
};
