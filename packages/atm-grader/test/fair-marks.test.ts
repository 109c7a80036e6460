// What happens to the machine, or long after a call, must not change a report.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkSubmission, gradeClass } from '../src/index.js';
import { EXAMPLES, zip } from './projects.js';
import { startAt, startModule } from './remotes.js';
import { fileWith, folderWith } from './scratch.js';

const CORRECT = join(EXAMPLES, 'correct.js');
const ONCE = `const fs = require('fs');
  function once(name, act) { if (!fs.existsSync(name)) { fs.writeFileSync(name, ''); act(); } }
  const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`;

describe('a timeout counts only if it happens again in a fresh process', () => {
  test('after a stall the objects, their links and static state are as they were', async () => {
    const { factories } = await startModule(
      {
        'atm.cjs': `${ONCE} let deposits = 0;
          exports.Account = class { balance = 0;
            depositFunds(amount) { if (amount === 5) once('a', stall); return (this.balance += amount) + 1000 * ++deposits; } };
          exports.CreditCard = class { constructor() { once('first call', stall); }
            init() {} getAccount() { return this.account; } addAccount(account) { this.account = account; } };`,
      },
      1,
    );
    const card = await factories.createCard();
    const account = await factories.createAccount();
    await card.addAccount(account);
    await account.depositFunds(2);
    expect(await account.depositFunds(5)).toBe(2007);
    expect(await card.getAccount()).toBe(account);
  });

  test('so does a kill from outside, at the start or later', async () => {
    const { factories } = await startModule({
      'atm.cjs': `${ONCE} const die = () => process.kill(process.pid, 'SIGKILL'); once('start', die);
        exports.Account = class { accountStatus() { once('call', die); return 5; } };`,
    });
    expect(await (await factories.createAccount()).accountStatus()).toBe(5);
  });

  test('a loop that only the third call meets is met again', async () => {
    const { factories } = await startModule(
      {
        'atm.cjs': `${ONCE} let calls = 0;
          exports.Account = class { accountStatus() { return ++calls < 3 ? calls : stall(); } };`,
      },
      1,
    );
    const account = await factories.createAccount();
    expect([await account.accountStatus(), await account.accountStatus()]).toEqual([1, 2]);
    await expect(account.accountStatus()).rejects.toThrow('gave no answer in 1 s');
  });

  test('an hour in which the machine stood still is not counted', async () => {
    const remote = await startModule({
      'atm.cjs': `let calls = 0; exports.Account = class { accountStatus() {
        require('fs').appendFileSync('calls', '.');
        return new Promise((done) => setTimeout(() => done(require('fs').readFileSync('calls', 'utf8')), 300)); } };`,
    });
    const account = await remote.factories.createAccount();
    const call = account.accountStatus();
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 3_600_000);
    onTestFinished(() => clock.mockRestore());
    expect(await call).toBe('.');
    await remote.factories.createAccount();
    expect(remote.failure).toBeUndefined();
  });
});

test.each([
  ['throws', 'setTimeout(() => null.x, 5); return 1;', 1],
  ['exits', 'setInterval(() => process.exit(3), 5); return 1;', 1],
  ['moves money', 'setTimeout(() => this.balance++, 5); return 1;', 1],
  ['is rejected', 'Promise.reject(new Error("late")); return 1;', 0],
  ['throws after a promise', 'setTimeout(() => null.x, 5); return Promise.resolve(1);', 0],
])('late work that %s falls on no other call', async (_, deposit, notes) => {
  const remote = await startModule({
    'atm.cjs': `exports.Account = class { balance = 0;
      accountStatus() { return this.balance; } depositFunds() { ${deposit} } };`,
  });
  const account = await remote.factories.createAccount();
  expect(await account.depositFunds(1)).toBe(1);
  await sleep(100);
  expect(await account.accountStatus()).toBe(0);
  expect(remote.notes.size).toBe(notes);
});

