import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasPython } from '../../../scripts/tools.js';
import { BIN, quartet, scratchFolder } from './quartet.js';

const check = (...args) => quartet(['atm', 'check', ...args]);

test('the correct example passes even a strict run', () => {
  const { status, stdout } = check('examples/atm/correct.js', '--strict', '--json', '--seed', '5');
  expect(JSON.parse(stdout)).toMatchObject({ version: 2, passed: true, strict: true, seed: 5 });
  expect(status).toBe(0);
});

test('the faulty example is explained, and scored for Gradescope', () => {
  const results = join(scratchFolder(), 'new/folder/results.json');
  const { status, stdout } = check(
    'examples/atm/faulty.js',
    '--gradescope',
    results,
    '--points',
    '10',
  );
  expect(stdout).toMatch(
    /atm\.transfer\.overdraft.*\n +Atm\.transfer makes or loses money\.\n +Rule: [^]*atm\.transfer\(card[^]*Expected:[^]*FAILED.*seed 1/,
  );
  expect(status).toBe(1);
  const { score } = JSON.parse(readFileSync(results, 'utf8'));
  expect(score).toBe(8);
});

test.skipIf(!hasPython())('the Python example passes', () => {
  const { status, stdout } = check('--strict', '--command', 'python3 examples/atm/atm.py');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^PASSED/m)]);
});

test.each([
  [[], /either a target/],
  [['missing.js'], /missing\.js: no such file/],
  [['LICENSE'], /not a JavaScript or TypeScript module/],
  [['--command', 'no-such-program'], /exited with code 127[^]*not found/],
  [['examples/atm/correct.js', '--timeout', 'soon'], /number above 0/],
  [['examples/atm/correct.js', '--html', 'LICENSE/report.html'], /LICENSE is a file/],
  [['examples/atm/correct.js', '--html', 'docs'], /it is a folder/],
  [['examples/atm/correct.js', '--html', 'a.js'], /name of a submission/],
  [['examples/atm/correct.js', '--html', 'a', '--csv', './a'], /two outputs/],
])('check %j cannot do its job', (args, message) => {
  const { status, stdout, stderr } = check(...args);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
});

test('an output that is also an input is refused, under any of its names', () => {
  const folder = scratchFolder();
  const [assignment, link] = [join(folder, 'a.json'), join(folder, 'link')];
  writeFileSync(assignment, '{ "version": 1 }');
  symlinkSync(folder, link, 'junction');
  const flags = ['--assignment', assignment, '--csv', join(link, 'a.json')];
  const { status, stderr } = check('examples/atm/correct.js', ...flags);
  expect([status, stderr]).toEqual([2, expect.stringContaining('this run reads it')]);
  expect(readFileSync(assignment, 'utf8')).toBe('{ "version": 1 }');
});

test('Ctrl-C leaves no process and no folder', async () => {
  const [folder, temporary] = [scratchFolder(), scratchFolder()];
  const pidFile = join(folder, 'pid');
  writeFileSync(
    join(folder, 'atm.cjs'),
    `require("fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); for (;;);`,
  );
  const cli = spawn(process.execPath, [BIN, 'atm', 'check', 'atm.cjs', '--trust'], {
    cwd: folder,
    env: { ...process.env, TMPDIR: temporary },
  });
  const pid = () => existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8'));
  await expect.poll(pid, { timeout: 60_000 }).toBeTruthy();
  cli.kill('SIGINT');
  expect(await once(cli, 'exit')).toEqual([130, null]);
  expect(readdirSync(temporary)).toEqual([]);
  await expect.poll(() => isRunning(pid()), { timeout: 10_000 }).toBe(false);
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nothing may reap it.
    return (
      process.platform !== 'linux' ||
      !readFileSync(`/proc/${pid}/status`, 'utf8').includes('zombie')
    );
  } catch {
    return false;
  }
}
