import { dirname } from 'node:path';

/** Loading a test file takes about this long, however quick its tests. */
const LOADING_MS = 200;

/** @typedef {{ source: string, test: string }} Catch A test file failed on a mutant of a source file. */

/**
 * The test files, those first that have caught most near a source file for the time that they take.
 * @param {string} source @param {Map<string, number>} durations @param {Catch[]} catches
 */
export function likeliestFirst(source, durations, catches) {
  const nearness = (/** @type {string} */ other) =>
    other === source ? 5 : dirname(other) === dirname(source) ? 2 : 0.3;
  const worthOf = (/** @type {[string, number]} */ [name, ms]) =>
    catches.reduce((sum, each) => sum + (each.test === name ? nearness(each.source) : 0), 1) /
    (ms + LOADING_MS);
  return [...durations].sort((one, other) => worthOf(other) - worthOf(one)).map(([name]) => name);
}
