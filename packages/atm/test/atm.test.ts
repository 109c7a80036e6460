import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Account, Atm, CreditCard } from '../src/index.js';
import { accountWith, cardFor, foreignAccount, foreignCard, reasonOf } from './helpers.js';

function atmFor(card) {
  const atm = new Atm();
  expect(atm.checkPinAndLogIn(card, '0000')).toBe(true);
  return atm;
}

const anyRefusal = fc.constantFrom('returns', 'throws');
const anyAccount = (...closedTo) =>
  fc.record({
    grosze: fc.nat(300),
    foreign: fc.option(fc.record({ refusal: anyRefusal, closedTo: fc.constantFrom(...closedTo) })),
  });
const make = ({ grosze, foreign }) =>
  foreign ? foreignAccount(grosze / 100, foreign) : accountWith(grosze / 100);
const groszeIn = (account) => Math.round(account.accountStatus() * 100);

test('a transfer moves all of the amount or none, whoever made the card and the accounts', () => {
  fc.assert(
    fc.property(
      anyAccount('', 'out'),
      anyAccount('', 'in', 'out'),
      fc.option(anyRefusal),
      fc.integer({ min: -5, max: 300 }),
      (from, to, cardRefusal, grosze) => {
        const [source, recipient] = [make(from), make(to)];
        const card = cardRefusal ? foreignCard(source, cardRefusal) : cardFor(source);
        const possible =
          grosze > 0 &&
          grosze <= from.grosze &&
          from.foreign?.closedTo !== 'out' &&
          to.foreign?.closedTo !== 'in';
        expect(atmFor(card).transfer(card, recipient, grosze / 100)).toBe(possible);
        const moved = possible ? grosze : 0;
        expect([source, recipient].map(groszeIn)).toEqual([from.grosze - moved, to.grosze + moved]);
      },
    ),
    { numRuns: 500 },
  );
});

test('money that neither side takes back is an error, never a plain refusal', () => {
  const [source, recipient] = [5, 0].map((sum) => foreignAccount(sum, { closedTo: 'in' }));
  const card = cardFor(source);
  expect(reasonOf(() => atmFor(card).transfer(card, recipient, 1))).toBe('refund-failed');
});

test.each([cardFor, foreignCard])('a transfer to the same account or to none is void', (issue) => {
  const account = accountWith(100);
  const card = issue(account);
  const atm = atmFor(card);
  atm.transfer(card, account, 30);
  for (const nobody of [null, undefined, {}, card])
    expect(atm.transfer(card, nobody, 30)).toBe(false);
  expect(account.accountStatus()).toBe(100);
});

test('the ATM serves only the card that is logged in', () => {
  const [mine, yours] = [accountWith(10), accountWith(20)];
  const [myCard, yourCard] = [cardFor(mine), cardFor(yours)];
  const tryAll = (atm, card) => [
    atm.depositFunds(card, 4),
    atm.withdrawFunds(card, 2),
    atm.transfer(card, new Account(), 1),
    atm.changePinCard(card, '0000', '1234', '1234'),
  ];
  const refused = [false, false, false, false];
  expect(tryAll(new Atm(), myCard)).toEqual(refused);
  expect(tryAll(new Atm(), undefined)).toEqual(refused);

  const atm = atmFor(myCard);
  expect(tryAll(atm, yourCard)).toEqual(refused);
  expect(reasonOf(() => atm.accountStatus(yours))).toBe('wrong-account');
  expect(tryAll(atm, myCard)).toEqual([true, true, true, true]);
  expect([atm.accountStatus(mine), yours.accountStatus()]).toEqual([11, 20]);

  expect(atm.checkPinAndLogIn(myCard, '0000')).toBe(false);
  expect(tryAll(atm, myCard)).toEqual(refused);
  expect(reasonOf(() => atm.accountStatus(mine))).toBe('not-logged-in');
});

test('with a foreign card, a balance needs only the login', () => {
  const atm = atmFor(foreignCard(new Account()));
  expect(atm.accountStatus(accountWith(7))).toBe(7);
  expect(reasonOf(() => atm.accountStatus(null))).toBe('unknown-account');
});

test('an unlinked card opens no account', () => {
  expect(reasonOf(() => atmFor(new CreditCard()).accountStatus(new Account()))).toBe('no-account');
});

test.each([null, {}, { isPinValid: async () => false }])('%o cannot log in', (card) => {
  expect(new Atm().checkPinAndLogIn(card, '0000')).toBe(false);
});

test("a subclass's own refusals hold", () => {
  class SmallChangeCard extends CreditCard {
    withdrawFunds(amount) {
      return amount <= 5 && super.withdrawFunds(amount);
    }
  }
  const card = cardFor(accountWith(100), new SmallChangeCard());
  const atm = atmFor(card);
  expect([5, 6].map((amount) => atm.transfer(card, new Account(), amount))).toEqual([true, false]);
});
