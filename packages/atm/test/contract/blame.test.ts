import { describe, expect, test } from 'vitest';
import { checkContract, RULES } from '../../src/contract/index.js';
import { AtmError } from '../../src/index.js';
import { buildImplementation } from '../../src/mutants/index.js';
import {
  about,
  isMutationRun,
  playOnly,
  intercepted,
  replacing,
  resultOf,
  withStatus,
} from './helpers.js';

const failuresOf = async (implementation) =>
  withStatus(await checkContract(implementation), 'failed');
const silently = (correct, ...args) => void correct(...args);

/** As most students write it: only the account checks anything, and doubles hold the money. */
function passThrough({
  mayDeposit = (amount) => amount > 0,
  isPin = (pin) => /^\d{4}$/.test(pin),
}) {
  class Account {
    balance = 0;
    accountStatus = () => this.balance;
    depositFunds(amount) {
      if (!mayDeposit(amount)) throw new Error('bad amount');
      return (this.balance += amount);
    }
    withdrawFunds(amount) {
      if (!(amount > 0 && amount <= this.balance)) throw new Error('bad amount');
      return (this.balance -= amount);
    }
  }
  class CreditCard {
    pin = '0000';
    isPinValid = (pin) => pin === this.pin;
    addAccount = (account) => void (this.account ??= account);
    depositFunds = (amount) => (this.account.depositFunds(amount), true);
    withdrawFunds = (amount) => (this.account.withdrawFunds(amount), true);
    changePin = (old, pin, again) =>
      old === this.pin && pin === again && isPin(pin) && ((this.pin = pin), true);
  }
  class Atm {
    checkPinAndLogIn = (card, pin) => card.isPinValid(pin);
    accountStatus = (account) => account.accountStatus();
    changePinCard = (card, ...pins) => card.changePin(...pins);
    depositFunds = (card, amount) => card.depositFunds(amount);
    withdrawFunds = (card, amount) => card.withdrawFunds(amount);
    transfer = (card, to, amount) => card.withdrawFunds(amount) && (to.depositFunds(amount), true);
  }
  return { Account, CreditCard, Atm };
}

