export default { test: { setupFiles: ['test/setup.ts'], testTimeout: 60_000, isolate: false } };
