// The tests keep no state in modules, so one process can run every file.
export default { test: { testTimeout: 120_000, isolate: false } };