describe('one root fault reads as one failure', () => {
  test('a plain solution passes, and fails only when strict', async () => {
    about('account.deposit.not-finite', 'account.withdraw.rounding', 'atm.transfer.no-recipient');
    const report = await checkContract(passThrough({}));
    expect(report.passed).toBe(true);
    expect(withStatus(report, 'failed')).toEqual([
      'account.deposit.not-finite',
      'account.withdraw.rounding',
      'atm.transfer.no-recipient',
    ]);
    expect((await checkContract(passThrough({}), { strict: true })).passed).toBe(false);
  });

  test('a fault that shows through the card and the ATM is laid at the account', async () => {
    about('account.deposit.negative', 'card.deposit.negative', 'atm.deposit.negative');
    const report = await checkContract(passThrough({ mayDeposit: Number.isFinite }));
    expect(resultOf(report, 'account.deposit.negative').status).toBe('failed');
    for (const id of ['card.deposit.negative', 'atm.deposit.negative']) {
      expect(resultOf(report, id)).toMatchObject({
        status: 'skipped',
        cause: 'account.deposit.negative',
        reason: 'Broken too, but most likely only because account.deposit.negative fails.',
      });
    }
  });

  test.each([
    ['account.deposit', { mayDeposit: () => false }],
    [
      'account.deposit.any-amount',
      { mayDeposit: (amount) => amount > 0 && Number.isInteger(amount) },
    ],
    ['card.pin-change', { isPin: () => false }],
    ['card.pin-change.malformed', { isPin: () => true }],
    ['card.pin-change.any-pin', { isPin: (pin) => /^[1-9]\d{3}$/.test(pin) }],
  ])('%s is the only core failure when the layers above pass it on', async (id, fault) => {
    about(id, id.replace(/^\w+/, 'atm'));
    const { rules } = await checkContract(passThrough(fault));
    const failed = rules.filter(({ status, tier }) => status === 'failed' && tier === 'core');
    expect(failed.map((rule) => rule.id)).toEqual([id]);
  });

  test('a fault in the account is found behind a careful card', async () => {
    about('account.withdraw.overdraft', 'card.withdraw.overdraft');
    const report = await checkContract(buildImplementation({ mutant: 'account-overdraft' }));
    expect(resultOf(report, 'account.withdraw.overdraft').status).toBe('failed');
    expect(resultOf(report, 'card.withdraw.overdraft').status).toBe('passed');
  });

  test('a method that always throws earns no pass for its refusals', async () => {
    about('atm.transfer', 'atm.transfer.negative');
    const unwritten = () => {
      throw new Error('not implemented');
    };
    const report = await checkContract(replacing({ 'atm.transfer': unwritten }));
    expect(withStatus(report, 'failed')).toEqual(['atm.transfer']);
    expect(resultOf(report, 'atm.transfer.negative')).toMatchObject({
      status: 'skipped',
      cause: 'atm.transfer',
      reason: 'Cannot be judged until atm.transfer passes.',
    });
  });

  test('with a wrong default PIN, the card is still judged on money', async () => {
    about('card.withdraw.overdraft', 'atm.create', 'atm.login');
    const report = await checkContract(buildImplementation({ mutant: 'card-default-pin-1234' }));
    expect(resultOf(report, 'card.withdraw.overdraft').status).toBe('passed');
    expect(resultOf(report, 'atm.create').status).toBe('passed');
    expect(resultOf(report, 'atm.login')).toMatchObject({
      status: 'skipped',
      cause: 'card.default-pin',
    });
  });

  test.each([
    ['createAccount', 'account.create'],
    ['createCard', 'card.create'],
    ['createAtm', 'atm.create'],
  ])('when %s gives nothing, only %s fails and its layer passes no rule', async (factory, id) => {
    if (isMutationRun)
      playOnly((rule, draw) => (rule.startsWith(id.slice(0, -6)) ? draw().slice(0, 1) : []));
    for (const broken of [() => null, () => Promise.reject(new Error('no database'))]) {
      const report = await checkContract({ ...buildImplementation(), [factory]: broken });
      expect(withStatus(report, 'failed')).toEqual([id]);
      expect(
        withStatus(report, 'passed').filter((rule) => rule.startsWith(id.slice(0, -6))),
      ).toEqual([]);
    }
  });

  test('a call that changes a bystander breaks independence', async () => {
    about('atm.independent');
    const plain = buildImplementation();
    let last;
    const createAccount = () => (last = plain.createAccount());
    const leaky = intercepted({ ...plain, createAccount }, (name, args, original) => {
      const answer = original(...args);
      if (name === 'atm.changePinCard' && answer && last.accountStatus() === 30)
        last.depositFunds(1);
      return answer;
    });
    expect(await failuresOf(leaky)).toEqual(['atm.independent']);
  });
});

describe('a wrong return type is one failure, and the effects are still judged', () => {
  test.each([
    ['account.depositFunds', 'account.types', 'a number'],
    ['card.withdrawFunds', 'card.types', 'a boolean'],
    ['atm.transfer', 'atm.types', 'a boolean'],
    ['account.accountStatus', 'account.types', 'a number'],
  ])('%s returns nothing', async (method, id, expected) => {
    about('account.deposit', 'card.withdraw', 'atm.transfer');
    const report = await checkContract(replacing({ [method]: silently }));
    expect(withStatus(report, 'failed')).toEqual([id]);
    expect(resultOf(report, id).counterexample).toMatchObject({ expected, actual: 'undefined' });
  });

  test('an overdraft is found behind it', async () => {
    about('account.withdraw', 'account.withdraw.overdraft');
    const both = replacing({ 'account.withdrawFunds': silently }, { mutant: 'account-overdraft' });
    expect(await failuresOf(both)).toEqual(['account.withdraw.overdraft', 'account.types']);
  });

  test('on input that only an edge rule brings, it fails that rule alone', async () => {
    about('account.deposit.not-finite', 'card.pin-check.exotic');
    const report = await checkContract(
      replacing({
        'card.isPinValid': (correct, pin) => (pin === null ? null : correct(pin)),
        'account.depositFunds': (correct, amount) =>
          amount === Infinity ? amount : correct(amount),
      }),
    );
    expect(withStatus(report, 'failed')).toEqual([
      'account.deposit.not-finite',
      'card.pin-check.exotic',
    ]);
  });

  test.each([
    [0, 'account.refusal'],
    [NaN, 'account.refusal'],
    [undefined, 'account.refusal'],
    [-50, 'account.withdraw.result'],
  ])('an overdraft answered with %s breaks %s', async (answer, id) => {
    about('account.withdraw.overdraft');
    const withdraw = (correct, amount) =>
      correct(amount) === 100 && amount === 150 ? answer : correct(0);
    expect(await failuresOf(replacing({ 'account.withdrawFunds': withdraw }))).toEqual([id]);
  });
});

