import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkSubmission } from '../src/index.js';
import { launchModule } from '../src/languages/module/launch.js';
import { Patience } from '../src/protocol/patience.js';
import { Remote } from '../src/protocol/remote.js';
import { EXAMPLES } from './projects.js';
import { failedRules, fileWith, folderWith } from './scratch.js';

async function start(deposit, timeout = 30) {
  const source = `exports.Account = class { accountStatus() { return 0; } depositFunds(amount) { ${deposit} } };`;
  const remote = await Remote.start(launchModule(fileWith('atm.cjs', source)), timeout);
  onTestFinished(() => remote.stop());
  return remote.factories;
}

test.each([
  ['a loop', 'for (;;);', /no answer in 1 s/, 1],
  ['a promise that never settles', 'return new Promise(() => {});', /no answer in 1 s/, 1],
  ['exit(0)', 'process.exit(0);', /exited with code 0/],
  ['a signal', 'process.kill(process.pid, "SIGKILL");', /killed by SIGKILL/],
  ['a throw from a timer', 'return new Promise(() => setTimeout(() => null.x));', /TypeError/],
  ['a flood', 'for (;;) console.log("x".repeat(999));', /printed more than 1 MB/],
  ['endless recursion', 'return 1 + this.depositFunds(amount);', /overflowed its stack/],
  ['a full heap', 'for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));', /out of memory/],
])('%s is a breakdown, and the next object works', async (_, deposit, message, timeout) => {
  const { createAccount } = await start(deposit, timeout);
  await expect((await createAccount()).depositFunds(1)).rejects.toMatchObject({
    code: 'breakdown',
    message: expect.stringMatching(message),
  });
  expect(await (await createAccount()).accountStatus()).toBe(0);
});

test.runIf(process.platform === 'linux')('memory outside the heap is limited too', async () => {
  const { createAccount } = await start(
    'const all = []; while (all.length < 15) all.push(Buffer.alloc(1e8, 1)); for (;;) all.reverse();',
  );
  await expect((await createAccount()).depositFunds(1)).rejects.toThrow(/more than 1024 MB/);
});

test('after a hang the wait is shorter, unless the program has been slow to answer', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const patience = new Patience(2);
  const answerIn = (milliseconds) =>
    patience.time(async (seconds) => ((now += milliseconds), seconds));
  const failIn = (milliseconds) =>
    patience.time(() => Promise.reject((now += milliseconds))).catch(() => {});

  await failIn(5);
  expect(await answerIn(1)).toBe(2);
  await failIn(2000);
  expect([await answerIn(100), await answerIn(1)]).toEqual([0.5, 2]);
});

test('a slow program is stopped when the time for the whole run is up', async () => {
  const { createAccount } = await start('return amount;', 2);
  const account = await createAccount();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 121_000);
  onTestFinished(() => clock.mockRestore());
  await expect(account.depositFunds(1)).rejects.toThrow(/used up its 120 s/);
});

test.runIf(process.platform === 'linux')('what a program started dies with it', async () => {
  const pidFile = join(folderWith(), 'pid');
  await checkSubmission({ command: `sleep 60 & echo $! > ${pidFile}` });
  const status = `/proc/${readFileSync(pidFile, 'utf8').trim()}/status`;
  await expect
    .poll(() => !existsSync(status) || /zombie/.test(readFileSync(status, 'utf8')))
    .toBe(true);
});

test('values cross unchanged, and a throw is no breakdown', async () => {
  const { createAccount } = await start(
    'if (amount === 7) throw new RangeError("no"); return amount ?? undefined;',
  );
  const account = await createAccount();
  for (const value of [
    NaN,
    Infinity,
    -Infinity,
    0.1 + 0.2,
    true,
    '12\n3',
    '١٢٣٤',
    '\u2028',
    account,
  ]) {
    expect(await account.depositFunds(value)).toBe(value);
  }
  expect(await account.depositFunds(null)).toBeUndefined();
  const thrown = await account.depositFunds(7).catch((error) => error);
  expect([String(thrown), thrown.code]).toEqual(['RangeError: no', undefined]);
});

test('an exit where a refusal is due fails that rule, and the rest is judged', async () => {
  const source = readFileSync(join(EXAMPLES, 'correct.js'), 'utf8').replace(
    'depositFunds(amount) {',
    'depositFunds(amount) { if (amount < 0 && amount > -Infinity) process.exit(0);',
  );
  const report = await checkSubmission(fileWith('atm.mjs', source));
  expect(report.verdict).toBe('failed');
  expect(failedRules(report)[0]).toMatchObject({
    id: 'account.deposit.negative',
    counterexample: { actual: 'the program exited with code 0' },
  });
  expect(report.rules.find(({ id }) => id === 'atm.transfer').status).toBe('passed');
});