test(
  'a correct card that lists itself in a static array of 100 loses nothing',
  { tags: 'long' },
  async () => {
    const source = readFileSync(CORRECT, 'utf8').replace(
      /class CreditCard \{/,
      '$& static all = Object.seal(Array(100).fill()); static made = 0; #listed = (CreditCard.all[CreditCard.made++] = this);',
    );
    expect(await checkSubmission(fileWith('atm.mjs', source), { timeout: 30 })).toMatchObject({
      mark: 1,
      notes: [expect.stringContaining('static state')],
    });
  },
);

test('a timer that a later call waits for does run', async () => {
  const { factories } = await startModule({
    'atm.cjs': `exports.Account = class {
      ready = new Promise((done) => setTimeout(() => done(5), 5)); accountStatus() { return this.ready; } };`,
  });
  const account = await factories.createAccount();
  await sleep(100);
  expect(await account.accountStatus()).toBe(5);
});

describe('what a module writes lands in a scratch folder', () => {
  const project = {
    'node_modules/five/index.js': 'module.exports = 5;',
    'lib/sum.mjs': `import { Account } from '../src/atm.mjs';
      export const sum = (account, ...parts) => account instanceof Account && parts.reduce((a, b) => a + b);`,
    'src/log.txt': 'old',
    'src/data/rate.json': '100',
    'src/atm.mjs': `import fs from 'node:fs'; import five from 'five'; import { sum } from '../lib/sum.mjs';
      const beside = (name) => new URL(name, import.meta.url);
      fs.writeFileSync('working.txt', '');
      for (const name of ['log.txt', 'new.txt', 'data/new.txt', '../up.txt']) fs.appendFileSync(beside(name), '!');
      export class Account { accountStatus() {
        return sum(this, five, Number(fs.readFileSync(beside('data/rate.json'))), fs.readFileSync(beside('log.txt')).length); } }`,
  };

  test.each(['src/atm.mjs', 'src', '.'])('given as %s, with its imports and data', async (path) => {
    const folder = folderWith(project);
    const before = readdirSync(folder, { recursive: true });
    const { factories } = await startAt(join(folder, path));
    expect(await (await factories.createAccount()).accountStatus()).toBe(109);
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
    expect(readFileSync(join(folder, 'src/log.txt'), 'utf8')).toBe('old');
    expect(existsSync('working.txt')).toBe(false);
  });

  test('a message never names that folder', async () => {
    const files = { 'index.js': 'export { Account } from "./gone.js";' };
    const zipped = await checkSubmission(fileWith('a.zip', zip(files)));
    const folder = folderWith(files);
    expect(zipped.error.message).toMatch(/gone\.js[^/]*$/);
    expect((await checkSubmission(folder)).error.message).toContain(` ${join(folder, 'index.js')}`);
  });

  test('a command keeps its working folder', async () => {
    const command = `read request; printf '{"id":1,"fault":"%s"}\\n' "$(pwd -P)"`;
    expect((await checkSubmission({ command })).error.message).toBe(process.cwd());
  });
});

describe("the grader's own error is thrown, and gives no mark", () => {
  const failure = (cause) => ({ code: 'grader-failed', message: expect.stringMatching(cause) });

  test('on Node 18', async () => {
    const versions = vi.spyOn(process, 'versions', 'get').mockReturnValue({ node: '18.20.4' });
    onTestFinished(() => versions.mockRestore());
    await expect(checkSubmission(CORRECT)).rejects.toMatchObject(failure(/Node 18\.20\.4/));
  });

  test('when its host cannot start', async () => {
    vi.stubEnv('NODE_OPTIONS', '--require ./no-such-file.js');
    onTestFinished(() => vi.unstubAllEnvs());
    const folder = folderWith({ 'a.js': '', 'b.js': '' });
    await expect(gradeClass(folder, { trust: true })).rejects.toMatchObject(
      failure(/no-such-file/),
    );
  });

  test('in the middle of a run, where it would look like a refusal', async () => {
    const stringify = JSON.stringify;
    const broken = vi.spyOn(JSON, 'stringify').mockImplementation((value, ...rest) => {
      if (value?.method === 'withdrawFunds') throw new TypeError('a bug of ours');
      return stringify(value, ...rest);
    });
    onTestFinished(() => broken.mockRestore());
    await expect(checkSubmission(CORRECT)).rejects.toMatchObject(failure(/a bug of ours/));
  });
});
