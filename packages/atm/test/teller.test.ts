import { expect, test } from 'vitest';
import { Account, CreditCard, DEMO_CUSTOMERS, LIMITS, Teller } from '../src/index.js';
import { accountWith, cardFor, foreignAccount, foreignCard, reasonOf } from './helpers.js';

function tellerFor(card, pin = '0000') {
  const teller = new Teller();
  teller.logIn(card, pin);
  return teller;
}

test.each([
  ['wrong-pin', (teller) => teller.changePin('1111', '1234', '1234')],
  ['malformed-pin', (teller) => teller.changePin('0000', '123', '123')],
  ['pin-mismatch', (teller) => teller.changePin('0000', '1234', '1243')],
  ['invalid-amount', (teller) => teller.deposit(-1)],
  ['limit-exceeded', (teller) => teller.deposit(LIMITS.maxAmount)],
  ['insufficient-funds', (teller) => teller.withdraw(10.01)],
  ['insufficient-funds', (teller) => teller.transfer(new Account(), 10.01)],
  ['limit-exceeded', (teller) => teller.transfer(accountWith(LIMITS.maxAmount), 1)],
  ['insufficient-funds', (teller) => teller.transfer(accountWith(LIMITS.maxAmount), 10.01)],
  ['same-account', (teller, own) => teller.transfer(own, 1)],
  ['unknown-account', (teller) => teller.transfer(null, 1)],
  ['declined', (teller) => teller.transfer(foreignAccount(0, { closedTo: 'in' }), 1)],
  ['declined', (teller) => teller.transfer(foreignAccount(NaN), 1)],
])('the teller gives the reason %s, and changes nothing', (reason, operation) => {
  const account = accountWith(10);
  const card = cardFor(account);
  const teller = tellerFor(card);
  expect(reasonOf(() => operation(teller, account))).toBe(reason);
  expect([teller.balance(), card.isPinValid('0000')]).toEqual([10, true]);
});

test('a session ends with a logout or a refused login', () => {
  const card = cardFor(new Account());
  const [left, failed] = [tellerFor(card), tellerFor(card)];
  left.logOut();
  expect(reasonOf(() => failed.logIn(card, '1111'))).toBe('wrong-pin');
  expect(reasonOf(() => left.balance())).toBe('not-logged-in');
  expect(reasonOf(() => failed.deposit(1))).toBe('not-logged-in');
});

test('an unlinked card is told so', () => {
  expect(reasonOf(() => tellerFor(new CreditCard()).deposit(1))).toBe('no-account');
});

test('what a foreign card does not explain is declined', () => {
  const teller = tellerFor({ ...foreignCard(new Account()), changePin: () => false });
  expect(reasonOf(() => teller.balance())).toBe('declined');
  expect(reasonOf(() => teller.withdraw(1))).toBe('declined');
  expect(reasonOf(() => teller.changePin('0000', '1234', '1234'))).toBe('declined');
});

test('there are demo customers to transfer between, each with a name, a PIN and money', () => {
  expect(new Set(DEMO_CUSTOMERS.map(({ name }) => name)).size).toBe(3);
  for (const { name, pin, balance } of DEMO_CUSTOMERS) {
    const card = cardFor(accountWith(balance));
    tellerFor(card).changePin('0000', pin, pin);
    expect(tellerFor(card, pin).balance()).toBeGreaterThan(0);
    expect(name).not.toBe('');
  }
});
