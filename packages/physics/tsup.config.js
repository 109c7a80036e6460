import { library } from '../../tsup.base.js';

export default {
  ...library({ index: 'src/index.ts', shooter: 'src/shooter/index.ts' }),
  // The size budget holds for the files as they are shipped. The maps keep them readable.
  minify: true,
  sourcemap: true,
};