describe('a breakdown', () => {
  function hangingOn(method, when) {
    const state = { hangs: 0 };
    const hang = (correct, ...args) => {
      if (!when(...args)) return correct(...args);
      state.hangs++;
      throw new AtmError('breakdown', 'no answer within 2 s');
    };
    return { state, implementation: replacing({ [method]: hang }) };
  }

  test.each([
    [
      'account.withdrawFunds',
      (amount) => amount < 0 && amount > -Infinity,
      'account.withdraw.negative',
    ],
    ['account.accountStatus', () => true, 'account.empty'],
    ['card.isPinValid', () => true, 'card.default-pin'],
    ['card.isPinValid', (pin) => pin === '4821', 'card.pin-change'],
    ['atm.transfer', () => true, 'atm.transfer'],
  ])('in %s is no refusal, and is not provoked over and over', async (method, when, id) => {
    about(id, 'card.link', 'card.withdraw.negative', 'atm.independent');
    const { state, implementation } = hangingOn(method, when);
    const report = await checkContract(implementation);
    expect(report.passed).toBe(false);
    expect(resultOf(report, id).counterexample.actual).toBe('no answer within 2 s');
    expect(state.hangs).toBeLessThanOrEqual(withStatus(report, 'failed').length + 2);
  });

  test('stops no other rule', async () => {
    about('card.link', 'card.withdraw.overdraft');
    const report = await checkContract(hangingOn('card.isPinValid', () => true).implementation);
    expect(resultOf(report, 'card.withdraw.overdraft').status).toBe('passed');
  });

  test('met while shrinking ends the shrinking', async () => {
    about('account.withdraw.negative');
    let hangs = 0;
    const withdraw = (correct, amount) => {
      if (amount !== -1) return correct(Math.abs(amount));
      hangs++;
      throw new AtmError('breakdown', 'gone');
    };
    const report = await checkContract(replacing({ 'account.withdrawFunds': withdraw }));
    expect(resultOf(report, 'account.withdraw.negative').counterexample.code).toContain('(-10)');
    expect(hangs).toBe(1);
  });
});

test('PINs compared by identity are found where strings have identity', async () => {
  about(...RULES.map(({ id }) => id).filter((id) => id.endsWith('by-value')));
  const copyPin = (pin) => Object(pin);
  const byValue = (name, args, original) =>
    original(...args.map((value) => (value instanceof String ? String(value) : value)));
  const careful = { ...intercepted(buildImplementation({ edition: 2 }), byValue), copyPin };
  expect((await checkContract(careful)).passed).toBe(true);

  for (const [method, id] of [
    ['card.isPinValid', 'card.pin-check.by-value'],
    ['card.changePin', 'card.pin-change.by-value'],
    ['card.init', 'card.init.by-value'],
    ['atm.checkPinAndLogIn', 'atm.login.by-value'],
    ['atm.changePinCard', 'atm.pin-change.by-value'],
  ]) {
    const careless = intercepted(buildImplementation({ edition: 2 }), (name, args, original) =>
      name === method ? original(...args) : byValue(name, args, original),
    );
    expect(await failuresOf({ ...careless, copyPin })).toEqual([id]);
  }
});

test('rule ids are unique, and a report lists every rule in order', async () => {
  about();
  const { rules } = await checkContract(buildImplementation());
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
  expect(rules).toMatchObject(RULES);
});
