// `npm test`: every test that this machine can run, and a loud word on those it cannot.
import { spawnSync } from 'node:child_process';
import { findChromium, hasJava, hasJsc, hasJUnit, hasPython } from './tools.js';

const chromium = findChromium();
const skipped = [
  !chromium && 'the browser tests: put Chromium on PATH, or set CHROMIUM_PATH',
  !hasJava() && 'the Java tests: install a JDK',
  !hasJUnit() && "the JUnit scoring tests: install a JDK and Debian's junit4 and junit5",
  !hasJsc() && "the physics in a second JavaScript engine: put JavaScriptCore's jsc on PATH",
  !hasPython() && 'the Python example: install python3',
].filter(Boolean);

// One run for both, so that no core waits for the last suite of the other kind.
const tasks = chromium ? 'test test:browser' : 'test';
const command = `turbo run ${tasks} --concurrency=2 --log-order=grouped`;
const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
if (status !== 0) process.exit(status ?? 1);

if (skipped.length > 0) {
  const rule = '!'.repeat(78);
  console.error([rule, ...skipped.map((what) => `SKIPPED ${what}`), rule].join('\n'));
  if (process.env.QUARTET_NO_SKIP) process.exit(1);
}
