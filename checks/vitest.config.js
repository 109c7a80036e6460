export default { test: { testTimeout: 180_000 } };
