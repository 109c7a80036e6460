export default {
  test: {
    dir: 'test',
    globalSetup: ['test/scratch-root.ts'],
    setupFiles: ['test/setup.ts'],
    // The files share their imports and one warm Java compiler, which take seconds to start.
    isolate: false,
    server: { deps: { external: [/\/atm\/dist\//] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    unstubEnvs: true,
    tags: [{ name: 'long', skip: !process.env.QUARTET_LONG }],
  },
};
