// Runs a package's tests with mutants written into its source. Stryker's own runner is not used: it
// misses a mutant that stops a test file from loading or acts only in a child process, and its
// switches in the code make the physics about four times slower.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { readSource } from './sample.js';

const REPORT = 'reports/suite.json';
const OPTIONS = `--config ../../checks/src/mutation/suite.config.js --reporter=dot --reporter=json --outputFile=${REPORT}`;

/**
 * @typedef {object} Choice
 * @property {string[]} [files] the test files to run, in order; by default, all
 * @property {string[]} [names] of the tests to run in them; by default, all
 * @property {boolean} [goesOn] after a test has failed
 *
 * @typedef {object} Setting
 * @property {Map<string, string>} [sources] what stands in these files for the run
 * @property {boolean} [builds] whether the package is built first, which tests of child processes need
 * @property {number} [silenceMs] a run in which no test ends for so long has hung
 *
 * @typedef {{ file: string, name: string, failed: boolean, ms: number, reached: string[] }} Test
 */

/** @param {string} folder @param {Choice & Setting} run @returns {Promise<import('./together.js').Status>} */
async function statusOf(folder, { builds, silenceMs = 1_800_000 }) {
  const { scripts } = JSON.parse(readSource(folder, 'package.json'));
  // A type error catches no mutant.
  const build = builds ? `${scripts.build.replace('tsup', 'tsup --no-dts')} &&` : '';
  const child = spawn([build, scripts.test, OPTIONS].join(' '), {
    cwd: folder,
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

/** A run that hung, or whose build failed, tells of no file. @param {string} folder */
function readReport(folder) {
  /** @type {import('vitest/node').JsonTestResult[]} */
  const results = existsSync(join(folder, REPORT))
    ? JSON.parse(readSource(folder, REPORT)).testResults
    : [];
  const files = results.map((result) => ({ ...result, file: relative(folder, result.name) }));
  /** @type {Test[]} */
  const tests = files.flatMap(({ file, assertionResults }) =>
    assertionResults.map(({ fullName, status, duration, meta }) => ({
      ...{ file, name: fullName, failed: status === 'failed', ms: duration ?? 0 },
      reached: /** @type {{ reached?: string[] }} */ (meta).reached ?? [],
    })),
  );
  return { tests, durations: new Map(files.map((f) => [f.file, f.endTime - f.startTime])) };
}

/** @param {string} folder @param {Choice & Setting} run */
export async function runSuite(folder, run) {
  const { sources = new Map(), files, names, goesOn } = run;
  const originals = new Map([...sources.keys()].map((name) => [name, readSource(folder, name)]));
  const write = (/** @type {Map<string, string>} */ texts) =>
    texts.forEach((text, name) => writeFileSync(join(folder, name), text));
  rmSync(join(folder, REPORT), { force: true });
  mkdirSync(join(folder, 'reports'), { recursive: true });
  write(new Map([...sources, ['reports/choice.json', JSON.stringify({ files, names, goesOn })]]));
  const status = await statusOf(folder, run);
  write(originals);
  return { status, ...readReport(folder) };
}
