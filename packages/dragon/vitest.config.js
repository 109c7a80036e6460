export default {
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    tags: [{ name: 'long', skip: !process.env.QUARTET_LONG }],
    testTimeout: 60_000,
    isolate: false,
  },
};
