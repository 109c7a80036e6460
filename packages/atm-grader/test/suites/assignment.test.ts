import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { hasJUnit } from '../../../../scripts/tools.js';
import { checkSubmission, gradeClass, scoreTests } from '../../src/index.js';
import { EXAMPLES, javaProject, members, SECOND_EDITION, zip } from '../projects.js';
import { fileWith, folderWith } from '../scratch.js';
import { junitClass, nodeFile, resultOf } from './suites.js';

vi.setConfig({ testTimeout: 240_000 });
const CORRECT = join(EXAMPLES, 'correct.js');
const testRules = ({ rules }) => rules.filter((rule) => rule.test !== undefined);

test('a suite is scored by the assignment: its terms, its choices and its rules', async () => {
  const assignment = {
    version: 1,
    pinLength: 6,
    overdraft: 500,
    choices: { accountRefusal: 'throws' },
    off: ['atm.*'],
  };
  const source = nodeFile(`
    test('six zeros', () => assert.ok(new CreditCard().isPinValid('000000')));
    test('four zeros', () => assert.ok(new CreditCard().isPinValid('0000')));
    test('credit', () => assert.equal(new Account().withdrawFunds(500), -500));
    test('throws', () => assert.throws(() => new Account().withdrawFunds(500.01)));
    test('quiet', () => assert.equal(new Account().withdrawFunds(500.01), 0));
    test('open', () => assert.throws(() => new CreditCard().withdrawFunds(1)));`);
  const report = await scoreTests(fileWith('a.test.js', source), { assignment, timeout: 4 });

  expect(Object.fromEntries(report.tests.map(({ name, status }) => [name, status]))).toEqual({
    'six zeros': 'fair',
    'four zeros': 'wrong',
    credit: 'fair',
    throws: 'fair',
    quiet: 'wrong',
    open: 'unfair',
  });
  expect(resultOf(report, 'open').assumes).toEqual(['a card refuses by throwing']);
  expect(report.faults.find(({ id }) => id === 'choice-account-refusal-returns')).toMatchObject({
    status: 'caught',
    test: 'throws',
  });
  expect(report.methods.filter(({ method }) => method.startsWith('IAtm.'))).toEqual([]);
  expect(report.assignment).toEqual(assignment);
});

describe("the teacher's own tests", () => {
  const withTests = (name, source, terms = {}) => ({
    assignment: { version: 1, tests: fileWith(name, source), ...terms },
    timeout: 4,
  });

  test('each that a correct implementation can fail stops the run, and is named', async () => {
    const source = nodeFile(`
      const attempt = (call) => { try { return call(); } catch { return 'threw'; } };
      test('sound', () => assert.equal(new Account().depositFunds(5), 5));
      test('mistaken', () => assert.equal(new Account().depositFunds(5), 6));
      test('settled', () => assert.throws(() => new Account().withdrawFunds(1)));
      test('open', () => assert.throws(() => new CreditCard().withdrawFunds(1)));
      test('one class', () => assert.throws(() => new Account().withdrawFunds(1), RangeError));
      test('getter', () => new Account().close());
      test('rare', () => {
        const card = new CreditCard();
        card.addAccount(new Account());
        const answers = [card.depositFunds, card.withdrawFunds].map((call, at) => attempt(() => call.call(card, [0, 1][at])));
        assert.notDeepEqual([...answers, attempt(() => card.addAccount(new Account()))], [true, false, 'threw']);
      });`);
    const options = withTests('a.test.js', source, { choices: { accountRefusal: 'throws' } });
    const onProgress = vi.fn();
    const folder = folderWith({ 'A.js': readFileSync(CORRECT), 'B.js': readFileSync(CORRECT) });
    const error = await gradeClass(folder, { ...options, onProgress }).catch((thrown) => thrown);

    expect(error.code).toBe('invalid-assignment');
    expect(error.message.split('\n').slice(1)).toEqual([
      expect.stringMatching(/^ {2}mistaken fails on every one: .*5 !== 6/),
      expect.stringMatching(/^ {2}open assumes that a card refuses by throwing/),
      expect.stringMatching(/^ {2}one class assumes that a refusal throws RangeError/),
      expect.stringMatching(/^ {2}getter uses Account.close/),
      expect.stringMatching(/^ {2}rare assumes that .*a second account is ignored/),
    ]);
    expect(onProgress).not.toHaveBeenCalled();
  });

  test.each([
    ['test(', /cannot be run: SyntaxError/],
    [nodeFile(`test('idle', () => {});`), /No test made an Account/],
    [nodeFile(''), /no test/],
  ])('a file that cannot judge anyone stops the run (%#)', async (source, message) => {
    await expect(checkSubmission(CORRECT, withTests('a.test.js', source))).rejects.toMatchObject({
      code: 'invalid-assignment',
      message: expect.stringMatching(message),
    });
  });

  test.skipIf(!hasJUnit())(
    'they are rules for a submission in any language',
    { tags: 'long' },
    async () => {
      const source = junitClass(
        'Own',
        `@Test public void lucky() { assertEquals("777 is a sum like any other", 777, new Account().DepositFunds(777), 0.001); }
       @Test public void init() { ICreditCard card = new CreditCard(); card.Init("7777", "7777"); assertTrue(card.IsPinValid("7777")); }
       @Ignore @Test public void later() { fail(); }`,
      );
      const unlucky = [
        'Account',
        'public double DepositFunds(double amount) {',
        '$& if (amount == 777) amount = 7;',
      ];
      const folder = folderWith({
        'Correct.js': readFileSync(CORRECT),
        'Unlucky.zip': zip(javaProject('src', [unlucky, ...SECOND_EDITION])),
      });
      const [correct, faulty] = (await gradeClass(folder, withTests('Own.java', source)))
        .submissions;

      expect(correct).toMatchObject({ verdict: 'passed', mark: 1 });
      expect(
        testRules(correct)
          .map(({ id, status }) => [id, status])
          .sort(),
      ).toEqual([
        ['test.Own.init', 'not-applicable'],
        ['test.Own.lucky', 'passed'],
      ]);
      expect(faulty.mark).toBeLessThan(1);
      expect(faulty.rules.filter(({ status }) => status === 'failed')).toMatchObject([
        {
          id: 'test.Own.lucky',
          tier: 'core',
          message: expect.stringMatching(
            /^777 is a sum like any other expected:<777.0> but was:<7.0>/,
          ),
        },
      ]);
    },
  );
});

test.skipIf(!hasJUnit())(
  'in the cross, each suite meets a program with fresh static state',
  { tags: 'long' },
  async () => {
    const countsAccounts = [
      members('Account', 'static int made; { if (++made == 2) grosze = 1; }'),
    ];
    const tests = nodeFile(`test('empty', () => assert.equal(new Account().accountStatus(), 0));`);
    const author = zip({ 'atm.js': readFileSync(CORRECT), 'a.test.js': tests });
    const folder = folderWith({
      'A.zip': author,
      'B.zip': author,
      'C.zip': zip(javaProject('src', countsAccounts)),
    });
    const assignment = { version: 1, off: ['card.*', 'atm.*'] };
    const { cross } = await gradeClass(folder, { cross: true, assignment, timeout: 4 });
    expect(cross.filter(({ implementation }) => implementation === 'C')).toEqual([
      { tests: 'A', implementation: 'C', total: 1, failures: [] },
      { tests: 'B', implementation: 'C', total: 1, failures: [] },
    ]);
  },
);
