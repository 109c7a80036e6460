// The package's own vitest settings, made to reach a failure soon.
import { fileURLToPath, pathToFileURL } from 'node:url';

/** @type {string[]} */
const order = JSON.parse(process.env.QUARTET_TEST_ORDER ?? '[]');

/** @typedef {import('vitest/node').TestSpecification} TestFile */

class GivenOrder {
  /** @param {TestFile[]} files */
  shard = (files) => files;

  /** @param {TestFile[]} files */
  sort = (files) => {
    const placeOf = (/** @type {TestFile} */ { moduleId }) =>
      order.findIndex((name) => moduleId.endsWith(name));
    return files.toSorted((one, other) => placeOf(one) - placeOf(other));
  };
}

const { default: own } = await import(pathToFileURL('vitest.config.js').href);
const noShrinking = fileURLToPath(new URL('no-shrinking.js', import.meta.url));

export default {
  ...own,
  test: {
    ...own.test,
    bail: 1,
    maxWorkers: 1,
    setupFiles: [...own.test.setupFiles, noShrinking],
    sequence: { sequencer: GivenOrder, setupFiles: 'list' },
  },
};
