// Stryker's runner misses a mutant that stops a test file from loading, and one that acts only in
// the built package, as in a child process. So each survivor is put to the suite as `npm test` is.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { spanOf } from './sample.js';

/** @typedef {import('./sample.js').Mutant} Mutant */

const HANG_FACTOR = 4;

/** @param {string} source @param {Mutant} mutant */
export function withMutant(source, mutant) {
  const [start, end] = spanOf(source, mutant);
  // Without brackets, `a || b` for `a && b` would take in what stands beside it.
  const isLogical = mutant.mutatorName === 'LogicalOperator';
  return (
    source.slice(0, start) +
    (isLogical ? `(${mutant.replacement})` : mutant.replacement) +
    source.slice(end)
  );
}

/** @param {string} command @param {number} [limitMs] @returns {Promise<'Survived' | 'Killed' | 'Timeout'>} */
async function run(command, limitMs) {
  const child = spawn(command, { shell: true, detached: true, stdio: 'ignore' });
  const timer = limitMs && setTimeout(() => process.kill(-Number(child.pid), 'SIGKILL'), limitMs);
  const [status] = await once(child, 'exit');
  clearTimeout(timer);
  return status === 0 ? 'Survived' : status === null ? 'Timeout' : 'Killed';
}

/** Times the suite of the package in the working folder, and gives a way to run it on a mutant. */
export async function wholeSuite() {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  // A type error catches no mutant.
  const command = `${scripts.build.replace('tsup', 'tsup --no-dts')} && ${scripts.test} --bail=1`;
  const started = performance.now();
  if ((await run(command)) !== 'Survived') throw new Error('The tests fail with no mutant.');
  const limitMs = HANG_FACTOR * (performance.now() - started);

  return async (/** @type {Mutant} */ mutant) => {
    const source = readFileSync(mutant.fileName, 'utf8');
    writeFileSync(mutant.fileName, withMutant(source, mutant));
    return run(command, limitMs).finally(() => writeFileSync(mutant.fileName, source));
  };
}
