// Runs a package's tests with mutants written into its source. Stryker's own runner is not used: it
// misses a mutant that stops a test file from loading or acts only in a child process, and its
// switches in the code make the physics about four times slower.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { withMutants } from './patch.js';

/** @typedef {import('./sample.js').Mutant} Mutant */

const REPORT = 'reports/suite.json';
const OPTIONS = `--config ../../checks/src/mutation/suite.config.js --reporter=dot --reporter=json --outputFile=${REPORT}`;

/**
 * @typedef {object} Run
 * @property {Mutant[]} [mutants]
 * @property {boolean} [builds] whether the package is built first, which tests of child processes need
 * @property {string[]} [files] the test files to run; by default, all
 * @property {string[]} [order] of the test files
 * @property {number} [silenceMs] a run in which no test ends for so long has hung
 */

/** @param {string} folder @param {Run} run @returns {Promise<import('./together.js').Status>} */
async function statusOf(folder, { builds, files = [], order = [], silenceMs = 1_800_000 }) {
  const { scripts } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  // A type error catches no mutant.
  const build = builds ? `${scripts.build.replace('tsup', 'tsup --no-dts')} &&` : '';
  const child = spawn([build, scripts.test, ...files, OPTIONS].join(' '), {
    cwd: folder,
    env: { ...process.env, QUARTET_TEST_ORDER: JSON.stringify(order) },
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const timer = setTimeout(() => process.kill(-Number(child.pid), 'SIGKILL'), silenceMs);
  child.stdout.on('data', () => timer.refresh());
  const [status] = await once(child, 'exit');
  child.stdout.destroy();
  clearTimeout(timer);
  return status === 0 ? 'Survived' : status === null ? 'Timeout' : 'Killed';
}

/** A run that hung, or whose build failed, tells of no file. @param {string} folder @param {Run} run */
export async function runSuite(folder, run) {
  const { mutants = [] } = run;
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name), 'utf8');
  const sources = new Map(mutants.map(({ fileName }) => [fileName, read(fileName)]));
  for (const [name, source] of sources) {
    const own = mutants.filter(({ fileName }) => fileName === name);
    writeFileSync(join(folder, name), withMutants(source, own));
  }
  rmSync(join(folder, REPORT), { force: true });
  const status = await statusOf(folder, run);
  for (const [name, source] of sources) writeFileSync(join(folder, name), source);

  /** @type {{ name: string, status: string, startTime: number, endTime: number }[]} */
  const files = existsSync(join(folder, REPORT)) ? JSON.parse(read(REPORT)).testResults : [];
  const nameOf = (/** @type {{ name: string }} */ { name }) => relative(folder, name);
  return {
    status,
    failed: files.filter((file) => file.status === 'failed').map(nameOf),
    durations: new Map(files.map((file) => [nameOf(file), file.endTime - file.startTime])),
  };
}
