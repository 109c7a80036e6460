// A method that goes wrong in one situation only fails the rule for it, and is told what was due.
import { describe, expect, test } from 'vitest';
import { faultIn, hang, objectionTo, unwritten } from './helpers.js';
import { changing, secondEdition, slipping, starting, studentWho } from './students.js';

const REFUSAL = 'false or an exception';
const faultUnder = async (id, ...changes) => faultIn(await objectionTo(id, studentWho(...changes)));
const always = () => true;
const of =
  (wanted) =>
  ({ amount }) =>
    amount === wanted;
const answering =
  (answer) =>
  ({ proceed }) => (proceed(), answer);
const nthCall = (wanted) => {
  let count = 0;
  return () => ++count === wanted;
};
const hasMoney = ({ self }) => self.balance > 0;
const paysIn = ({ args: [card] }) => card.account.depositFunds(1) > 0;
const spoilsPin = ({ self, proceed }) => ((self.pin = '7777'), proceed());

/** Each row is the rule, the method, when and how it slips, the harm, and what was expected. */
function slips(rows, ...changes) {
  test.each(rows)('%s, in %s (%#)', async (rule, name, when, body, harm, expected) => {
    const fault = await faultUnder(rule, ...changes, slipping(name, when, body));
    expect(fault).toMatchObject({ rule, harm, expected });
  });
}

describe('an account', () => {
  slips([
    ['account.empty', 'account.accountStatus', always, hang, 'useless', 'a number'],
    ['account.empty', 'account.accountStatus', always, unwritten, 'useless', '0'],
    ['account.balance', 'account.accountStatus', hasMoney, () => 7, 'answer', '1'],
    ['account.balance', 'account.accountStatus', hasMoney, () => 0, 'useless', '1'],
    [
      'account.types',
      'account.accountStatus',
      always,
      ({ self }) => BigInt(Math.round(self.balance)),
      'answer',
      'a number',
    ],
    ['account.types', 'account.accountStatus', always, () => [], 'useless', 'a number'],
    [
      'account.types',
      'account.depositFunds',
      always,
      ({ proceed }) => String(proceed()),
      'answer',
      'a number',
    ],
    ['account.deposit', 'account.depositFunds', always, hang, 'useless', 'an answer'],
    [
      'account.deposit.any-amount',
      'account.depositFunds',
      of(0.07),
      unwritten,
      'refusal',
      'no exception',
    ],
    [
      'account.deposit.any-amount',
      'account.depositFunds',
      of(0.07),
      ({ self }) => self.balance,
      'refusal',
      '0.07',
    ],
    [
      'account.deposit.any-amount',
      'account.depositFunds',
      of(0.07),
      ({ self, amount }) => self.balance + amount,
      'money',
      '0.07',
    ],
    [
      'account.deposit.any-amount',
      'account.depositFunds',
      of(0.07),
      ({ proceed }) => (proceed(), unwritten()),
      'answer',
      'no exception',
    ],
    [
      'account.deposit.any-amount',
      'account.depositFunds',
      of(0.07),
      ({ self }) => (self.balance = NaN),
      'money',
      '0.07',
    ],
    ['account.deposit.result', 'account.depositFunds', of(77), answering(-1), 'answer', '77'],
    ['account.refusal', 'account.withdrawFunds', of(-10), () => -1, 'edge', '0'],
    ['account.withdraw.result', 'account.withdrawFunds', of(-10), () => 1, 'answer', '0'],
  ]);
});

