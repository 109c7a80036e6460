import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Account, checkNewPin, CreditCard } from '../src/index.js';
import { accountWith, cardFor, foreignAccount, reasonOf } from './helpers.js';

test('a PIN changes only for the old one and two equal new ones of four digits', () => {
  const anyPin = fc.constantFrom('0000', '0123', '9999', '+123', '123');
  fc.assert(
    fc.property(fc.array(fc.tuple(anyPin, anyPin, anyPin), { size: 'medium' }), (changes) => {
      const card = new CreditCard();
      let pin = '0000';
      for (const [old, next, confirmation] of changes) {
        const allowed = old === pin && next === confirmation && /^[0-9]{4}$/.test(next);
        expect(card.changePin(old, next, confirmation)).toBe(allowed);
        if (allowed) pin = next;
        expect([card.isPinValid(pin), card.isPinValid(old)]).toEqual([true, old === pin]);
      }
    }),
  );
});

test.each([['12345'], [''], ['12a4'], [' 123'], ['123\n'], ['١٢٣٤'], [1234], [null], [[1]]])(
  '%j is no PIN',
  (pin) => expect(reasonOf(() => checkNewPin(pin, pin))).toBe('malformed-pin'),
);

test('a card without an account moves no money', () => {
  const card = new CreditCard();
  expect([card.depositFunds(1), card.withdrawFunds(1)]).toEqual([false, false]);
});

test('a card is linked once, and only to an account', () => {
  const [card, first, second] = [new CreditCard(), new Account(), new Account()];
  for (const junk of [null, {}, 'account', new CreditCard()]) {
    expect(reasonOf(() => card.addAccount(junk))).toBe('unknown-account');
  }
  expect(() => card.addAccount({})).toThrow('accountStatus, depositFunds, withdrawFunds');
  card.addAccount(first);
  expect(reasonOf(() => card.addAccount(second))).toBe('already-linked');
  expect([card.depositFunds(5), card.withdrawFunds(2), card.withdrawFunds(3.01)]).toEqual([
    true,
    true,
    false,
  ]);
  expect([first.accountStatus(), second.accountStatus()]).toEqual([3, 0]);
});

test.each(['returns', 'throws'])('a card sees the refusal of an account that %s', (refusal) => {
  expect(cardFor(foreignAccount(5, { refusal, closedTo: 'in' })).depositFunds(1)).toBe(false);
  expect(cardFor(foreignAccount(5, { refusal, closedTo: 'out' })).withdrawFunds(1)).toBe(false);
});

test('a card does not overdraw an account that would let it, but empties it', () => {
  let balance = 5;
  const account = { ...foreignAccount(0), accountStatus: () => balance };
  account.withdrawFunds = (amount) => (balance -= amount);
  const card = cardFor(account);
  expect([card.withdrawFunds(5.01), card.withdrawFunds(5), balance]).toEqual([false, true, 0]);
});

test('a withdrawal of another size than was asked is put back, or else reported', () => {
  const withFee = (account) => ({ ...account, withdrawFunds: (x) => account.withdrawFunds(x + 1) });
  const account = foreignAccount(10);
  expect(cardFor(withFee(account)).withdrawFunds(2)).toBe(false);
  expect(account.accountStatus()).toBe(10);
  const closed = cardFor(withFee(foreignAccount(10, { closedTo: 'in' })));
  expect(reasonOf(() => closed.withdrawFunds(2))).toBe('refund-failed');
});

test.each([
  ['', true],
  ['in', false],
])('an account that stops showing its balance is judged by its answer', (closedTo, paid) => {
  const account = foreignAccount(10, { refusal: 'throws', closedTo });
  const balances = [10];
  const failing = { ...account, accountStatus: () => balances.pop() ?? JSON.parse('') };
  expect(cardFor(failing).depositFunds(2)).toBe(paid);
});

test('an account that shows its balance is judged by it, whatever it answers', () => {
  const account = foreignAccount(10);
  const card = cardFor({ ...account, depositFunds: (amount) => account.depositFunds(amount) && 0 });
  expect([card.depositFunds(2), account.accountStatus()]).toEqual([true, 12]);
});

test('an account whose methods return promises is left alone', () => {
  const inner = accountWith(5);
  const account = {
    accountStatus: async () => inner.accountStatus(),
    depositFunds: async (amount) => inner.depositFunds(amount),
    withdrawFunds: async (amount) => inner.withdrawFunds(amount),
  };
  expect([cardFor(account).depositFunds(1), inner.accountStatus()]).toEqual([false, 5]);
});
