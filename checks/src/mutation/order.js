import { dirname } from 'node:path';

/** Loading a test file takes about this long, however quick its tests. */
const LOADING_MS = 200;

/** @typedef {{ source: string, test: string }} Catch A test file failed on a mutant of a source file. */

/**
 * The files of some tests, those first that have caught most near a source file for the time that they take.
 * @param {string} source @param {import('./suite.js').Test[]} tests @param {Catch[]} catches
 */
export function likeliestFirst(source, tests, catches) {
  /** @type {Map<string, number>} */
  const durations = new Map();
  for (const { file, ms } of tests) durations.set(file, (durations.get(file) ?? 0) + ms);
  const nearness = (/** @type {string} */ other) =>
    other === source ? 5 : dirname(other) === dirname(source) ? 2 : 0.3;
  const worthOf = (/** @type {[string, number]} */ [name, ms]) =>
    catches.reduce((sum, each) => sum + (each.test === name ? nearness(each.source) : 0), 1) /
    (ms + LOADING_MS);
  return [...durations].sort((one, other) => worthOf(other) - worthOf(one)).map(([name]) => name);
}
