export default {
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 120_000,
    isolate: false,
    tags: [{ name: 'long', skip: !process.env.QUARTET_LONG }],
  },
};
