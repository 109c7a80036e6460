import { library } from '../../tsup.base.js';

export default {
  ...library({ index: 'src/index.ts', shooter: 'src/shooter/index.ts' }),
  // The size budget holds for the files as they are shipped.
  minify: true,
  // This makes Rollup write the CommonJS files. The default tool breaks minified classes.
  treeshake: true,
  esbuildOptions(options) {
    options.chunkNames = 'engine';
    // Names that only the engine's own parts use. None may be public, or used on a built-in.
    const inner = `motion details flags slots count discs idAt slotsWithout keepDraft repack meet
      lines setOpen openWalls admit dx dy reach measure approaching within predict predictWall
      mayMeet anchor now box touches contact update first cell insert predictExit cross near
      crowding walking review partners hitTimes expired turned enter leave flight
      current reset run deadline daysASecond next find prefetch spent`;
    options.mangleProps = new RegExp(`^(${inner.split(/\s+/).join('|')})$`);
  },
};
