// All that the tests may use: the two entry points. vitest.config.js bundles this file.
export * from '../../src/index.js';
export * as shooter from '../../src/shooter/index.js';
