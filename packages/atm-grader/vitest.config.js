export default {
  test: {
    dir: 'test',
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    unstubEnvs: true,
    tags: [{ name: 'long', skip: !process.env.QUARTET_LONG }],
  },
};
