// Solutions with faults that get in each other's way, and what each must be charged for.
import { describe, expect, test } from 'vitest';
import { falseCounterexamples } from '../../bench/laws.js';
import { checkContract } from '../../src/contract/index.js';
import { chargesOf, hang, unwritten } from './helpers.js';
import {
  asynchronous,
  changing,
  secondEdition,
  slipping,
  starting,
  studentWho,
  withStatic,
} from './students.js';

const stub = (name) => changing(name, unwritten);
const opensWith = (balance) => starting('Account', { balance });
const oneBalance = withStatic('Account', 'balance');
const onePin = withStatic('CreditCard', 'pin');
const isOdd = ({ amount }) => amount === 0.07;
const isNegative = ({ amount }) => amount < 0 && amount > -Infinity;
const twice = ({ proceed }) => (proceed(), proceed());
const saysFalse = ({ proceed }) => !proceed();
const keepsTransfers = changing('atm.transfer', ({ args: [card], amount }) =>
  card.withdrawFunds(amount),
);
const refusesExact = slipping(
  'account.withdrawFunds',
  ({ self, amount }) => amount === self.balance,
  unwritten,
);
const skipsConfirmation = changing('card.changePin', ({ args: [old, pin], proceed }) =>
  proceed(old, pin, pin),
);
const noLogin = stub('atm.checkPinAndLogIn');
const alwaysTrue = (name) =>
  changing(name, ({ proceed }) => {
    try {
      proceed();
    } catch {
      // It swallows the refusal.
    }
    return true;
  });

function paysFirstToo() {
  let previous;
  return changing('account.depositFunds', ({ self, amount, proceed }) => {
    const balance = proceed();
    if (previous && previous !== self) previous.balance += amount;
    previous = self;
    return balance;
  });
}

