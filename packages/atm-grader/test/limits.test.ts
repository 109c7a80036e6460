import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasJava } from '../../../scripts/tools.js';
import { checkSubmission } from '../src/index.js';
import { EXAMPLES, javaProject } from './projects.js';
import { startModule } from './remotes.js';
import { failedRules, fileWith, folderWith } from './scratch.js';

const accountThat = (deposit) =>
  `exports.Account = class { accountStatus() { return 0; } depositFunds(amount) { ${deposit} } };`;

async function start(deposit, timeout) {
  return (await startModule({ 'atm.cjs': accountThat(deposit) }, timeout)).factories;
}

function hasEnded(pid) {
  const status = `/proc/${pid.trim()}/status`;
  return !existsSync(status) || /zombie/.test(readFileSync(status, 'utf8'));
}

test.each([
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

test('objects that the contract has done with take no memory', async () => {
  const remote = await startModule({
    'atm.cjs': 'exports.Account = class { history = new Array(2e6).fill(0.5); };',
  });
  for (let made = 0; made < 20; made++) {
    remote.release();
    await expect(remote.factories.createAccount()).resolves.toBeDefined();
  }
});

test('a program that is too slow for the whole run gets no mark', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 20_000));
  onTestFinished(() => clock.mockRestore());
  const report = await checkSubmission(join(EXAMPLES, 'correct.js'), { timeout: 30 });
  expect(report).toMatchObject({
    verdict: 'not-judged',
    error: { code: 'limit-exceeded', message: expect.stringContaining('used up its 1800 s') },
  });
  expect(report).not.toHaveProperty('mark');
});

describe.runIf(process.platform === 'linux')('nothing outlives the grader', () => {
  test('what a program started dies with it', async () => {
    const pidFile = join(folderWith(), 'pid');
    await checkSubmission({ command: `sleep 60 & echo $! > ${pidFile}` });
    await expect.poll(() => hasEnded(readFileSync(pidFile, 'utf8'))).toBe(true);
  });

  const spinners = {
    'a module': (pidFile) =>
      fileWith(
        'atm.cjs',
        `require('fs').writeFileSync('${pidFile}', String(process.pid)); for (;;);`,
      ),
    // It is the one to kill the grader, at the earliest moment that it can.
    'a command': (pidFile) => ({
      command: `echo $$ > ${pidFile}; kill -9 $PPID; sleep 60; true`,
    }),
    ...(hasJava() &&
      process.env.QUARTET_LONG && {
        Java: (pidFile) =>
          folderWith(
            javaProject('src', [
              [
                'Account',
                'private long grosze;',
                `private long grosze; Account() throws Exception {
                  java.nio.file.Files.write(java.nio.file.Paths.get("${pidFile}"),
                    new java.io.File("/proc/self").getCanonicalFile().getName().getBytes());
                  for (;;);
                }`,
              ],
            ]),
          ),
      }),
  };

  test.each(Object.keys(spinners))('after kill -9, %s ends and its folders go', async (kind) => {
    const [pidFile, TMPDIR] = [join(folderWith(), 'pid'), folderWith()];
    const grader = pathToFileURL(join(import.meta.dirname, '../dist/index.js'));
    const script = `const { checkSubmission } = await import('${grader}');
      await checkSubmission(${JSON.stringify(spinners[kind](pidFile))}, { timeout: 600, trust: true });`;
    const parent = spawn(process.execPath, ['--input-type=module', '-e', script], {
      env: { ...process.env, TMPDIR },
    });
    onTestFinished(() => parent.kill());
    const patiently = { timeout: 50_000 };
    await expect.poll(() => readFileSync(pidFile, 'utf8'), patiently).toMatch(/\d/);
    parent.kill('SIGKILL');
    await expect.poll(() => hasEnded(readFileSync(pidFile, 'utf8')), patiently).toBe(true);
    await expect.poll(() => readdirSync(TMPDIR), patiently).toEqual([]);
  });
});

test('values cross unchanged, and a throw is no breakdown', async () => {
  const { createAccount } = await start(
    'if (amount === 7) throw new RangeError("no"); return amount ?? undefined;',
  );
  const account = await createAccount();
  const values = [NaN, Infinity, -Infinity, 0.1 + 0.2, true, '12\n3', '١٢٣٤', '\u2028', account];
  for (const value of values) expect(await account.depositFunds(value)).toBe(value);
  expect(await account.depositFunds(null)).toBeUndefined();
  const thrown = await account.depositFunds(7).catch((error) => error);
  expect([String(thrown), thrown.code]).toEqual(['RangeError: no', undefined]);
});

test(
  'an exit where a refusal is due fails that rule, and the rest is judged',
  { tags: 'long' },
  async () => {
    const source = readFileSync(join(EXAMPLES, 'correct.js'), 'utf8').replace(
      'depositFunds(amount) {',
      'depositFunds(amount) { if (amount < 0 && amount > -Infinity) process.exit(0);',
    );
    const report = await checkSubmission(fileWith('atm.mjs', source), { timeout: 30 });
    expect(report.verdict).toBe('failed');
    expect(failedRules(report)[0]).toMatchObject({
      id: 'account.deposit.negative',
      counterexample: { actual: 'the program exited with code 0' },
    });
    expect(report.rules.find(({ id }) => id === 'atm.transfer').status).toBe('passed');
  },
);
