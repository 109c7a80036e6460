import { expect, test } from 'vitest';
import { formatFault, formatResult, methodName, RULES } from '../../src/contract/index.js';
import { buildImplementation } from '../../src/mutants/index.js';
import { intercepted, objectionTo, replacing } from './helpers.js';

/** The lines of code that the rule's test prints, then what was expected and what came. */
async function linesOf(id, implementation, notation) {
  const message = await objectionTo(id, implementation, { notation });
  return message.match(/(?<=^ {4}|^Expected: |^Actual: {3}).*/gm);
}

test.each([
  [{ factories: false }, 'const account = new Account();', 'account.depositFunds(NaN);'],
  [{ awaits: true }, 'const account = await createAccount();', 'await account.depositFunds(NaN);'],
  [{ language: 'java' }, 'IAccount account = new Account();', 'account.DepositFunds(Double.NaN);'],
  [{ language: 'python' }, 'account = Account()', 'account.deposit_funds(float("nan"))'],
])('objects and calls are written in %j', async (notation, creation, call) => {
  const faulty = buildImplementation({ mutant: 'account-deposit-nan' });
  const lines = await linesOf('account.deposit.not-finite', faulty, notation);
  expect(lines.slice(0, 2)).toEqual([creation, call]);
});

test.each([
  [
    'javascript',
    'try { atm.transfer(card, null, 1); } catch {} // threw RangeError: refused',
    'card.isPinValid(copyPin("0000"));',
    'false',
  ],
  [
    'java',
    'try { atm.Transfer(card, null, 1.0); } catch (Exception refused) {} // threw RangeError: refused',
    'card.IsPinValid(new String("0000"));',
    'false',
  ],
  [
    'python',
    'except Exception: pass # threw RangeError: refused',
    'card.is_pin_valid("".join(list("0000")))',
    'False',
  ],
])(
  'a refusal on the way and a copied PIN are written in %s',
  async (language, refusal, copy, no) => {
    const losing = buildImplementation({
      mutant: 'transfer-to-null',
      choices: { atmRefusal: 'throws' },
    });
    expect(await linesOf('atm.transfer.no-recipient', losing, { language })).toContain(refusal);
    const byIdentity = { ...buildImplementation(), copyPin: Object };
    const [, call, , actual] = await linesOf('card.pin-check.by-value', byIdentity, { language });
    expect([call, actual]).toEqual([copy, no]);
  },
);

test('a fault is headed by what is wrong, in the names that its author knows', () => {
  const rule = (id) => ({ ...RULES.find((each) => each.id === id), harm: 'money' });
  expect(formatFault(rule('atm.deposit.negative'), { language: 'java' })).toBe(
    'Atm.DepositFunds makes or loses money',
  );
  expect(formatFault(rule('account.empty'), { classNames: { account: 'Konto' } })).toBe(
    'Konto makes or loses money',
  );
  expect(formatFault({ test: 'fee' })).toContain('"fee"');
  expect(methodName('atm.login')).toBe('checkPinAndLogIn');
});

test('calls are written with await when the implementation needs it', async () => {
  const later = intercepted(
    buildImplementation({ mutant: 'account-overdraft' }),
    async (_name, args, original) => original(...args),
  );
  expect(await linesOf('account.withdraw.overdraft', later)).toContain(
    'await account.withdrawFunds(1);',
  );
});

test('a look that is a part of the fault stays in the code', async () => {
  const plain = buildImplementation();
  function createAccount() {
    const account = plain.createAccount();
    const { accountStatus, withdrawFunds } = account;
    let wasRead = false;
    account.accountStatus = () => ((wasRead ||= accountStatus() > 0), accountStatus());
    account.withdrawFunds = (amount) => withdrawFunds(wasRead ? Math.abs(amount) : amount);
    return account;
  }
  expect(
    (await linesOf('account.withdraw.negative', { ...plain, createAccount })).slice(0, -2),
  ).toEqual([
    'const account = createAccount();',
    'account.accountStatus();',
    'account.depositFunds(1);',
    'account.accountStatus();',
    'account.withdrawFunds(-1);',
    'account.accountStatus();',
  ]);
});

test.each([
  [new RangeError('first\r\n  second'), 'threw RangeError: first second'],
  [new Error('x'.repeat(193)), `threw Error: ${'x'.repeat(187)}…`],
  [new Error('x'.repeat(187)), `threw Error: ${'x'.repeat(187)}`],
  ['text', 'threw "text"'],
  [7n, 'threw 7n'],
  [Object.create(null), 'threw an object'],
])('what was thrown is told in one short line', async (thrown, actual) => {
  const throwing = () => {
    throw thrown;
  };
  const lines = await linesOf('account.deposit', replacing({ 'account.depositFunds': throwing }));
  expect(lines.slice(-2)).toEqual(['no exception', actual]);
});

test('a missing method is named', async () => {
  const empty = { ...buildImplementation(), createAccount: () => ({}) };
  expect(await linesOf('account.empty', empty)).toContain(
    'threw TypeError: accountStatus is not a method',
  );
});

test('a result without a counterexample is its sentence and its reason', () => {
  expect(formatResult({ description: 'It holds.' })).toBe('It holds.');
  expect(formatResult({ description: 'It holds.', reason: 'It is off.' })).toBe(
    'It holds.\nIt is off.',
  );
});

test("the code uses the student's own names", async () => {
  const notation = {
    language: 'java',
    classNames: { account: 'Konto', card: 'bank.Karta' },
    typeNames: { account: 'IKonto' },
    methodNames: { 'card.deposit': 'wplac' },
  };
  const faulty = buildImplementation({ mutant: 'card-deposit-twice' });
  expect(await linesOf('card.deposit', faulty, notation)).toEqual([
    'IKonto account = new Konto();',
    'ICreditCard card = new bank.Karta();',
    'card.AddAccount(account);',
    'card.wplac(1.0); // true',
    'account.AccountStatus();',
    '1.0',
    '2.0',
  ]);
});
