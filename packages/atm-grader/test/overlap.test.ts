import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkSubmission } from '../src/index.js';
import { EXAMPLES } from './projects.js';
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

// The correct example, with a wait between an account's reading of its balance and its writing.
const bankThat = (inTurn) => `${readFileSync(join(EXAMPLES, 'correct.js'), 'utf8')
  .replaceAll('export class', 'class')
  .replace(/(this.#account\?|this|recipient|card)\.(deposit|withdraw)Funds/g, 'await $&')
  .replace(/^ {2}(?=(deposit|withdraw)Funds|transfer)/gm, '  async ')
  .replace(/this.#set\((.*)\);/g, 'this.inTurn(async () => this.#set(await ($1)));')}
  Account.prototype.inTurn = ${inTurn};
  export { Account, CreditCard, Atm };`;

test.each([
  [
    'a queue',
    'function (work) { return (this.last = Promise.allSettled([this.last]).then(work)); }',
    undefined,
  ],
  ['no lock', '(work) => work()', /\d/],
  [
    'a lock that is never handed on',
    `async function (work) { if (this.busy) await new Promise(() => {});
      this.busy = true; return work().finally(() => (this.busy = false)); }`,
    /no answer/,
  ],
])(
  'a bank with %s is judged by the rules about overlapping calls',
  { tags: 'long' },
  async (_, inTurn, actual) => {
    const report = await checkSubmission(fileWith('bank.mjs', bankThat(inTurn)), { timeout: 2 });
    expect(report.rules.find(({ id }) => id === 'atm.deposit.overlap')).toMatchObject(
      actual
        ? { status: 'failed', counterexample: { actual: expect.stringMatching(actual) } }
        : { status: 'passed' },
    );
    expect(failedRules(report).filter(({ id }) => !actual || !id.endsWith('.overlap'))).toEqual([]);
  },
);
