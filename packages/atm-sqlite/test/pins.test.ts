import { scryptSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { openBank } from '../src/index.js';
import { codeOf, customer, open, scratchFile } from './helpers.js';

test('a PIN is stored as a scrypt hash with a salt of its own, at the default cost', () => {
  const file = scratchFile();
  const bank = openBank(file);
  const [number] = [1, 2].map(() => bank.numberOf(bank.createCard({ pin: '7391' })));
  bank.close();
  const hashes = [...readFileSync(file, 'latin1').matchAll(/scrypt:16384:(\w{32}):(\w{64})/g)];
  expect(new Set(hashes.map(([, salt]) => salt)).size).toBe(2);
  for (const [, salt, hash] of hashes) {
    expect(scryptSync('7391', Buffer.from(salt, 'hex'), 32).toString('hex')).toBe(hash);
  }
  expect(open(file).card(number).isPinValid('7391')).toBe(true);
});

test('no error repeats a PIN', () => {
  const bank = open();
  const { card, teller } = customer(bank);
  for (const call of [
    () => teller.changePin('0000', '7391', '7392'),
    () => teller.changePin('0000', '73915', '73915'),
    () => teller.logIn(card, '7391'),
    () => bank.card('7391'),
    () => bank.createCard('7391'),
  ]) {
    expect(call).toThrow(expect.toSatisfy((error) => !inspect(error).includes('7391')));
  }
});

test('three wrong PINs in a row lock the card, by any door and across restarts', () => {
  const file = scratchFile();
  const bank = open(file);
  const { account, card, teller } = customer(bank);
  const number = bank.numberOf(card);
  function afterRestart(use) {
    const other = open(file);
    use(other.card(number), other.createTeller());
    other.close();
  }
  afterRestart((same) => expect(same.isPinValid('0000\0')).toBe(false));
  afterRestart((same) => expect(same.changePin('1111', '2222', '2222')).toBe(false));
  afterRestart((same, desk) => expect(codeOf(() => desk.logIn(same, null))).toBe('card-locked'));

  expect([card.isPinValid('0000'), card.withdrawFunds(1)]).toEqual([false, false]);
  expect(codeOf(() => teller.withdraw(1))).toBe('card-locked');
  expect(bank.listAccounts()[0].cards).toEqual([{ number, locked: true }]);
  bank.unlock(card);
  expect([card.isPinValid('0000'), card.withdrawFunds(1)]).toEqual([true, true]);
  expect(account.accountStatus()).toBe(99);
});

test('a right PIN starts the count again', () => {
  const { card, teller } = customer(open());
  for (let round = 0; round < 2; round++) {
    expect(() => teller.logIn(card, '1111')).toThrow('locks: 2');
    expect(() => teller.logIn(card, '1111')).toThrow('locks: 1');
    expect(codeOf(teller.balance)).toBe('not-logged-in');
    teller.logIn(card, '0000');
  }
  teller.logOut();
  expect(codeOf(() => teller.deposit(1))).toBe('not-logged-in');
});
