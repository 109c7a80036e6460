// Each input that students get wrong is tried on each method, and comes under the right rule.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildImplementation } from '../../src/mutants/index.js';
import { blamedIn, intercepted, objectionTo, replacing, testsOf } from './helpers.js';
import { slipping, studentWho } from './students.js';

const MONEY = {
  'account.deposit': 'account.depositFunds',
  'account.withdraw': 'account.withdrawFunds',
  'card.withdraw': 'card.withdrawFunds',
  'atm.deposit': 'atm.depositFunds',
  'atm.transfer': 'atm.transfer',
};

/** The calls to one method that the test of a rule makes, each as its texts and amounts. */
async function inputsUnder(id, method, assignment) {
  const inputs = [];
  const variant = { assignment, edition: id.startsWith('card.init') ? 2 : 1 };
  const watched = intercepted(buildImplementation(variant), (name, args, original) => {
    if (name === method) inputs.push(args.filter((value) => Object(value) !== value));
    return original(...args);
  });
  expect(await objectionTo(id, watched, { assignment })).toBeUndefined();
  return inputs;
}

describe.each(Object.entries(MONEY))('%s', (id, method) => {
  test.each([
    ['any-amount', [0.01, 0.07, 0.29, 99.99, 1001, 876_543.21]],
    ['negative', [-0.01, -0.5, -10, -100, -1000]],
    ['unusual', [0, 0.004, 0.006, 1.234, 21_474_836.48, 3_000_000_000.01]],
    ['not-finite', [NaN, Infinity, -Infinity]],
  ])('is given each amount of the kind %s', async (kind, amounts) => {
    const tried = (await inputsUnder(`${id}.${kind}`, method)).flat();
    expect(tried).toEqual(expect.arrayContaining(amounts));
  });
});

test.each([
  ['by a grosz', (balance, amount) => Math.round((amount - balance) * 100) === 1],
  ['by a grosz, from a large balance', (balance, amount) => balance > 1e5 && amount < balance + 1],
  ['by less than a złoty', (balance, amount) => balance % 1 > 0 && amount < balance + 1],
  ['by far', (balance, amount) => amount >= 1e6],
  ['from an empty account', (balance) => balance === 0],
  ['in two halves', (balance, amount) => balance === 40 && amount === 60],
])('an overdraft %s is found', async (_how, slipsThrough) => {
  const faulty = intercepted(buildImplementation(), (name, [amount], original, self) => {
    const isOverdraft = name === 'account.withdrawFunds' && amount > self.accountStatus();
    if (isOverdraft && slipsThrough(self.accountStatus(), amount)) return self.depositFunds(1);
    return original(amount);
  });
  const id = 'account.withdraw.overdraft';
  expect(blamedIn(await objectionTo(id, faulty))).toBe(id);
});

test('under any limit, an ATM that checks only for an empty account is found to overdraw it', async () => {
  const id = 'atm.withdraw.overdraft';
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 200 }), async (maxWithdrawal) => {
      const faulty = studentWho(
        slipping(
          'atm.withdrawFunds',
          ({ args: [{ account }], amount }) => account?.balance > 0 && amount > account.balance,
          ({ args: [{ account }], amount }) => (account.balance -= amount) < 0,
        ),
        slipping(
          'atm.withdrawFunds',
          ({ amount }) => amount > maxWithdrawal,
          () => false,
        ),
      );
      const assignment = { version: 1, maxWithdrawal };
      expect(blamedIn(await objectionTo(id, faulty, { assignment }))).toBe(id);
    }),
    { numRuns: 3, examples: [[1]] },
  );
});

test.each([
  [
    4,
    ['', '1', '123', '12345', '123456', '01234', 'abcd', 'ABCD', '12a4', 'a123', '123a', '1234a'],
  ],
  [4, ['123f', '1e10', '0x1F', '+123', '-123', '-000', '+1234', ' 123', '123 ', '1 23', '    ']],
  [4, [' 1234', '1234 ', '12 34', '12.3', '1,23', '1_23', '12/4', '12:4', '****', '12345678']],
  [6, ['1234', '12345', '1234567', 'abcdef', '1e1110', '-00000', '12.345', '1234:6']],
])('a new PIN of %d digits is tried as each of %j', async (pinLength, texts) => {
  const assignment = { version: 1, pinLength };
  const changes = await inputsUnder('card.pin-change.malformed', 'card.changePin', assignment);
  expect(changes.map(([, pin]) => pin)).toEqual(expect.arrayContaining(texts));
  const inits = await inputsUnder('card.init.malformed', 'card.init', assignment);
  expect(inits.flat()).toEqual(expect.arrayContaining(texts.filter(Boolean)));
});

test.each([
  [
    'card.pin-check.wrong',
    ['5821', '4921', '4831', '4820', '4822', '1284', '8421', '0001', '9999'],
  ],
  ['card.pin-check.lookalike', ['0', '-000', '00000', '+123', '123', '00123', '012', '01234', '']],
  ['card.pin-check.exotic', ['0123\n', '٠١٢٣', '０１２３', null]],
])('%s tries each of %j', async (id, texts) => {
  expect((await inputsUnder(id, 'card.isPinValid')).flat()).toEqual(expect.arrayContaining(texts));
});

test.each([
  ['any-pin', ['0123', '9999', '0001', '1000', '0089', '1111', '1234', '5670']],
  ['exotic', ['1234\n', '123\n', '\n1234', '123\t', '١٢٣٤', '１２３４', '12²4', null]],
  ['confirmation', ['+123', '0123 ', '01234', '', '4820']],
])('a change of PIN under the rule %s is to each of %j', async (kind, texts) => {
  const changes = await inputsUnder(`card.pin-change.${kind}`, 'card.changePin');
  expect(changes.map(([, pin]) => pin)).toEqual(expect.arrayContaining(texts));
});

test('the same seed gives the same calls, and another seed others', async () => {
  async function amountsAt(seed) {
    const amounts = [];
    const deposit = (correct, amount) => (amounts.push(amount), correct(amount));
    await objectionTo(
      'account.deposit.any-amount',
      replacing({ 'account.depositFunds': deposit }),
      { seed },
    );
    return amounts;
  }
  const amounts = await amountsAt(7);
  expect(await amountsAt(7)).toEqual(amounts);
  expect(await amountsAt(8)).not.toEqual(amounts);
  for (const amount of amounts) expect(Number(amount.toFixed(2))).toBe(amount);
});

test('a long run mixes every method of the first edition, with successes and refusals', async () => {
  const seen = new Map();
  const watched = intercepted(buildImplementation(), (name, args, original) => {
    const answer = original(...args);
    seen.set(`${name} ${answer !== false}`, (seen.get(`${name} ${answer !== false}`) ?? 0) + 1);
    return answer;
  });
  const tests = testsOf(watched);
  for (const [id, run] of tests) if (id !== 'atm.sequences') await run();
  seen.clear();
  await tests.get('atm.sequences')();
  for (const method of [
    'checkPinAndLogIn',
    'changePinCard',
    'depositFunds',
    'withdrawFunds',
    'transfer',
  ]) {
    expect([seen.has(`atm.${method} true`), seen.has(`atm.${method} false`)], method).toEqual([
      true,
      true,
    ]);
  }
  expect(seen.get('atm.withdrawFunds true')).toBeGreaterThan(60);
  expect([...seen.keys()].filter((key) => /^card.*Funds/.test(key))).not.toEqual([]);
});
