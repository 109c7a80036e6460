import { expect, test } from 'vitest';
import { checkContract, formatResult } from '../../src/contract/index.js';
import { buildImplementation } from '../../src/mutants/index.js';
import { about, intercepted, replacing, resultOf } from './helpers.js';

const NOTATIONS = [
  { language: 'java' },
  { language: 'python' },
  { factories: false },
  { awaits: true },
];

test.each(NOTATIONS)('counterexamples in %j', async (notation) => {
  about(
    'account.deposit.not-finite',
    'account.withdraw.not-finite',
    'card.deposit.not-finite',
    'card.pin-check.by-value',
    'card.get-account',
    'atm.transfer.no-recipient',
  );
  const faulty = replacing(
    {
      'account.depositFunds': (correct, amount) => {
        if (amount === -Infinity) return amount;
        return Number.isNaN(amount) ? correct(1) : correct(amount);
      },
      'account.withdrawFunds': (correct, amount) => correct(amount === -Infinity ? 1 : amount),
      'card.depositFunds': (correct, amount) => amount === Infinity || correct(amount),
      'card.getAccount': () => undefined,
      'card.init': (correct, ...pins) => correct(...pins.map(String)),
    },
    { mutant: 'transfer-to-null', choices: { atmRefusal: 'throws' }, edition: 2 },
  );
  const { rules } = await checkContract({ ...faulty, copyPin: Object }, { notation });
  const failed = rules.filter(({ status }) => status === 'failed');
  expect(failed.map(formatResult).join('\n\n')).toMatchSnapshot();
});

test('calls are written with await when the implementation needs it', async () => {
  about('account.withdraw.overdraft');
  const later = intercepted(
    buildImplementation({ mutant: 'account-overdraft' }),
    async (_name, args, original) => original(...args),
  );
  const { code } = resultOf(
    await checkContract(later),
    'account.withdraw.overdraft',
  ).counterexample;
  expect(code).toContain('await account.withdrawFunds(1);');
});

test('a look that is a part of the fault stays in the code', async () => {
  about('account.withdraw.negative');
  const plain = buildImplementation();
  function createAccount() {
    const account = plain.createAccount();
    const { accountStatus, withdrawFunds } = account;
    let wasRead = false;
    account.accountStatus = () => ((wasRead ||= accountStatus() > 0), accountStatus());
    account.withdrawFunds = (amount) => withdrawFunds(wasRead ? Math.abs(amount) : amount);
    return account;
  }
  const report = await checkContract({ ...plain, createAccount });
  expect(resultOf(report, 'account.withdraw.negative').counterexample.code).toBe(
    [
      'const account = createAccount();',
      'account.accountStatus();',
      'account.depositFunds(1);',
      'account.accountStatus();',
      'account.withdrawFunds(-1);',
      'account.accountStatus();',
    ].join('\n'),
  );
});

test.each([
  [new RangeError('first\r\n  second'), 'threw RangeError: first second'],
  [new Error('x'.repeat(193)), `threw Error: ${'x'.repeat(187)}…`],
  [new Error('x'.repeat(187)), `threw Error: ${'x'.repeat(187)}`],
  ['text', 'threw "text"'],
  [7n, 'threw 7n'],
  [Object.create(null), 'threw an object'],
])('what was thrown is told in one short line', async (thrown, actual) => {
  about('account.deposit');
  const throwing = () => {
    throw thrown;
  };
  const report = await checkContract(replacing({ 'account.depositFunds': throwing }));
  expect(resultOf(report, 'account.deposit').counterexample).toMatchObject({
    expected: 'no exception',
    actual,
  });
});

test('a missing method is named', async () => {
  about('account.empty');
  const report = await checkContract({ ...buildImplementation(), createAccount: () => ({}) });
  expect(resultOf(report, 'account.empty').counterexample.actual).toBe(
    'threw TypeError: accountStatus is not a method',
  );
});

test('a result without a counterexample is its sentence and its reason', async () => {
  about('atm.session.wrong-pin');
  const report = await checkContract(buildImplementation());
  expect(formatResult(resultOf(report, 'account.empty'))).toBe('A new account holds 0.');
  expect(formatResult(resultOf(report, 'atm.session.wrong-pin'))).toBe(
    'Where a login is demanded, one with a wrong PIN opens nothing.\nThis ATM does not demand a login.',
  );
});

test("the code uses the student's own names", async () => {
  about('card.deposit');
  const notation = {
    language: 'java',
    classNames: { account: 'Konto', card: 'bank.Karta' },
    typeNames: { account: 'IKonto' },
    methodNames: { 'card.deposit': 'wplac' },
  };
  const report = await checkContract(buildImplementation({ mutant: 'card-deposit-twice' }), {
    notation,
  });
  expect(resultOf(report, 'card.deposit').counterexample.code.split('\n')).toEqual([
    'IKonto account = new Konto();',
    'ICreditCard card = new bank.Karta();',
    'card.AddAccount(account);',
    'card.wplac(1.0); // true',
    'account.AccountStatus();',
  ]);
});
