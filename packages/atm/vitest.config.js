export default { test: { setupFiles: ['test/setup.ts'], testTimeout: 120_000 } };
