import { describe, expect, test } from 'vitest';
import { checkContract, RULES } from '../../src/contract/index.js';
import { AtmError } from '../../src/index.js';
import { buildImplementation } from '../../src/mutants/index.js';
import { about, intercepted, replacing, resultOf, withStatus } from './helpers.js';

const failuresOf = async (implementation) =>
  withStatus(await checkContract(implementation), 'failed');
const silently = (correct, ...args) => void correct(...args);

describe('one root fault reads as one failure', () => {
  test('a fault in the account is found behind a careful card', async () => {
    about('account.withdraw.overdraft', 'card.withdraw.overdraft');
    const report = await checkContract(buildImplementation({ mutant: 'account-overdraft' }));
    expect(resultOf(report, 'account.withdraw.overdraft').status).toBe('failed');
    expect(resultOf(report, 'card.withdraw.overdraft').status).toBe('passed');
  });

  test.each([
    ['createAccount', 'account.create'],
    ['createCard', 'card.create'],
    ['createAtm', 'atm.create'],
  ])('when %s gives nothing, only %s fails and its layer passes no rule', async (factory, id) => {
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

test.each([
  ['stalls', () => Promise.reject(new AtmError('breakdown', 'no answer within 2 s'))],
  ['throws', () => Promise.reject(new Error('no database'))],
])(
  'a first card that %s is never a pass, and hides no fault of the second edition',
  async (_how, fail) => {
    const faulty = buildImplementation({ mutant: 'card-init-unconfirmed', edition: 2 });
    let made = 0;
    const createCard = () => (made++ === 0 ? fail() : faulty.createCard());
    expect(await failuresOf({ ...faulty, createCard })).toEqual([
      'card.create',
      'card.init.confirmation',
    ]);
  },
);

test('no object is used after it has been released', async () => {
  const faulty = buildImplementation({ mutant: 'account-deposit-replaces' });
  const released = new Set();
  const used = new Set();
  const stale = [];
  const watched = intercepted(faulty, (name, args, original, self) => {
    if (released.has(self)) stale.push(name);
    used.add(self);
    return original(...args);
  });
  const release = () => (used.forEach((object) => released.add(object)), used.clear());
  await checkContract({ ...watched, release });
  expect({ stale, hasReleased: released.size > 0 }).toEqual({ stale: [], hasReleased: true });
});
