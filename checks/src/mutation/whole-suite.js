// Stryker's runner misses a mutant that stops a test file from loading, and one that acts only in
// the built package, as in a child process. So its survivors are put to the suite as `npm test` is.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { withMutants } from './patch.js';

/** @typedef {import('./sample.js').Mutant} Mutant */

const HANG_FACTOR = 4;
const REPORT = 'reports/suite.json';

/** @param {string} command @param {number} [limitMs] @returns {Promise<import('./together.js').Status>} */
async function run(command, limitMs) {
  const child = spawn(command, { shell: true, detached: true, stdio: 'ignore' });
  const timer = limitMs && setTimeout(() => process.kill(-Number(child.pid), 'SIGKILL'), limitMs);
  const [status] = await once(child, 'exit');
  clearTimeout(timer);
  return status === 0 ? 'Survived' : status === null ? 'Timeout' : 'Killed';
}

/**
 * How each test file did in the last run. One that hung, or whose build failed, leaves no report.
 * @returns {{ name: string, status: string, startTime: number, endTime: number }[]}
 */
const lastResults = () =>
  existsSync(REPORT) ? JSON.parse(readFileSync(REPORT, 'utf8')).testResults : [];

/** Times each test file of the package in the working folder, and gives a way to run them on mutants. */
export async function wholeSuite() {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  // A type error catches no mutant.
  const build = scripts.build.replace('tsup', 'tsup --no-dts');
  const command = `${build} && ${scripts.test} --bail=1 --reporter=json --outputFile=${REPORT}`;
  const started = performance.now();
  if ((await run(command)) !== 'Survived') throw new Error('The tests fail with no mutant.');
  const limitMs = HANG_FACTOR * (performance.now() - started);
  const durations = Object.fromEntries(
    lastResults().map(({ name, startTime, endTime }) => [name, endTime - startTime]),
  );

  /** @type {import('./together.js').Trial<Mutant>} */
  const trial = async (mutants, files) => {
    const sources = new Map(
      mutants.map(({ fileName }) => [fileName, readFileSync(fileName, 'utf8')]),
    );
    for (const [name, source] of sources) {
      writeFileSync(
        name,
        withMutants(
          source,
          mutants.filter(({ fileName }) => fileName === name),
        ),
      );
    }
    rmSync(REPORT, { force: true });
    const status = await run([command, ...files].join(' '), limitMs);
    for (const [name, source] of sources) writeFileSync(name, source);
    const failed = lastResults().filter((file) => file.status === 'failed');
    return { status, failed: failed.map(({ name }) => relative('.', name)) };
  };
  return { durations, trial };
}
