import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mutantsOf } from '@x/atm/mutants';
import { beforeAll, describe, expect, test } from 'vitest';
import { formatSuite, scoreTests } from '../../src/index.js';
import { fileWith, folderWith } from '../scratch.js';
import { faultOf, nodeFile, resultOf } from './suites.js';

const OPTIONS = { timeout: 4 };

const KINDS = {
  'helper.mjs': `import { Account } from '@x/atm';
    export const funded = (amount) => { const a = new Account(); a.depositFunds(amount); return a; };`,
  'kinds.test.ts': nodeFile(`
    import { funded } from './helper.mjs';
    describe('account', async () => {
      await null;
      let account: Account;
      beforeEach(() => { account = funded(10); });
      it('class', () => assert.throws(() => account.withdrawFunds(11), AtmError));
      it('code', () => assert.throws(() => account.depositFunds(-1), { code: 'invalid-amount' }));
      it('rejects', () => assert.rejects(async () => account.withdrawFunds(-1)));
      it('callback', (t, done) => setImmediate(() => { assert.equal(account.withdrawFunds(1), 9); done(); }));
      it('crashes', () => { account.withdrawFunds(10); });
      it('loops', () => { while (account.accountStatus() > 1) account.withdrawFunds(1); });
      it('getter', () => assert.throws(() => account.close()));
      it('constructor', () => { new Account(5); });
      it('double', () => new CreditCard().addAccount({ depositFunds() {} }));
      it.skip('skipped', () => assert.fail());
      it('exits', () => process.exit(0));
      it('floods', () => { for (;;) console.log('x'.repeat(9999)); });
    });
    test('card', async (t) => {
      const card = new CreditCard();
      await t.test('default', () => assert.ok(card.isPinValid('0000')));
      await t.test('wrong', () => assert.ok(card.isPinValid('1111')));
    });
    test('lasting login', () => {
      const [card, atm] = [new CreditCard(), new Atm()];
      card.addAccount(new Account());
      atm.checkPinAndLogIn(card, '0000');
      assert.ok(atm.depositFunds(card, 1) && atm.depositFunds(card, 1));
    });
    test('hidden pair', () => assert.equal(new Atm().accountStatus(new Account()), 0));`),
};

describe('a node:test file of every kind, away from any node_modules', () => {
  let report;
  beforeAll(async () => {
    report = await scoreTests(join(folderWith(KINDS), 'kinds.test.ts'), OPTIONS);
  });
  const THROWS = 'an account refuses by throwing';

  test.each([
    ['account › class', [THROWS, 'a refusal throws AtmError']],
    ['account › code', [THROWS, 'a refusal throws a particular error']],
    ['account › rejects', [THROWS]],
    ['account › callback', []],
    ['card › default', []],
    ['lasting login', ['a login lasts for more than one call']],
    [
      'hidden pair',
      [
        "asking for a balance that is not the logged-in card's does not throw",
        'an ATM refuses without throwing, or that no login is needed',
      ],
    ],
  ])('%s catches faults, and assumes %j', (name, assumes) => {
    expect(resultOf(report, name)).toMatchObject({ scored: true, assumes });
    expect(resultOf(report, name).catches).toBeGreaterThan(0);
  });

  test.each([
    ['account › getter', 'outside', /^Account.close$/],
    ['account › constructor', 'outside', /^new Account/],
    ['account › double', 'outside', /its own implementation/],
    ['account › skipped', 'skipped', /skip/],
    ['account › exits', 'wrong', /exited with code 0/],
    ['account › floods', 'wrong', /printed more than 1 MB/],
    ['card › wrong', 'wrong', /falsy|false/],
  ])('%s is left out as %s', (name, status, reason) => {
    const result = resultOf(report, name);
    expect(result).toMatchObject({ status, scored: false, reason: expect.stringMatching(reason) });
  });

  test('a mutant that only crashes a test, or makes it loop, is no catch', () => {
    expect(faultOf(report, 'account-exact-refused')).toMatchObject({
      status: 'crashed',
      test: 'account › crashes',
    });
    expect(resultOf(report, 'account › loops')).toMatchObject({ scored: true, catches: 0 });
  });

  test('the counts agree with the lists', () => {
    expect(report.total).toBe(mutantsOf({ choices: report.choices }).length);
    expect(report.caught).toBe(report.faults.filter(({ status }) => status === 'caught').length);
    expect(report.methods.reduce((sum, { caught }) => sum + caught, 0)).toBe(report.caught);
  });

  test('the text names each missed fault, and each test that needs attention', () => {
    const text = formatSuite(report);
    for (const fault of report.faults) {
      expect(text.includes(`    ${fault.description}`)).toBe(fault.status !== 'caught');
    }
    expect(text).toContain(
      '  Assumes that a login lasts for more than one call\n    lasting login',
    );
    expect(text).toContain('  Uses Account.close\n    account › getter');
    expect(text).toMatch(/Tests that catch nothing\n {2}account › crashes\n {2}account › loops/);
  });
});

