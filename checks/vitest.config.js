// The tests keep no state in modules, so one process can run every file.
export default { test: { testTimeout: 180_000, isolate: false } };
