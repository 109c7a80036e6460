// The package's own vitest settings, made to reach a failure soon.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** @type {import('./suite.js').Choice} */
const { files, names, goesOn } = JSON.parse(readFileSync('reports/choice.json', 'utf8'));
const chosen = files?.map((file) => resolve(file));
const literally = (/** @type {string} */ text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** @typedef {import('vitest/node').TestSpecification} TestFile */

class GivenOrder {
  /** @param {TestFile[]} files */
  shard = (files) => files;

  /** @param {TestFile[]} files */
  sort = (files) => {
    const placeOf = (/** @type {TestFile} */ { moduleId }) => chosen?.indexOf(moduleId) ?? 0;
    return files.toSorted((one, other) => placeOf(one) - placeOf(other));
  };
}

const { default: own } = await import(pathToFileURL('vitest.config.js').href);
const setup = fileURLToPath(new URL('suite-setup.js', import.meta.url));

export default {
  ...own,
  test: {
    ...own.test,
    // A filter on the command line would also take each file whose path ends alike.
    ...(chosen && { include: chosen }),
    bail: goesOn ? 0 : 1,
    testNamePattern: names && new RegExp(`^(${names.map(literally).join('|')})$`),
    maxWorkers: 1,
    setupFiles: [...own.test.setupFiles, setup],
    sequence: { sequencer: GivenOrder, setupFiles: 'list' },
  },
};