test(
  'a CommonJS suite that asserts nothing scores 0, a hang stops no other test, and one stall is no hang',
  { tags: 'long' },
  async () => {
    const source = `const { test } = require('node:test'); const { Account } = require('@x/atm');
    test('hangs', () => new Promise(() => {}));
    test('stalls once', () => {
      new Account().depositFunds(5);
      if ((process.cwd.runs = (process.cwd.runs ?? 0) + 1) === 2) return new Promise(() => {});
    });
    test('calls', () => { const a = new Account(); a.depositFunds(5); a.withdrawFunds(5); });`;
    const report = await scoreTests(fileWith('a.test.cjs', source), { timeout: 1 });
    expect(report.caught).toBe(0);
    expect(resultOf(report, 'calls')).toMatchObject({ status: 'fair', catches: 0 });
    expect(resultOf(report, 'stalls once').status).toBe('fair');
    expect(resultOf(report, 'hangs')).toMatchObject({
      status: 'wrong',
      reason: 'it gave no answer in 1 s',
    });
  },
);

test('a test whose calls differ from run to run gets the answers to the calls that it makes', async () => {
  const source = nodeFile(`test('varies', () => {
    const amount = (assert.ok.runs = (assert.ok.runs ?? 0) + 1);
    const account = new Account();
    account.depositFunds(100);
    assert.equal(account.depositFunds(amount), 100 + amount);
  });`);
  const assignment = { version: 1, off: ['card.*', 'atm.*'] };
  const report = await scoreTests(fileWith('a.test.mjs', source), { ...OPTIONS, assignment });
  expect(resultOf(report, 'varies').status).toBe('fair');
  expect(faultOf(report, 'account-deposit-replaces').status).toBe('caught');
});

test('chance and the clock follow the seed', async () => {
  const sources = [
    'Math.random()',
    'randomInt(1e9)',
    'randomBytes(8).toString("hex")',
    'crypto.randomUUID()',
    'crypto.getRandomValues(new Uint32Array(2))',
    'Date.now()',
    'new Date().toISOString()',
    'performance.now()',
    'process.hrtime.bigint()',
  ];
  const path = fileWith(
    'a.test.mjs',
    nodeFile(`import { randomBytes, randomInt } from 'node:crypto';
      test('draws', () => assert.fail(['drew', ${sources.join()}].join()));`),
  );
  const draw = async (seed) => (await scoreTests(path, { ...OPTIONS, seed })).tests[0].reason;
  const first = await draw(1);
  expect(first).toMatch(/^drew,/);
  expect(await draw(1)).toBe(first);
  expect(await draw(2)).not.toBe(first);
});

test("in a project with a file for each class, the student's own classes play no part", async () => {
  const stub = (name) => `class ${name} { depositFunds() { return 0; } }`;
  const folder = folderWith({
    'Account.js': `export default ${stub('Account')}`,
    'CreditCard.js': `export ${stub('CreditCard')}`,
    'Atm.cjs': `module.exports = ${stub('Atm')}`,
    'a.test.js': `import assert from 'node:assert'; import test from 'node:test';
      import Account from './Account.js'; import { CreditCard } from './CreditCard.js';
      const Atm = require('./Atm.cjs');
      test('all three', () => {
        const [card, atm] = [new CreditCard(), new Atm()];
        card.addAccount(new Account());
        assert.ok(atm.checkPinAndLogIn(card, '0000') && atm.depositFunds(card, 5));
      });`,
  });
  expect(resultOf(await scoreTests(folder, OPTIONS), 'all three').status).toBe('fair');
});

test('a report of version 1, as it was released, still reads the same', () => {
  const stored = JSON.parse(readFileSync(new URL('../fixtures/suite-v1.json', import.meta.url)));
  const text = formatSuite(stored);
  expect(text).toContain('Caught 8 of 102 faults (8%). 3 of 3 tests scored; 2 unfair, 0 wrong.');
  expect(text).toContain('  Assumes that no login is needed\n    AtmTest.deposit');
});

test('choices that help only together are found, and shared objects are kept in order', async () => {
  const source = nodeFile(`
    const [card, atm, account] = [new CreditCard(), new Atm(), new Account()];
    before(() => card.addAccount(account));
    test('first', () => { assert.throws(() => atm.depositFunds(card, 1)); assert.ok(card.depositFunds(0)); card.depositFunds(5); });
    test('second', () => assert.equal(account.accountStatus(), 5));`);
  const report = await scoreTests(fileWith('a.test.mjs', source), OPTIONS);
  expect(report.choices).toMatchObject({
    login: 'required',
    atmRefusal: 'throws',
    zeroAmount: 'accepted',
  });
  expect(resultOf(report, 'first').assumes).toEqual([
    'an ATM refuses by throwing',
    'a login is needed',
    'an amount of zero is accepted',
  ]);
  expect(faultOf(report, 'card-deposit-twice')).toMatchObject({ status: 'caught', test: 'second' });
});

test.each([
  ['a.test.js', 'test(', 'no-tests', /a.test.js cannot be run: SyntaxError: line 1/],
  ['a.txt', '', 'unreadable', /node:test file/],
])('%s with %j is not scored, and says why', async (name, source, code, message) => {
  const report = await scoreTests(fileWith(name, source));
  expect(report).toMatchObject({
    caught: 0,
    error: { code, message: expect.stringMatching(message) },
  });
});

test('bad arguments are thrown', async () => {
  await expect(scoreTests('nowhere')).rejects.toMatchObject({ code: 'not-found' });
  await expect(scoreTests('.', { classpath: 'a.jar' })).rejects.toMatchObject({
    code: 'invalid-argument',
  });
  await expect(scoreTests('.', { classpath: ['a.jar'] })).rejects.toMatchObject({
    code: 'no-junit',
  });
});
