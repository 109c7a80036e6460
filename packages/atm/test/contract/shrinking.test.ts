// A counterexample has the fewest and plainest calls that show its fault.
import { expect, test } from 'vitest';
import { checkContract } from '../../src/contract/index.js';
import { buildImplementation } from '../../src/mutants/index.js';
import { faultIn, hang, objectionTo, resultOf, unwritten } from './helpers.js';
import { asynchronous, changing, secondEdition, slipping, studentWho } from './students.js';

/** The calls of the rule's counterexample, without the lines that make objects. */
async function callsUnder(id, ...changes) {
  const { rule, lines } = faultIn(await objectionTo(id, studentWho(...changes)));
  expect(rule).toBe(id);
  return lines
    .filter((line) => !line.includes(' new '))
    .map((line) => line.replace(/;( .*)?$/, ''));
}
const twice = ({ proceed }) => (proceed(), proceed());

test.each([
  ['10', ({ amount, self }) => self.balance % 1 > 0 && amount >= 10],
  ['100', ({ amount, self }) => self.balance % 1 > 0 && amount >= 100],
  ['5000', ({ amount }) => amount >= 5000 && amount < 6000],
  ['0.29', ({ amount }) => amount === 0.29],
])('an amount is made as plain as %s, if the fault needs that much', async (amount, when) => {
  const calls = await callsUnder(
    'account.deposit.any-amount',
    slipping('account.depositFunds', when, twice),
  );
  expect(calls.slice(-2)).toEqual([`account.depositFunds(${amount})`, 'account.accountStatus()']);
  expect(calls.length).toBeLessThanOrEqual(3);
});

test('a balance that took many calls to reach is paid in at once', async () => {
  const when = ({ self, amount }) =>
    self.account?.balance > 5000 && self.account.balance < 5200 && amount > 0;
  expect(
    await callsUnder(
      'card.sequences',
      slipping('card.withdrawFunds', when, () => false),
    ),
  ).toEqual([
    expect.stringMatching(/^account.depositFunds\(5[01]\d\d\)$/),
    'card.addAccount(account)',
    expect.stringMatching(/^card.withdrawFunds/),
  ]);
});

test('a PIN that took many changes to reach is set at once', async () => {
  const calls = await callsUnder(
    'card.pin-change.any-pin',
    slipping(
      'card.changePin',
      ({ self }) => self.pin === '1111',
      () => false,
    ),
  );
  expect(calls).toEqual([
    'card.changePin("0000", "1111", "1111")',
    'card.changePin("1111", "1234", "1234")',
  ]);
});

test('a fault that needs a history keeps just that history', async () => {
  const counting = changing('account.depositFunds', (call) =>
    (call.self.count = (call.self.count ?? 0) + 1) === 9 ? twice(call) : call.proceed(),
  );
  const calls = await callsUnder('account.deposit.any-amount', counting);
  expect(calls).toHaveLength(10);
  expect(calls.filter((call) => call.endsWith('(1)')).length).toBeGreaterThanOrEqual(7);
});

test('shrinking does not stray to a fault of another kind, or of a lower class', async () => {
  const calls = await callsUnder(
    'card.withdraw.negative',
    slipping(
      'account.withdrawFunds',
      ({ amount }) => amount === -1,
      ({ self }) => (self.balance += 1),
    ),
    slipping(
      'card.withdrawFunds',
      ({ amount }) => amount === -10,
      () => true,
    ),
    slipping(
      'card.withdrawFunds',
      ({ amount }) => amount === -1000 || amount === -100,
      ({ self }) => self.depositFunds(1),
    ),
  );
  expect(calls.at(-1)).toBe('card.withdrawFunds(-100)');
});

test('of three calls at once, one that is not needed is left out', async () => {
  let underWay = 0;
  let hasSeenThree = false;
  const crowded = changing('atm.depositFunds', async ({ proceed }) => {
    if (++underWay === 3) hasSeenThree = true;
    await null;
    return underWay-- > 1 && hasSeenThree ? true : proceed();
  });
  const calls = await callsUnder('atm.deposit.overlap', asynchronous, crowded);
  expect(calls.find((call) => call.includes('Promise.all')).match(/depositFunds/g)).toHaveLength(2);
});

test('the account that getAccount gives has a name of its own', async () => {
  const stranger = changing('card.getAccount', ({ self }) => new self.account.constructor());
  const solution = studentWho(secondEdition, stranger);
  const { lines } = faultIn(
    await objectionTo('card.get-account', solution, { notation: { language: 'java' } }),
  );
  expect(lines.slice(-3)).toEqual([
    'IAccount found = card.GetAccount();',
    'found.DepositFunds(1.0);',
    'account.AccountStatus();',
  ]);
});

test.each([
  ['javascript', 'for (let i = 0; i < 2; i++) createAtm();', 'createAtm();'],
  ['java', 'for (int i = 0; i < 2; i++) new Atm();', 'new Atm();'],
  ['python', 'for _ in range(2): Atm()', 'Atm()'],
])('a constructor that gives out is shown by a loop in %s', async (language, ...lines) => {
  const plain = buildImplementation();
  let made = 0;
  const createAtm = () => (made++ < 2 ? plain.createAtm() : unwritten());
  const message = await objectionTo(
    'atm.login.retry',
    { ...plain, createAtm },
    { notation: { language } },
  );
  expect(faultIn(message).lines).toEqual(lines);
});

test.each([
  [
    'java',
    [Infinity, 'Double.POSITIVE_INFINITY'],
    [-Infinity, 'Double.NEGATIVE_INFINITY'],
    [undefined, 'nothing'],
    [-25, '-25.0'],
    [2.5, '2.5'],
    [1e21, '1e+21'],
  ],
  [
    'python',
    [Infinity, 'float("inf")'],
    [-Infinity, 'float("-inf")'],
    [undefined, 'None'],
    [null, 'None'],
    [true, 'True'],
  ],
])('an answer is written as a value of %s', async (language, ...answers) => {
  for (const [answer, written] of answers) {
    const solution = studentWho(changing('account.accountStatus', () => answer));
    const message = await objectionTo('account.empty', solution, { notation: { language } });
    expect(faultIn(message).actual).toBe(written);
  }
});

test('a report has codes for what a counterexample says in words', async () => {
  const at =
    (wanted) =>
    ({ amount }) =>
      amount === wanted;
  const report = await checkContract(
    studentWho(
      slipping('account.depositFunds', at(0.07), unwritten),
      slipping('account.withdrawFunds', at(-0.5), hang),
      slipping('card.withdrawFunds', at(77), ({ proceed }) => ({ ok: proceed() })),
      slipping('card.isPinValid', at('0001'), () => true),
    ),
  );
  const told = (id) => ({ ...resultOf(report, id).counterexample, code: undefined });
  expect(
    [
      'account.deposit.any-amount',
      'account.withdraw.negative',
      'card.types',
      'card.pin-check.wrong',
    ].map(told),
  ).toEqual([
    {
      expected: 'no exception',
      expectedCode: 'no-exception',
      actual: 'threw Error: not implemented',
      actualCode: 'threw',
      detail: 'Error: not implemented',
    },
    {
      expected: 'an answer',
      expectedCode: 'answer',
      actual: 'no answer',
      actualCode: 'broke-down',
      detail: 'no answer',
    },
    { expected: 'a boolean', expectedCode: 'boolean', actual: 'an object', actualCode: 'object' },
    { expected: 'false or an exception', expectedCode: 'refusal', actual: 'true' },
  ]);
});
