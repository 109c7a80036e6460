import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { quartet, scratchFolder } from './quartet.js';

vi.setConfig({ testTimeout: 120_000 });

function score(body) {
  const cwd = scratchFolder();
  const imports = `import assert from 'node:assert'; import test from 'node:test'; import { Account } from '@x/atm';`;
  writeFileSync(join(cwd, 'a.test.js'), `${imports}\n${body}`);
  return quartet(['atm', 'score-tests', 'a.test.js'], { cwd });
}

test('a thorough suite scores near the top, and is fair', () => {
  const { status, stdout } = quartet([
    'atm',
    'score-tests',
    'examples/atm/tests/thorough.test.js',
    '--json',
  ]);
  const { caught, total, tests } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(caught / total).toBeGreaterThan(0.9);
  expect(tests.filter((one) => one.status !== 'fair')).toEqual([]);
});

test('a suite that always fails scores 0, and is named as wrong', () => {
  const { status, stdout } = score(
    `test('never\\u001b[2J', () => assert.equal(new Account().accountStatus(), -1));`,
  );
  expect(status).toBe(1);
  expect(stdout).toContain(
    'Wrong tests, which fail on every correct implementation\n  never\\x1b[2J\n',
  );
  expect(stdout).toMatch(
    /Caught 0 of \d+ faults \(0%\)\. 0 of 1 tests scored; 0 unfair, 1 wrong\.\n$/,
  );
});

test('a folder with no tests is an error', () => {
  const { status, stdout, stderr } = quartet(['atm', 'score-tests', scratchFolder()]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: .*no file that imports node:test\n$/);
});
