// A fault that shows under a second rule too is not charged there, even if that test is run alone.
import { expect, test } from 'vitest';
import { buildImplementation } from '../../src/mutants/index.js';
import { blamedIn, hang, objectionTo, unwritten } from './helpers.js';
import {
  asynchronous,
  changing,
  secondEdition,
  slipping,
  starting,
  studentWho,
} from './students.js';

const CREDIT = { overdraft: 500 };
const LIMIT = { maxWithdrawal: 50 };
const LOCK = { lockAfter: 3 };

const movesOneFor = (method, asked) =>
  slipping(
    method,
    ({ amount }) => amount === asked,
    ({ proceed }) => proceed(1),
  );

test.each([
  ['account.withdraw', 'account.deposit', 'account-deposit-not-stored'],
  ['card.withdraw', 'card.deposit', 'card-link-lost'],
  ['card.link.shared', 'card.withdraw', 'card-withdraw-no-effect'],
  ['account.withdraw.any-amount', 'account.balance.any-amount', 'account-status-drops-grosze'],
  ['account.withdraw.exact', 'account.balance.any-amount', 'account-status-drops-grosze'],
  ['account.deposit.unusual', 'account.balance.any-amount', 'account-status-drops-grosze'],
  ['account.withdraw.any-amount', 'account.deposit.any-amount', 'account-single-precision'],
  ['account.withdraw.rounding', 'account.withdraw.exact', 'account-exact-refused'],
  ['account.withdraw.rounding', 'account.withdraw.result', 'account-withdraw-returns-old'],
  ['account.withdraw.unusual', 'account.deposit.unusual', 'account-overflow'],
  ['account.deposit.credit', 'account.deposit.any-amount', 'account-deposit-minimum', CREDIT],
  ['account.withdraw.no-limit', 'account.balance.any-amount', 'account-status-drops-grosze', LIMIT],
  [
    'account.withdraw.credit',
    'account.withdraw.no-limit',
    'account-withdraw-limited',
    { ...LIMIT, ...CREDIT },
  ],
  ['card.pin-check.lock', 'card.pin-check.wrong', 'card-any-pin-valid', LOCK],
  ['card.pin-change', 'card.pin-check.wrong', 'card-any-pin-valid'],
  ['card.pin-change.any-pin', 'card.pin-check.lookalike', 'card-pin-as-number'],
  ['card.pin-change.confirmation', 'card.pin-check.wrong', 'card-any-pin-valid'],
  ['card.pin-change.exotic', 'card.pin-change.confirmation', 'card-confirmation-ignored'],
  ['card.init', 'card.pin-check.wrong', 'card-any-pin-valid'],
  ['card.init.malformed', 'card.pin-check.wrong', 'card-any-pin-valid'],
  ['card.get-account', 'card.link.once', 'card-links-again'],
  ['card.get-account', 'card.deposit', 'card-links-a-copy'],
  ['card.get-account', 'account.deposit', 'account-deposit-replaces'],
  ['card.link.once', 'account.independent', 'account-static-balance'],
  ['card.link.once', 'card.deposit', 'card-deposit-twice'],
  ['card.link.shared', 'card.deposit', 'card-deposit-twice'],
  [
    'card.choice.lock',
    'card.pin-check.retry',
    'card-locks-after-two',
    { choices: { lock: 'never' } },
  ],
  [
    'atm.withdraw.credit',
    'atm.withdraw.up-to-limit',
    'atm-limit-refused',
    { maxWithdrawal: 500, ...CREDIT },
  ],
  ['atm.deposit.credit', 'atm.deposit.any-amount', 'atm-deposit-keeps-grosze', CREDIT],
  ['atm.session.other-card', 'atm.session.wrong-pin', 'atm-failed-login-opens'],
  [
    'atm.choice.login',
    'atm.session.required',
    'atm-withdraw-without-login',
    { choices: { login: 'required' } },
  ],
])('the test of %s blames %s for %s', async (id, fault, mutant, terms) => {
  const assignment = { version: 1, ...terms };
  const edition = /init|get-account/.test(id) ? 2 : 1;
  const faulty = buildImplementation({
    assignment,
    mutant,
    edition,
    choices: { login: 'required' },
  });
  expect(blamedIn(await objectionTo(id, faulty, { assignment }))).toBe(fault);
});

const isOdd = ({ amount }) => amount % 1 !== 0 && amount < 1;
const toItself = ({ args: [card, to] }) => card.account === to;
const withdrawing = (when) =>
  slipping('account.withdrawFunds', when, ({ self, amount }) => (self.balance -= amount));
const comparesNumbers = changing(
  'card.isPinValid',
  ({ self, amount }) => Number(amount) === Number(self.pin),
);
const byIdentity = { copyPin: Object };
const transferring = (when, body) =>
  slipping(
    'atm.transfer',
    when,
    ({ args: [card, to], amount }) => (body(card.account, to, amount), true),
  );

