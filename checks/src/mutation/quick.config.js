// The package's own vitest settings, with its shortest test files first: the first failure ends a run.
import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** @type {Record<string, number>} */
const durations = JSON.parse(readFileSync('reports/durations.json', 'utf8'));

/** @typedef {import('vitest/node').TestSpecification} TestFile */

class ShortestFirst {
  /** @param {TestFile[]} files */
  shard = (files) => files;

  /** @param {TestFile[]} files */
  sort = (files) =>
    files.toSorted(
      (one, other) => (durations[one.moduleId] ?? 0) - (durations[other.moduleId] ?? 0),
    );
}

const { default: own } = await import(pathToFileURL('vitest.config.js').href);

export default {
  ...own,
  test: {
    ...own.test,
    setupFiles: [
      ...own.test.setupFiles,
      fileURLToPath(new URL('no-shrinking.js', import.meta.url)),
    ],
    sequence: { sequencer: ShortestFirst, setupFiles: 'list' },
  },
};
