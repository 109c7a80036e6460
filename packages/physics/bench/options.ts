import { parseArgs } from 'node:util';

export const { values: options, positionals: parts } = parseArgs({
  allowPositionals: true,
  options: {
    /** Some of rapier, box2d, matter and planck, with commas, or `none`. */
    peers: { type: 'string', default: 'rapier,box2d,matter,planck' },
    /** The `dist/index.js` of another build of this package, for the part `release`. */
    release: { type: 'string' },
    /** The length of the merge game. */
    minutes: { type: 'string', default: '10' },
  },
});
