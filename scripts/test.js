// `npm test`: every test that this machine can run, and a loud word on those it cannot.
import { execSync, spawn } from 'node:child_process';
import { findChromium, hasJava, hasJsc, hasJUnit, hasPython } from './tools.js';

const chromium = findChromium();
const skipped = [
  !chromium && 'the browser tests: put Chromium on PATH, or set CHROMIUM_PATH',
  !hasJava() && 'the Java tests: install a JDK',
  !hasJUnit() && "the JUnit scoring tests: install a JDK and Debian's junit4 and junit5",
  !hasJsc() && "the physics in a second JavaScript engine: put JavaScriptCore's jsc on PATH",
  !hasPython() && 'the Python example: install python3',
].filter(Boolean);

/** These start first and in this order, so that short suites fill the end. Turbo has no such order. */
const LONGEST = ['@x/atm-grader', '@x/web', '@x/checks', '@x/cli', '@x/atm'];
/** One more than two cores, since suites often wait for a browser or a child process. */
const SUITES_AT_ONCE = 3;

/** @param {string} args @returns {Promise<boolean>} whether it passed */
function turbo(args) {
  const child = spawn(`turbo run ${args} --log-order=grouped`, { stdio: 'inherit', shell: true });
  return new Promise((resolve) => child.on('exit', (status) => resolve(status === 0)));
}

/** The suites of the workspace, the longest first. */
function listSuites() {
  const kinds = chromium ? 'test test:browser' : 'test';
  const plan = execSync(`turbo run ${kinds} --only --dry=json`, {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  /** @type {{ taskId: string, package: string, command: string }[]} */
  const tasks = JSON.parse(plan).tasks;
  const rank = (/** @type {string} */ name) => [...LONGEST, name].indexOf(name);
  return tasks
    .filter(({ command }) => command !== '<NONEXISTENT>')
    .sort((a, b) => rank(a.package) - rank(b.package))
    .map(({ taskId }) => taskId);
}

if (!(await turbo('build'))) process.exit(1);

const waiting = listSuites();
/** @type {string[]} */
const failed = [];
async function runWaiting() {
  for (let suite; (suite = waiting.shift());) {
    if (!(await turbo(`${suite} --only`))) failed.push(suite);
  }
}
await Promise.all(Array.from({ length: SUITES_AT_ONCE }, runWaiting));

if (failed.length > 0) {
  console.error(`FAILED ${failed.join(', ')}`);
  process.exit(1);
}

if (skipped.length > 0) {
  const rule = '!'.repeat(78);
  console.error([rule, ...skipped.map((what) => `SKIPPED ${what}`), rule].join('\n'));
  if (process.env.QUARTET_NO_SKIP) process.exit(1);
}
