import { expect, test } from 'vitest';
import { checkContract } from '../../src/contract/index.js';
import { resultOf, unwritten, withStatus } from './helpers.js';
import { makeStatic, starting, stubs, student, withStatic } from './students.js';

const core = ({ rules }, wanted) =>
  rules.filter(({ status, tier }) => status === wanted && tier === 'core').map(({ id }) => id);
const keepsTheMoney = (atm) => (atm.transfer = (card, _to, amount) => card.withdrawFunds(amount));

test('a plain solution passes, and fails only when strict', async () => {
  const report = await checkContract(student());
  expect(report).toMatchObject({ passed: true, mark: 1, deductions: [] });
  expect(withStatus(report, 'failed')).toEqual([
    'account.deposit.not-finite',
    'account.withdraw.rounding',
    'atm.transfer.no-recipient',
  ]);
  expect(await checkContract(student(), { strict: true })).toMatchObject({
    passed: false,
    mark: 0.9412,
  });
});

const FAULTS = [
  ['opens with 100', 'account.empty', starting('Account', { balance: 100 })],
  ['has a static balance', 'account.independent', withStatic('Account', 'balance')],
  [
    'resets a static balance',
    'account.independent',
    withStatic('Account', 'balance', { resets: true }),
  ],
  [
    'takes a negative deposit',
    'account.deposit.negative',
    (account) => (account.mayDeposit = Number.isFinite),
  ],
  [
    'takes only whole złoty',
    'account.deposit.any-amount',
    (account) => (account.mayDeposit = (amount) => amount > 0 && amount % 1 === 0),
  ],
  [
    'shows the balance as text',
    'account.types',
    (account, _card, atm) => {
      account.accountStatus = function () {
        return this.balance.toFixed(4);
      };
      atm.accountStatus = ({ balance }) => balance;
    },
  ],
  ['starts with a null PIN', 'card.default-pin', starting('CreditCard', { pin: null })],
  ['starts with an undefined PIN', 'card.default-pin', starting('CreditCard', { pin: undefined })],
  ['starts with an empty PIN', 'card.default-pin', starting('CreditCard', { pin: '' })],
  ['starts with a PIN of its own', 'card.default-pin', starting('CreditCard', { pin: '2137' })],
  ['has a static PIN', 'card.independent', withStatic('CreditCard', 'pin')],
  [
    'has a static account',
    'card.independent',
    (_account, card, _atm, classes) => {
      makeStatic(classes, 'CreditCard', 'account');
      card.addAccount = function (account) {
        if (!this.isLinked) this.account = account;
        this.isLinked = true;
      };
    },
  ],
  [
    'rounds the balance that it shows',
    'account.balance.any-amount',
    (account) =>
      (account.accountStatus = function () {
        return Math.round(this.balance);
      }),
  ],
  ['takes any PIN', 'card.pin-check.wrong', (_account, card) => (card.isPinValid = () => true)],
  [
    'takes any text for a new PIN',
    'card.pin-change.malformed',
    (_account, card) => (card.isPin = () => true),
  ],
];

test.each(FAULTS)('a solution that %s fails one rule, in its layer', async (_name, id, fault) => {
  const alone = await checkContract(student(fault));
  expect(core(alone, 'failed')).toEqual([id]);
  expect(core(alone, 'skipped').length).toBeLessThanOrEqual(10);
  expect(alone.mark).toBeGreaterThanOrEqual(0.65);
  expect(alone.mark).toBeLessThanOrEqual(0.95);
});

test.each([
  ['opens with 100', 'account.empty', starting('Account', { balance: 100 })],
  [
    'has a PIN that cannot be found',
    'card.default-pin',
    (_account, card) => (card.isPinValid = card.changePin = unwritten),
  ],
  ['cannot check a PIN', 'card.pin-check', (_account, card) => (card.isPinValid = () => false)],
  [
    'checks a PIN the wrong way round',
    'card.pin-check',
    (_account, card) => {
      card.isPinValid = function (pin) {
        return pin !== this.pin;
      };
    },
  ],
  ['has an empty login', 'atm.login', (_account, _card, atm) => (atm.checkPinAndLogIn = () => {})],
])('a transfer is still judged in a solution that %s', async (_name, id, fault) => {
  const report = await checkContract(
    student((...parts) => (fault(...parts), keepsTheMoney(parts[2]))),
  );
  expect(core(report, 'failed')).toEqual([id, 'atm.transfer']);
});

test('an ATM that demands a login which cannot be made is not blamed for refusing', async () => {
  const report = await checkContract(
    student((_account, _card, atm) => {
      for (const name of [
        'checkPinAndLogIn',
        'depositFunds',
        'withdrawFunds',
        'transfer',
        'changePinCard',
      ])
        atm[name] = () => false;
      atm.accountStatus = () => 0;
    }),
  );
  expect(core(report, 'failed')).toEqual(['atm.login']);
  expect(resultOf(report, 'atm.transfer')).toMatchObject({
    status: 'skipped',
    reasonCode: 'blocked',
    cause: 'atm.login',
  });
});

test('a balance that is always 0 is blamed on accountStatus, not on the deposit', async () => {
  const report = await checkContract(student((account) => (account.accountStatus = () => 0)));
  expect(core(report, 'failed')).toEqual(['account.balance']);
  expect(resultOf(report, 'card.pin-change.malformed').status).toBe('passed');
});

test("an ATM that works without the card's stub keeps its part of the mark", async () => {
  const report = await checkContract(
    student((_account, card, atm) => {
      card.depositFunds = unwritten;
      atm.depositFunds = ({ account }, amount) => account.depositFunds(amount) > 0;
    }),
  );
  expect(report.deductions).toMatchObject([{ cost: 0.35, operations: ['card.deposit'] }]);
});

test('a stub earns no pass for its refusals, and costs its share of the mark', async () => {
  const report = await checkContract(student((_account, _card, atm) => (atm.transfer = unwritten)));
  expect(resultOf(report, 'atm.transfer.negative')).toMatchObject({
    status: 'skipped',
    cause: 'atm.transfer',
    reason: 'Cannot be judged until atm.transfer passes.',
  });
  expect(report.deductions).toEqual([
    { rule: 'atm.transfer', harm: 'useless', cost: 0.35, operations: ['atm.transfer'] },
  ]);
});

test.each([
  ['throw', unwritten],
  ['return 0 and false', (givesNumber) => (givesNumber ? 0 : false)],

  ['are empty', () => {}],
])('stubs that %s get next to nothing', async (_name, body) => {
  expect((await checkContract(stubs(body))).mark).toBeLessThan(0.05);
});

test('stubs that always say true get only what the right PIN earns them', async () => {
  const { mark } = await checkContract(stubs((givesNumber) => (givesNumber ? 0 : true)));
  expect(mark).toBeLessThan(0.16);
});
