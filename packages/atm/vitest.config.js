export default {
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    // A run of the contract is ten times slower until its code is warm.
    isolate: false,
    tags: [{ name: 'long', skip: !process.env.QUARTET_LONG, timeout: 1_800_000 }],
  },
};
