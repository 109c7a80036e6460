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

/** Every mutant that Stryker makes of a package's source. @param {string} folder */
export async function listMutants(folder) {
  const files = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .sort()
    .map((path) => join(folder, 'src', path))
    .map((name) => ({ name, content: readFileSync(name, 'utf8'), mutate: true }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const { mutants } = await new Instrumenter(quiet).instrument(files, options);
  return mutants.filter(({ status }) => status !== 'Ignored');
}

/** Each mutant is as likely as any other. @param {Mutant[]} mutants @param {number} size @param {number} seed */
export function drawSample(mutants, size, seed) {
  const length = Math.min(size, mutants.length);
  const subsets = fc.shuffledSubarray(mutants, { minLength: length, maxLength: length });
  return fc.sample(fc.noBias(subsets), { seed, numRuns: 1 })[0] ?? [];
}

/** Names a mutant across runs, where its id changes. @param {Mutant} mutant */
export function keyOf({ fileName, location: { start, end }, replacement }) {
  return [fileName, start.line, start.column, end.line, end.column, replacement].join(':');
}
