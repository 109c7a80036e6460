// Each mutant meets the quickest tests that reach it, alone. Those that live meet the whole suite,
// after a build, since they may act in the built package only.
import { likeliestFirst } from './order.js';
import { groupApart, mutatedSources } from './patch.js';
import { quickest, testsReaching } from './reach.js';
import { runSuite } from './suite.js';
import { caughtAmong, confirmed } from './together.js';

/** @typedef {import('./sample.js').Mutant} Mutant */
/** @typedef {import('./suite.js').Test} Test */
/** @typedef {import('./together.js').Status} Status */

/**
 * Does a job for each item, each in a copy that no other is using.
 * @template Item
 * @param {string[]} copies @param {Item[]} items @param {(item: Item, folder: string) => Promise<void>} job
 */
async function shareOut(copies, items, job) {
  const waiting = items.values();
  await Promise.all(
    copies.map(async (folder) => {
      for (const item of waiting) await job(item, folder);
    }),
  );
}

/**
 * @param {Mutant[]} sample @param {[string, ...string[]]} copies of the built package, one for each job
 * @returns {Promise<Map<Mutant, Status>>}
 */
export async function judge(sample, copies) {
  const { status, durations } = await runSuite(copies[0], {});
  if (status !== 'Survived') throw new Error('The tests fail with no mutant.');
  const reaching = await testsReaching(copies[0], sample);

  /** @type {Map<Mutant, Status>} */
  const statuses = new Map(sample.map((mutant) => [mutant, 'Survived']));
  /** @type {import('./order.js').Catch[]} */
  const catches = [];

  /**
   * @param {string} folder @param {string[]} order of the test files @param {boolean} builds
   * @returns {import('./together.js').Trial<Mutant, Test>}
   */
  const trialOn = (folder, order, builds) => async (mutants, chosen) => {
    const files = order.filter((file) => chosen?.some((test) => test.file === file) ?? true);
    const { status, tests } = await runSuite(folder, {
      ...{ sources: mutatedSources(folder, mutants), builds },
      ...{ files, names: chosen?.map(({ name }) => name) },
      // A run has hung if no test ends in three times the time of its slowest file, and 20 s more.
      silenceMs: 3 * Math.max(...files.map((file) => durations.get(file) ?? 0)) + 20_000,
    });
    const failed = tests.filter((test) => test.failed);
    for (const { fileName: source } of mutants) {
      catches.push(...failed.map(({ file }) => ({ source, test: file })));
    }
    return { status, failed };
  };

  /** @param {Mutant} mutant @param {Status} status @param {string} trial */
  function record(mutant, status, trial) {
    statuses.set(mutant, status);
    console.error(`${mutant.fileName}:${mutant.location.start.line + 1}  ${trial}: ${status}`);
  }

  await shareOut(copies, sample, async (mutant, folder) => {
    const tests = quickest(reaching.get(mutant) ?? []);
    if (tests.length === 0) return;
    const trial = trialOn(folder, likeliestFirst(mutant.fileName, tests, catches), false);
    record(mutant, await confirmed([mutant], trial, tests), 'the quickest tests');
  });

  const lives = (/** @type {Mutant} */ mutant) => statuses.get(mutant) === 'Survived';
  const files = [...durations].sort((one, other) => one[1] - other[1]).map(([file]) => file);
  for (const group of groupApart(sample.filter(lives))) {
    await shareOut(copies, files, async (file, folder) => {
      const caught = await caughtAmong(group.filter(lives), trialOn(folder, [file], true));
      for (const [mutant, status] of caught) record(mutant, status, file);
    });
  }
  return statuses;
}
