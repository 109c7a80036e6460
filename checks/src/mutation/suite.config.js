// The package's own vitest settings, made to reach a failure soon.
import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** @type {import('./suite.js').Choice} */
const {
  files: order = [],
  names,
  goesOn,
} = JSON.parse(readFileSync('reports/choice.json', 'utf8'));
const literally = (/** @type {string} */ text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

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
const setup = fileURLToPath(new URL('suite-setup.js', import.meta.url));

export default {
  ...own,
  test: {
    ...own.test,
    bail: goesOn ? 0 : 1,
    testNamePattern: names && new RegExp(`^(${names.map(literally).join('|')})$`),
    maxWorkers: 1,
    setupFiles: [...own.test.setupFiles, setup],
    sequence: { sequencer: GivenOrder, setupFiles: 'list' },
  },
};
