import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkContract } from '@x/atm/contract';
import { expect, test } from 'vitest';
import { checkSubmission } from '../src/index.js';
import { startModule } from './remotes.js';
import { failedRules, fileWith } from './scratch.js';

const accountThat = (withdraw) => ({
  'atm.cjs': `exports.Account = class { balance = 100;
    accountStatus() { return this.balance; } ${withdraw} };`,
});

async function withdrawTwice(withdraw, timeout) {
  const { factories } = await startModule(accountThat(withdraw), timeout);
  const account = await factories.createAccount();
  await account.withdrawFunds(0);
  const both = await Promise.allSettled([account.withdrawFunds(100), account.withdrawFunds(60)]);
  return { factories, answers: both.map(({ value, reason }) => value ?? reason.message) };
}

test('calls that are made together overlap in the module, in their order', async () => {
  const racy = `async withdrawFunds(amount) { const read = this.balance; await null;
    if (amount > read) throw new Error('no'); return (this.balance = read - amount); }`;
  const { factories, answers } = await withdrawTwice(racy);
  expect([factories.overlaps(), answers]).toEqual([true, [0, 40]]);
  expect((await withdrawTwice(racy.replace('await null;', ''))).answers).toEqual([0, 'no']);
});

test('a deadlock is a timeout of all its calls, and the next object works', async () => {
  const stuck = `async withdrawFunds() { if (this.busy) await new Promise(() => {});
    this.busy = true; await null; this.busy = false; return 1; }`;
  const { factories, answers } = await withdrawTwice(stuck, 1);
  expect(answers).toEqual([0, 1].map(() => 'the program gave no answer in 1 s'));
  expect(await (await factories.createAccount()).accountStatus()).toBe(100);
});

test('a synchronous module has no calls that overlap', async () => {
  const { factories } = await startModule(accountThat(''));
  await (await factories.createAccount()).accountStatus();
  expect(factories.overlaps()).toBe(false);
});

test.each(['racy', 'deadlocking'])(
  'a %s bank fails only rules about overlapping calls',
  { tags: 'long' },
  async (kind) => {
    const source = readFileSync(join(import.meta.dirname, 'async-bank.js'), 'utf8');
    const path = fileWith('bank.mjs', source.replace("FAULT = 'none'", `FAULT = '${kind}'`));
    const report = await checkSubmission(path, { timeout: 1 });
    const failed = failedRules(report);
    expect(failed.map(({ id }) => id).join()).toMatch(/^(\w+\.overlap,?)+$/);
    if (kind === 'deadlocking') expect(failed[0].counterexample.actual).toContain('no answer');
    else expect(report.rules).toEqual((await checkContract(await import(pathToFileURL(path)))).rules);
  },
);
