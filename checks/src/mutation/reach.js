// Which tests run a mutant's code. Only the order of the work depends on it: code that runs in a child
// process is not seen, so every mutant that lives meets the whole suite in the end.
import { instrument } from './sample.js';
import { runSuite } from './suite.js';

/** @typedef {import('./sample.js').Mutant} Mutant */
/** @typedef {import('./suite.js').Test} Test */

/** How long a mutant may have the tests to itself. */
const ALONE_MS = 12_000;

/** @param {Mutant} mutant */
const placeOf = ({ fileName, location }) => JSON.stringify([fileName, location]);

/**
 * Runs the suite with Stryker's counters where the mutants will be.
 * @param {string} folder @param {Mutant[]} sample @returns {Promise<Map<Mutant, Test[]>>}
 */
export async function testsReaching(folder, sample) {
  const { files, mutants: counters } = await instrument(folder, (name) =>
    sample.filter(({ fileName }) => fileName === name).map(({ location }) => location),
  );
  const sources = new Map(files.map(({ name, content }) => [name, content]));
  const { tests } = await runSuite(folder, { sources, goesOn: true });
  const ids = new Map(counters.map((counter) => [placeOf(counter), counter.id]));
  const reaches = (/** @type {Test} */ test, /** @type {Mutant} */ mutant) =>
    test.reached.includes(ids.get(placeOf(mutant)) ?? '');
  return new Map(sample.map((mutant) => [mutant, tests.filter((test) => reaches(test, mutant))]));
}

/** As many of the quickest as a mutant has time for. @param {Test[]} tests */
export function quickest(tests) {
  let spent = 0;
  return tests
    .toSorted((one, other) => one.ms - other.ms)
    .filter(({ ms }) => (spent += ms) <= ALONE_MS);
}
