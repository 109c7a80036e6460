import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Instrumenter } from '@stryker-mutator/instrumenter';
import fc from 'fast-check';

/** @typedef {import('@stryker-mutator/api/core').Mutant} Mutant */

const quiet = /** @type {any} */ ({
  debug() {},
  info() {},
  warn() {},
  isDebugEnabled: () => false,
});

/** @param {string} folder @param {string} name */
export const readSource = (folder, name) => readFileSync(join(folder, name), 'utf8');

/** Where a mutant begins and ends in its source. @param {string} source @param {Mutant} mutant */
export function spanOf(source, { location: { start, end } }) {
  const lines = source.split('\n');
  const offsetOf = (/** @type {typeof start} */ { line, column }) =>
    lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, column);
  return [offsetOf(start), offsetOf(end)];
}

/** A string with a word and a space in it is a message, which no law is about. @param {string} source @param {Mutant} mutant */
function isMessage(source, mutant) {
  const words = source.slice(...spanOf(source, mutant)).replace(/\$\{[^}]*\}/g, '');
  return mutant.mutatorName === 'StringLiteral' && /\p{L}[.,:;]? | \p{L}/u.test(words);
}

/**
 * Stryker's mutants of a package's source, but for the ATM's own faults, and its files with counters at them.
 * @param {string} folder @param {(name: string) => true | Mutant['location'][]} placesIn
 */
export function instrument(folder, placesIn) {
  const files = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !/^mutants.faults/.test(path))
    .sort()
    .map((path) => join('src', path))
    .map((name) => ({ name, content: readSource(folder, name), mutate: placesIn(name) }))
    .filter(({ mutate }) => mutate === true || mutate.length > 0);
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return new Instrumenter(quiet).instrument(files, options);
}

/** All of them but the messages. @param {string} folder */
export async function listMutants(folder) {
  const { mutants } = await instrument(folder, () => true);
  return mutants.filter((mutant) => !isMessage(readSource(folder, mutant.fileName), mutant));
}

/** Each mutant is as likely as any other. @param {Mutant[]} mutants @param {number} size @param {number} seed */
export function drawSample(mutants, size, seed) {
  const length = Math.min(size, mutants.length);
  const subsets = fc.shuffledSubarray(mutants, { minLength: length, maxLength: length });
  return fc.sample(fc.noBias(subsets), { seed, numRuns: 1 })[0] ?? [];
}