function charges(cases) {
  test.each(cases)('%s', async (_name, changes, expected) => {
    const fresh = () => studentWho(...changes);
    const report = await checkContract(fresh());
    expect(chargesOf(report)).toEqual(expected);
    // Running the code cannot show a hang, or tell a text from a number.
    const rules = report.rules.filter(
      (rule) => !/^(no answer|")/.test(rule.counterexample?.actual),
    );
    expect(await falseCounterexamples({ rules }, fresh)).toEqual([]);
  });
}

describe('an account that', () => {
  const [EMPTY, SHARED] = [{ 'account.empty': 'money' }, { 'account.independent': 'money' }];
  const LOST = { 'atm.transfer': 'money' };
  charges([
    ['opens in debt', [opensWith(-50), keepsTransfers], { ...EMPTY, ...LOST }],
    ['opens with no number', [opensWith(NaN)], { 'account.empty': 'useless' }],
    ['opens with Infinity', [opensWith(Infinity)], EMPTY],
    [
      'opens with money that it cannot pay out',
      [opensWith(100), stub('account.withdrawFunds')],
      { ...EMPTY, 'account.withdraw': 'useless' },
    ],
    [
      'opens with money and hangs on a withdrawal',
      [opensWith(100), changing('account.withdrawFunds', hang)],
      { ...EMPTY, 'account.withdraw': 'useless' },
    ],
    [
      'has a static balance that it never pays out in full',
      [oneBalance, refusesExact, slipping('atm.depositFunds', isOdd, twice)],
      { ...SHARED, 'account.withdraw.exact': 'refusal', 'atm.deposit.any-amount': 'money' },
    ],
    [
      'has a static balance and pays out twice',
      [oneBalance, slipping('account.withdrawFunds', isOdd, twice)],
      { ...SHARED, 'account.withdraw.any-amount': 'money' },
    ],
    [
      'resets a static balance, with a fault in a PIN',
      [withStatic('Account', 'balance', { resets: true }), skipsConfirmation],
      { ...SHARED, 'card.pin-change.confirmation': 'state' },
    ],
    [
      'gives no balance, with a fault in a PIN',
      [secondEdition, changing('account.accountStatus', () => null), skipsConfirmation],
      { 'account.types': 'useless', 'card.pin-change.confirmation': 'state' },
    ],
    [
      'gives its balance as text, and loses a transfer',
      [
        changing('account.accountStatus', ({ self }) => String(self.balance)),
        changing('atm.accountStatus', ({ args }) => args[0].balance),
        keepsTransfers,
      ],
      { 'account.types': 'answer', ...LOST },
    ],
    [
      'hangs on a negative deposit',
      [slipping('account.depositFunds', isNegative, hang)],
      { 'account.deposit.negative': 'breakdown' },
    ],
    [
      'opens with money, and spoils it on a withdrawal',
      [opensWith(100), changing('account.withdrawFunds', ({ self }) => (self.balance = NaN))],
      { ...EMPTY, 'account.withdraw': 'money' },
    ],
    [
      'has a static balance that it cannot pay out',
      [oneBalance, stub('account.withdrawFunds')],
      SHARED,
    ],
    [
      'refuses one amount and doubles another',
      [
        slipping('account.depositFunds', isOdd, unwritten),
        slipping('account.depositFunds', ({ amount }) => amount === 99.99, twice),
      ],
      { 'account.deposit.any-amount': 'money' },
    ],
    [
      'shows half its balance, with faults in a PIN and in getAccount',
      [
        secondEdition,
        changing('account.accountStatus', ({ self }) => self.balance / 2),
        skipsConfirmation,
        stub('card.getAccount'),
      ],
      { 'account.balance': 'answer', 'card.pin-change.confirmation': 'state' },
    ],
    [
      'pays each deposit to the account before it as well',
      [paysFirstToo(), skipsConfirmation],
      { ...SHARED, 'card.pin-change.confirmation': 'state' },
    ],
    [
      'hangs on its second deposit',
      [slipping('account.depositFunds', ({ self }) => self.balance > 0, hang)],
      { 'account.deposit': 'breakdown' },
    ],
    [
      'hangs on any deposit',
      [changing('account.depositFunds', hang)],
      { 'account.deposit': 'useless' },
    ],
    [
      'returns the amount, which is no excuse for a transfer',
      [
        changing('account.withdrawFunds', ({ proceed, amount }) => (proceed(), amount)),
        keepsTransfers,
      ],
      { 'account.withdraw.result': 'answer', ...LOST },
    ],
    [
      'returns the amount, which misleads the card',
      [
        changing('account.depositFunds', ({ proceed, amount }) => (proceed(), amount)),
        changing(
          'card.depositFunds',
          ({ self: { account }, amount }) => account.depositFunds(amount) === account.balance,
        ),
      ],
      { 'account.deposit.result': 'answer' },
    ],
    [
      'pays out any amount',
      [
        changing('account.withdrawFunds', ({ self, amount, proceed }) =>
          amount > self.balance ? (self.balance -= amount) : proceed(),
        ),
      ],
      { 'account.withdraw.overdraft': 'money' },
    ],
    [
      'doubles a deposit, and takes a negative one',
      [
        changing('account.mayDeposit', ({ amount }) => Number.isFinite(amount)),
        slipping('account.depositFunds', ({ amount }) => amount === 77, twice),
      ],
      { 'account.deposit': 'money', 'account.deposit.negative': 'money' },
    ],
    [
      'refuses grosze in a deposit, which is no excuse for paying them out twice',
      [
        slipping('account.depositFunds', isOdd, unwritten),
        slipping('account.withdrawFunds', isOdd, twice),
      ],
      { 'account.deposit.any-amount': 'refusal', 'account.withdraw.any-amount': 'money' },
    ],
    [
      'refuses grosze and the whole balance',
      [slipping('account.withdrawFunds', isOdd, unwritten), refusesExact],
      { 'account.withdraw.any-amount': 'refusal', 'account.withdraw.exact': 'refusal' },
    ],
  ]);
});

describe('a card that', () => {
  const SHARED = { 'card.independent': 'access' };
  const locksAfter = (strikes) => [
    starting('CreditCard', { strikes: 0 }),
    changing(
      'card.isPinValid',
      ({ self, proceed }) =>
        self.strikes < strikes && (proceed() ? !(self.strikes = 0) : !++self.strikes),
    ),
  ];
  const ownPurse = [
    starting('CreditCard', { purse: 0 }),
    changing(
      'card.depositFunds',
      ({ self, amount }) => amount > 0 && Boolean(self.account) && (self.purse += amount) > 0,
    ),
    changing(
      'card.withdrawFunds',
      ({ self, amount }) => amount > 0 && amount <= self.purse && (self.purse -= amount) >= 0,
    ),
  ];
  charges([
    [
      'has a static PIN, with a fault in money',
      [onePin, keepsTransfers],
      { ...SHARED, 'atm.transfer': 'money' },
    ],
    ['resets a static PIN', [withStatic('CreditCard', 'pin', { resets: true })], SHARED],
    ['has a static PIN in the second edition', [secondEdition, onePin], SHARED],
    [
      'has a static account, with a fault in a PIN',
      [withStatic('CreditCard', 'account'), skipsConfirmation],
      { 'card.independent': 'money', 'card.pin-change.confirmation': 'state' },
    ],
    [
      'has a static account, on an account that pays out twice',
      [
        withStatic('CreditCard', 'account'),
        slipping(
          'account.withdrawFunds',
          ({ self }) => self.balance > 5000 && self.balance < 5200,
          twice,
        ),
      ],
      { 'card.independent': 'money', 'account.sequences': 'money' },
    ],
    [
      'has a static PIN and a lock, and skips the confirmation',
      [onePin, ...locksAfter(3), skipsConfirmation],
      { ...SHARED, 'card.pin-change.confirmation': 'state' },
    ],
    [
      'locks at the first wrong PIN, and takes any new one',
      [...locksAfter(1), changing('card.isPin', () => true)],
      { 'card.pin-check.wrong': 'state', 'card.pin-change.malformed': 'answer' },
    ],
    [
      'says true to a deposit that it drops, and refuses a withdrawal',
      [changing('card.depositFunds', () => true), stub('card.withdrawFunds')],
      { 'card.deposit': 'useless', 'card.withdraw': 'useless' },
    ],
    [
      'refuses one deposit and one withdrawal',
      ['card.depositFunds', 'card.withdrawFunds'].map((name) =>
        slipping(
          name,
          ({ amount }) => amount === 77,
          () => false,
        ),
      ),
      { 'card.deposit': 'refusal', 'card.withdraw': 'refusal' },
    ],
    [
      'doubles a deposit, and says true to a negative one',
      [
        slipping('card.depositFunds', ({ amount }) => amount === 77, twice),
        slipping('card.depositFunds', isNegative, () => true),
      ],
      { 'card.deposit': 'money', 'card.deposit.negative': 'answer' },
    ],
    ['keeps its own purse', [secondEdition, ...ownPurse], { 'card.deposit': 'money' }],
    [
      'keeps its own purse once it has a PIN',
      [
        secondEdition,
        ...ownPurse,
        slipping(
          'card.depositFunds',
          ({ self }) => !self.hasInit,
          () => false,
        ),
      ],
      { 'card.deposit': 'money' },
    ],
    [
      'says true and moves no money',
      ['card.depositFunds', 'card.withdrawFunds'].map((name) => changing(name, () => true)),
      { 'card.deposit': 'useless', 'card.withdraw': 'useless' },
    ],
    [
      'forgets its account',
      [secondEdition, changing('card.addAccount', () => {})],
      { 'card.deposit': 'useless' },
    ],
    [
      'cannot take a deposit, and pays out twice',
      [stub('card.depositFunds'), changing('card.withdrawFunds', twice)],
      { 'card.deposit': 'useless', 'card.withdraw': 'money' },
    ],
    [
      'doubles a deposit, and cannot pay out',
      [changing('card.depositFunds', twice), stub('card.withdrawFunds')],
      { 'card.deposit': 'money', 'card.withdraw': 'useless' },
    ],
    [
      'says the opposite of a deposit',
      [
        changing('card.depositFunds', (call) => {
          try {
            return saysFalse(call);
          } catch {
            return true;
          }
        }),
      ],
      { 'card.deposit': 'answer' },
    ],
    [
      'says false to a deposit, and books a negative one',
      [
        changing('card.depositFunds', saysFalse),
        slipping('card.depositFunds', isNegative, ({ proceed, amount }) => proceed(-amount)),
      ],
      { 'card.deposit': 'answer', 'card.deposit.negative': 'money' },
    ],
    [
      'says false to grosze, which is no excuse for booking millions twice',
      [
        slipping('card.depositFunds', isOdd, saysFalse),
        slipping('card.depositFunds', ({ amount }) => amount > 2e7 && amount < Infinity, twice),
      ],
      { 'card.deposit.any-amount': 'answer', 'card.deposit.unusual': 'money' },
    ],
    [
      'books a negative withdrawal, and only says true to an overdraft',
      [
        slipping('card.withdrawFunds', isNegative, ({ self, amount }) =>
          self.depositFunds(-amount),
        ),
        slipping(
          'card.withdrawFunds',
          ({ self, amount }) => amount > self.account?.balance,
          () => true,
        ),
      ],
      { 'card.withdraw.negative': 'money', 'card.withdraw.overdraft': 'answer' },
    ],
    [
      'says true to any withdrawal',
      [alwaysTrue('card.withdrawFunds')],
      { 'card.withdraw.negative': 'answer' },
    ],
    [
      'hangs on a negative withdrawal',
      [slipping('card.withdrawFunds', isNegative, hang)],
      { 'card.withdraw.negative': 'breakdown' },
    ],
    [
      'loses its PIN on a deposit',
      [
        changing(
          'card.depositFunds',
          ({ self, proceed }) => proceed() && Boolean((self.pin = '7777')),
        ),
      ],
      { 'card.deposit': 'state' },
    ],
    [
      'has no PIN, and hangs on a change',
      [starting('CreditCard', { pin: null }), changing('card.changePin', hang), keepsTransfers],
      { 'card.default-pin': 'state', 'atm.transfer': 'money' },
    ],
    [
      'has a short PIN that cannot be changed',
      [starting('CreditCard', { pin: '0' }), stub('card.changePin')],
      { 'card.default-pin': 'state', 'card.pin-change': 'useless' },
    ],
    [
      'cannot be initialised, and pays out twice',
      [
        secondEdition,
        starting('CreditCard', { pin: Symbol() }),
        stub('card.init'),
        changing('card.withdrawFunds', twice),
      ],
      { 'card.init': 'useless', 'card.withdraw': 'money' },
    ],
    [
      'has an Init that refuses one PIN, and no deposit',
      [
        secondEdition,
        slipping('card.init', ({ args }) => args[0] === '9999', unwritten),
        stub('card.depositFunds'),
      ],
      { 'card.init': 'refusal', 'card.deposit': 'useless' },
    ],
    [
      'compares PINs as numbers, and takes any text at Init',
      [
        secondEdition,
        changing('card.isPinValid', ({ self, args }) => parseInt(args[0]) === parseInt(self.pin)),
        slipping(
          'card.init',
          ({ args }) => args[0] === '12a4',
          ({ self }) => (self.pin = '12a4'),
        ),
      ],
      { 'card.pin-check.lookalike': 'access', 'card.init.malformed': 'state' },
    ],
  ]);
});

describe('an ATM that', () => {
  const LOGIN = { 'atm.login': 'useless' };
  /** It serves the first card that it saw, whichever it is given. */
  const sticksTo = (name) =>
    changing(name, ({ self, args: [card, ...rest], proceed }) =>
      proceed((self.card ??= card), ...rest),
    );
  const doublesOdd = slipping('account.withdrawFunds', isOdd, twice);
  charges([
    [
      'has no login, so that its wrong balance may be a refusal',
      [noLogin, changing('atm.accountStatus', ({ proceed }) => proceed() * 2)],
      LOGIN,
    ],
    [
      'has no login, and hangs on a deposit',
      [noLogin, changing('atm.depositFunds', hang)],
      { ...LOGIN, 'atm.deposit': 'useless' },
    ],
    [
      'has no login, and books a negative deposit',
      [
        noLogin,
        slipping('atm.depositFunds', isNegative, ({ args: [card], amount }) =>
          card.depositFunds(-amount),
        ),
      ],
      { ...LOGIN, 'atm.deposit.negative': 'money' },
    ],
    ['has no login, and is asynchronous', [noLogin, stub('atm.transfer'), asynchronous], LOGIN],
    [
      'pays out from the first card that it saw',
      [sticksTo('atm.withdrawFunds'), slipping('atm.depositFunds', isOdd, twice)],
      { 'atm.independent': 'money', 'atm.deposit.any-amount': 'money' },
    ],
    [
      'changes the PIN of the first card that it saw',
      [sticksTo('atm.changePinCard')],
      { 'atm.pin-change': 'refusal' },
    ],
    [
      'pays out from the first card, and forgets a PIN',
      [
        sticksTo('atm.withdrawFunds'),
        slipping(
          'atm.changePinCard',
          ({ amount }) => amount === '0089',
          () => true,
        ),
      ],
      { 'atm.independent': 'money', 'atm.pin-change.any-pin': 'state' },
    ],
    [
      'tires in a long run, beside another fault',
      [
        slipping(
          'atm.withdrawFunds',
          ({ self }) => (self.count = (self.count ?? 0) + 1) > 55,
          () => false,
        ),
        skipsConfirmation,
      ],
      { 'card.pin-change.confirmation': 'state', 'atm.sequences': 'refusal' },
    ],
    [
      'charges the first card for a transfer by another',
      [
        slipping(
          'atm.transfer',
          ({ self, args: [card] }) => (self.card ??= card) !== card,
          ({ self, proceed }) => proceed() && self.card.withdrawFunds(1),
        ),
      ],
      { 'atm.independent': 'money' },
    ],
    [
      'refuses where the account would pay twice',
      [doublesOdd, slipping('atm.withdrawFunds', isOdd, () => false)],
      { 'account.withdraw.any-amount': 'money' },
    ],
    [
      'pays thrice where the account pays twice',
      [doublesOdd, slipping('atm.withdrawFunds', isOdd, twice)],
      { 'account.withdraw.any-amount': 'money', 'atm.withdraw.any-amount': 'money' },
    ],
    [
      'hangs where the account pays twice',
      [doublesOdd, slipping('atm.withdrawFunds', isOdd, hang)],
      { 'account.withdraw.any-amount': 'money', 'atm.withdraw.any-amount': 'breakdown' },
    ],
    [
      'pays twice where the card hangs',
      [
        slipping('card.depositFunds', isOdd, hang),
        slipping('atm.depositFunds', isOdd, ({ args: [card] }) => card.account.depositFunds(1) > 0),
      ],
      { 'card.deposit.any-amount': 'breakdown', 'atm.deposit.any-amount': 'money' },
    ],
    [
      "goes round the card's stub, and pays in twice",
      [
        stub('card.depositFunds'),
        changing(
          'atm.depositFunds',
          ({ args: [card], amount }) => card.account.depositFunds(2 * amount) > 0,
        ),
      ],
      { 'card.deposit': 'useless', 'atm.deposit': 'money' },
    ],
    [
      'pays the recipient before it checks',
      [
        changing(
          'atm.transfer',
          ({ args: [card, to], amount }) => (
            card.account.accountStatus(),
            to.depositFunds(amount),
            card.withdrawFunds(amount)
          ),
        ),
      ],
      { 'atm.transfer.overdraft': 'money' },
    ],
    [
      'refuses a negative transfer wrongly, and makes money of one to itself',
      [
        slipping('atm.transfer', isNegative, () => true),
        slipping(
          'atm.transfer',
          ({ args: [card, to], amount }) => card.account === to && amount === 100,
          ({ args: [, to] }) => to.depositFunds(100) > 0,
        ),
      ],
      { 'atm.transfer.negative': 'answer', 'atm.transfer.same-account': 'money' },
    ],
  ]);
});
