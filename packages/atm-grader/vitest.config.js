export default { test: { dir: 'test', setupFiles: ['test/setup.ts'], testTimeout: 60_000 } };
