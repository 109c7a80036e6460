import { build } from 'esbuild';

/**
 * Bundles the source as the build does. Loaded file by file, every field of an enum is a call to a
 * getter, and the laws run several times slower.
 */
const bundledSource = {
  name: 'bundled-source',
  async load(id) {
    if (!id.endsWith('/test/support/library.ts')) return undefined;
    const settings = { bundle: true, format: 'esm', packages: 'external', sourcemap: 'external' };
    const { outputFiles } = await build({
      entryPoints: [id],
      outfile: `${id}.js`,
      write: false,
      ...settings,
    });
    const [map, code] = outputFiles.map(({ text }) => text);
    return { code, map };
  },
};

export default {
  plugins: [bundledSource],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 120_000,
    isolate: false,
    tags: [{ name: 'long', skip: !process.env.QUARTET_LONG }],
  },
};