describe('a card', () => {
  const pinIs =
    (index, pin) =>
    ({ args }) =>
      args[index] === pin;
  slips([
    ['card.default-pin', 'card.isPinValid', always, hang, 'useless', 'true'],
    ['card.pin-check.wrong', 'card.isPinValid', of('0001'), always, 'access', REFUSAL],
    ['card.pin-check.wrong', 'card.isPinValid', of('0001'), () => 'yes', 'access', REFUSAL],
    ['card.types', 'card.isPinValid', of('0001'), () => 0, 'answer', 'a boolean'],
    [
      'card.types',
      'card.isPinValid',
      of('0000'),
      ({ proceed }) => Number(proceed()),
      'answer',
      'a boolean',
    ],
    ['card.pin-check', 'card.isPinValid', nthCall(2), () => undefined, 'refusal', 'true'],
    ['card.pin-change.any-pin', 'card.changePin', of('0089'), () => false, 'refusal', 'true'],
    ['card.pin-change.any-pin', 'card.changePin', of('0089'), always, 'state', 'true'],
    [
      'card.pin-change.any-pin',
      'card.changePin',
      of('0089'),
      ({ self }) => !(self.pin = '7777'),
      'state',
      'true',
    ],
    ['card.pin-change.malformed', 'card.changePin', of('abcd'), always, 'answer', REFUSAL],
    ['card.pin-change.malformed', 'card.changePin', of('abcd'), spoilsPin, 'state', 'true'],
    [
      'card.pin-change.old-pin',
      'card.changePin',
      pinIs(0, '+123'),
      ({ self, amount }) => Boolean((self.pin = amount)),
      'access',
      REFUSAL,
    ],
    [
      'card.pin-change.same-pin',
      'card.changePin',
      ({ self, amount }) => amount === self.pin,
      spoilsPin,
      'state',
      'true',
    ],
    ['card.link', 'card.addAccount', always, spoilsPin, 'state', 'true'],
    ['card.link', 'card.addAccount', always, unwritten, 'useless', 'no exception'],
    [
      'card.link',
      'card.addAccount',
      ({ args }) => args[0].balance > 0,
      unwritten,
      'refusal',
      'no exception',
    ],
    [
      'card.link',
      'card.addAccount',
      always,
      ({ args, proceed }) => ((args[0].balance = 0), proceed()),
      'money',
      '1',
    ],
    [
      'card.link.once',
      'card.addAccount',
      ({ self }) => self.account && self.pin !== '0000',
      ({ self, args }) => (self.account = args[0]),
      'state',
      '1',
    ],
    ['card.deposit.any-amount', 'card.depositFunds', of(0.07), always, 'money', '0.07'],
    ['card.deposit.any-amount', 'card.depositFunds', of(0.07), () => false, 'refusal', 'true'],
    ['card.deposit.unusual', 'card.depositFunds', of(10.009), always, 'answer', REFUSAL],
    ['card.deposit.unusual', 'card.depositFunds', of(10.009), answering(false), 'answer', 'true'],
    [
      'card.deposit.unusual',
      'card.depositFunds',
      of(10.009),
      ({ proceed }) => proceed(9),
      'money',
      '10.009',
    ],
  ]);

  test('whose call changes the PIN of another card is not independent', async () => {
    let other;
    const noting = changing('card.addAccount', ({ self, proceed }) => ((other = self), proceed()));
    const spoiling = slipping(
      'card.depositFunds',
      ({ self }) => self !== other,
      ({ proceed }) => ((other.pin = '7777'), proceed()),
    );
    const rule = 'card.independent';
    expect(await faultUnder(rule, noting, spoiling)).toMatchObject({ rule, harm: 'access' });
  });

  test.each([
    [4, '1234'],
    [4, '1111'],
    [4, '9999'],
    [4, '0'],
    [4, '000'],
    [4, '00000'],
    [6, '123456'],
    [6, '111111'],
    [6, '1234'],
    [6, '0000'],
    [6, '9999'],
  ])('with a lock is still judged if its PIN of %d digits starts as %s', async (pinLength, pin) => {
    const solution = studentWho(
      starting('CreditCard', { pin, strikes: 0 }),
      changing(
        'card.isPinValid',
        ({ self, proceed }) => self.strikes < 3 && (proceed() || !++self.strikes),
      ),
      changing('card.isPin', always),
    );
    const rule = 'card.pin-change.malformed';
    const message = await objectionTo(rule, solution, { assignment: { version: 1, pinLength } });
    expect(faultIn(message).rule).toBe(rule);
  });

  let drawn = 2000;
  test.each([
    [
      'is drawn anew for each card',
      3000,
      (call) => (call.self.drawn ??= String(++drawn)) === call.amount,
    ],
    ['is guarded by an exception', 100, ({ amount }) => amount === '2137' || unwritten()],
    ['hangs the check', 5, ({ amount }) => amount !== '0000' && hang()],
  ])('whose PIN %s is given up within %d checks', async (_how, most, check) => {
    let calls = 0;
    const solution = studentWho(
      changing('card.isPinValid', (call) => (calls++, check(call))),
      changing('card.changePin', () => false),
    );
    const message = await objectionTo('card.pin-check.wrong', solution);
    expect(message).toMatch(/^Cannot be judged until card.default-pin passes/);
    expect(calls).toBeLessThanOrEqual(most);
  });
});