test.each([
  [
    'account.refusal',
    'account.withdraw.result',
    [
      changing(
        'account.withdrawFunds',
        ({ self, amount, proceed }) => (amount > 0 && amount <= self.balance && proceed(), -1),
      ),
    ],
  ],
  [
    'card.pin-change.same-pin',
    'card.pin-change.any-pin',
    [
      slipping(
        'card.changePin',
        ({ amount }) => /^0/.test(amount),
        ({ self, amount, proceed }) => proceed() && Boolean((self.pin = String(Number(amount)))),
      ),
    ],
  ],
  [
    'card.deposit.any-amount',
    'account.deposit.any-amount',
    [slipping('account.depositFunds', isOdd, hang)],
  ],
  [
    'account.withdraw.not-finite',
    'account.withdraw.negative',
    [withdrawing(({ self, amount }) => amount <= self.balance)],
  ],
  [
    'account.withdraw.not-finite',
    'account.withdraw.overdraft',
    [withdrawing(({ amount }) => amount > 0)],
  ],
  ['card.pin-check.lookalike', 'card.pin-check.wrong', [changing('card.isPinValid', () => true)]],
  ['card.pin-check.exotic', 'card.pin-check.lookalike', [comparesNumbers]],
  ['card.init.malformed', 'card.pin-check.lookalike', [secondEdition, comparesNumbers]],
  ['card.pin-change.exotic', 'card.pin-change.malformed', [changing('card.isPin', () => true)]],
  [
    'card.pin-change.exotic',
    'card.pin-change.old-pin',
    [
      changing('card.changePin', ({ self, args: [, ...pins], proceed }) =>
        proceed(self.pin, ...pins),
      ),
    ],
  ],
  [
    'card.init',
    'card.pin-change.any-pin',
    [
      secondEdition,
      changing('card.isPin', ({ amount, proceed }) =>
        amount === '0123' ? unwritten() : proceed(),
      ),
    ],
  ],
  [
    'card.init.by-value',
    'card.pin-check.by-value',
    [secondEdition, slipping('card.init', ({ args }) => args[0] !== args[1], unwritten)],
    byIdentity,
  ],
  [
    'atm.transfer.unusual',
    'atm.transfer.any-amount',
    [
      transferring(
        ({ amount }) => amount > 1e5,
        () => {},
      ),
    ],
  ],
  ['card.withdraw', 'account.withdraw', [changing('account.withdrawFunds', unwritten)]],
  [
    'atm.withdraw.exact',
    'card.withdraw.exact',
    [
      slipping(
        'card.withdrawFunds',
        ({ self, amount }) => amount === self.account?.balance,
        () => false,
      ),
    ],
  ],
  [
    'atm.transfer.any-amount',
    'account.deposit.any-amount',
    [movesOneFor('account.depositFunds', 0.57)],
  ],
  [
    'atm.transfer.any-amount',
    'card.withdraw.any-amount',
    [movesOneFor('card.withdrawFunds', 0.57)],
  ],
  ['card.deposit', 'account.deposit', [movesOneFor('account.depositFunds', 77)]],
  [
    'atm.withdraw.any-amount',
    'account.withdraw.any-amount',
    [slipping('account.withdrawFunds', isOdd, ({ proceed }) => proceed(1))],
  ],
  [
    'atm.deposit.any-amount',
    'card.deposit.any-amount',
    [slipping('card.depositFunds', isOdd, () => false)],
  ],
  [
    'atm.transfer.any-amount',
    'account.withdraw.any-amount',
    [
      slipping('account.withdrawFunds', isOdd, unwritten),
      changing(
        'card.withdrawFunds',
        ({ self: { account }, amount }) =>
          amount > 0 && amount <= account.balance && (account.balance -= amount) >= 0,
      ),
      changing(
        'atm.transfer',
        ({ args: [card, to], amount }) => (
          card.account.withdrawFunds(amount),
          to.depositFunds(amount) > 0
        ),
      ),
    ],
  ],
  [
    'atm.login.wrong',
    'card.pin-check.wrong',
    [
      slipping(
        'card.isPinValid',
        ({ amount }) => amount === '9999',
        () => true,
      ),
    ],
  ],
  ['atm.pin-change.malformed', 'card.pin-change.malformed', [changing('card.isPin', () => true)]],
  ['atm.pin-change', 'card.pin-change', [changing('card.changePin', () => false)]],
  ['atm.types', 'card.types', [changing('card.depositFunds', ({ proceed }) => Number(proceed()))]],
  [
    'atm.transfer.same-account',
    'atm.transfer.negative',
    [
      transferring(
        ({ amount }) => amount < 0,
        (from, _to, amount) => (from.balance += amount),
      ),
    ],
  ],
  [
    'atm.transfer.same-account',
    'atm.transfer.overdraft',
    [
      transferring(
        ({ args: [card], amount }) => amount > card.account.balance,
        (_from, to, amount) => to.depositFunds(amount),
      ),
    ],
  ],
  [
    'atm.transfer.same-account',
    'atm.transfer.any-amount',
    [
      transferring(
        ({ amount }) => amount === 0.2,
        (from) => from.withdrawFunds(0.2),
      ),
    ],
  ],
  [
    'atm.transfer.same-account',
    'atm.transfer.same-account',
    [
      transferring(
        (call) => (toItself(call) ? call.amount === 100 : call.amount === 150),
        (_from, to) => to.depositFunds(1),
      ),
    ],
  ],
  [
    'atm.transfer.overlap',
    'atm.transfer',
    [
      transferring(
        ({ amount }) => amount === 100,
        (from) => from.withdrawFunds(100),
      ),
      asynchronous,
    ],
  ],
  ['atm.transfer.overlap', 'atm.transfer', [changing('atm.transfer', unwritten), asynchronous]],
  [
    'atm.deposit.overlap',
    'card.default-pin',
    [
      starting('CreditCard', { pin: Symbol() }),
      changing('atm.depositFunds', () => false),
      asynchronous,
    ],
  ],
])('the test of %s blames %s in a plain solution (%#)', async (id, fault, changes, extras) => {
  const { Account, CreditCard, Atm } = studentWho(...changes);
  const factories = {
    createAccount: () => new Account(),
    createCard: () => new CreditCard(),
    createAtm: () => new Atm(),
    ...extras,
  };
  expect(blamedIn(await objectionTo(id, factories))).toBe(fault);
});