describe('a card of the second edition', () => {
  const isLinked = ({ self }) => self.account;
  slips(
    [
      ['card.init', 'card.init', always, hang, 'useless', 'an answer'],
      ['card.init', 'card.init', of('0089'), () => {}, 'state', 'true'],
      [
        'card.init.confirmation',
        'card.init',
        of('4820'),
        ({ self, amount }) => (self.pin = amount),
        'state',
        REFUSAL,
      ],
      [
        'card.init.confirmation',
        'card.init',
        of('+123'),
        ({ self, args }) => (self.pin = args[0]),
        'state',
        REFUSAL,
      ],
      ['card.get-account', 'card.getAccount', isLinked, () => 7, 'useless', 'an object'],
      ['card.get-account', 'card.getAccount', isLinked, () => ({}), 'answer', 'no exception'],
      [
        'card.get-account',
        'card.getAccount',
        isLinked,
        () => ({ depositFunds: always }),
        'answer',
        '1',
      ],
    ],
    secondEdition,
  );
});

describe('an ATM', () => {
  const isOdd = ({ args }) => args[0].balance % 1 > 0;
  slips([
    ['atm.balance', 'atm.accountStatus', always, ({ proceed }) => String(proceed()), 'answer', '0'],
    ['atm.balance', 'atm.accountStatus', isOdd, unwritten, 'refusal', 'no exception'],
    [
      'atm.login.unlinked',
      'atm.checkPinAndLogIn',
      ({ args }) => !args[0].account,
      ({ args }) => !(args[0].pin = '7777'),
      'state',
      'true',
    ],
    [
      'atm.deposit.unlinked',
      'atm.depositFunds',
      ({ args }) => !args[0].account,
      always,
      'answer',
      REFUSAL,
    ],
    ['atm.withdraw.overdraft', 'atm.withdrawFunds', of(100.01), paysIn, 'money', REFUSAL],
    [
      'atm.transfer.any-amount',
      'atm.transfer',
      of(0.07),
      ({ args: [card, to] }) => card.withdrawFunds(0.07) && to.depositFunds(1) > 0,
      'money',
      '0.07',
    ],
    [
      'atm.transfer.same-account',
      'atm.transfer',
      ({ args: [card, to], amount }) => card.account === to && amount === 0.2,
      paysIn,
      'money',
      '0',
    ],
  ]);
});

describe('the way round a fault', () => {
  const judgedBehind = async (id, ...changes) => (await faultUnder(id, ...changes)).rule;
  const takesAnyPin = changing('card.isPin', always);
  const MALFORMED = 'card.pin-change.malformed';

  test.each(['0042', '2137', '1234', '', null])('finds the PIN %j of a new card', async (pin) => {
    expect(await judgedBehind(MALFORMED, starting('CreditCard', { pin }), takesAnyPin)).toBe(
      MALFORMED,
    );
  });

  test.each(['0042', '1234', '000'])(
    'finds the PIN %j of a card that cannot change it',
    async (pin) => {
      const changes = [starting('CreditCard', { pin }), changing('card.changePin', unwritten)];
      expect(await objectionTo('card.pin-check', studentWho(...changes))).toBeUndefined();
    },
  );

  test('keeps to the usual PIN where only one card lacked it', async () => {
    const once = slipping('card.isPinValid', nthCall(1), () => false);
    expect(await objectionTo('card.pin-change', studentWho(once))).toBeUndefined();
  });

  test('gives up where it hangs itself', async () => {
    const changes = [
      starting('CreditCard', { pin: null }),
      slipping('card.changePin', nthCall(30), hang),
    ];
    const solution = studentWho(...changes);
    expect(await objectionTo(MALFORMED, solution)).toMatch(/card.pin-change/);
  });

  test('shows a hang in emptying a new account as one', async () => {
    const changes = [
      starting('Account', { balance: 100 }),
      slipping('account.withdrawFunds', of(100), hang),
    ];
    expect(await faultUnder('account.withdraw', ...changes)).toMatchObject({
      expected: 'an answer',
      actual: 'no answer',
    });
  });
});
