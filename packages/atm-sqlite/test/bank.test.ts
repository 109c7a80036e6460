import { chmodSync, copyFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Account, CreditCard } from '@x/atm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openBank } from '../src/index.js';
import { codeOf, customer, open, scratchFile } from './helpers.js';

test('accounts and cards are found again by number, in one private file', () => {
  const file = scratchFile('żółć ?#%20.db');
  const first = open(file);
  const name = `O'Brien"); drop table accounts; --`;
  const account = first.createAccount({ name, balance: 384.34 });
  const numbers = [account, first.createCard({ account, pin: '0123' })].map(first.numberOf);
  first.close();
  expect(readdirSync(dirname(file))).toEqual(['żółć ?#%20.db']);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const bank = open(file);
  expect(bank.account(numbers[0].replace(/.../g, '$& ')).accountStatus()).toBe(384.34);
  expect(bank.card(numbers[1]).isPinValid('0123')).toBe(true);
  expect(bank.listAccounts()).toEqual([
    { number: numbers[0], name, balance: 384.34, cards: [{ number: numbers[1], locked: false }] },
  ]);
  expect(codeOf(() => bank.account(numbers[1]))).toBe('unknown-account');
  expect(codeOf(() => bank.account('0000000000'))).toBe('unknown-account');
  expect(codeOf(() => bank.card(numbers[0]))).toBe('unknown-card');
});

test('an empty file that becomes a bank is closed to others, with its log', () => {
  const file = scratchFile();
  writeFileSync(file, '');
  chmodSync(file, 0o666);
  open(file).createCard();
  const modes = ['', '-wal', '-shm'].map((suffix) => statSync(file + suffix).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600, 0o600]);
});

test('a bank that its owner has shared stays shared', () => {
  const file = scratchFile();
  open(file).close();
  chmodSync(file, 0o660);
  open(file).createCard();
  expect(statSync(file).mode & 0o777).toBe(0o660);
});

test('each options object refuses a stray key, names the nearest, and changes nothing', () => {
  const bank = open();
  const { account, teller } = customer(bank);
  const other = bank.createAccount();
  const anyCall = fc.constantFrom(
    ...['create', 'scryptCost', 'busySeconds'].map((key) => [
      key,
      (options) => openBank(':memory:', options),
    ]),
    ...['name', 'balance'].map((key) => [key, bank.createAccount]),
    ...['account', 'pin'].map((key) => [key, bank.createCard]),
    ['last', (options) => bank.statement(account, options)],
    ['key', (options) => teller.deposit(1, options)],
    ['key', (options) => teller.withdraw(1, options)],
    ['key', (options) => teller.transfer(other, 1, options)],
  );
  const before = bank.listAccounts();
  fc.assert(
    fc.property(anyCall, fc.nat(), fc.constantFrom(...'qjz_'), ([key, call], place, letter) => {
      const stray = [...key].toSpliced(place % key.length, 0, letter).join('');
      expect(() => call({ [stray]: 1 })).toThrow(`"${stray}". Did you mean "${key}"?`);
    }),
  );
  expect(bank.listAccounts()).toEqual(before);
});

test('what the bank hands out has no member beyond the interfaces', () => {
  const { createAccount, createCard, createAtm } = open();
  const members = [createAccount(), createCard(), createAtm()].map((made) =>
    Reflect.ownKeys(made).sort().join(' '),
  );
  expect(members).toEqual([
    'accountStatus depositFunds withdrawFunds',
    'addAccount changePin depositFunds isPinValid withdrawFunds',
    'accountStatus changePinCard checkPinAndLogIn depositFunds transfer withdrawFunds',
  ]);
});

test("another bank's accounts and cards are refused, even those of a copy of the file", () => {
  const [file, copy] = [scratchFile(), scratchFile()];
  const original = open(file);
  const number = original.numberOf(original.createAccount());
  original.close();
  copyFileSync(file, copy);

  const bank = open(file);
  const { account, card, teller } = customer(bank);
  const atm = bank.createAtm();
  expect(atm.checkPinAndLogIn(card, '0000')).toBe(true);
  for (const foreign of [open(copy).account(number), open().createAccount(), new Account(), null]) {
    expect(codeOf(() => teller.transfer(foreign, 1))).toBe('unknown-account');
    expect(atm.transfer(card, foreign, 1)).toBe(false);
    expect(codeOf(() => bank.createCard().addAccount(foreign))).toBe('unknown-account');
  }
  for (const foreign of [open().createCard(), new CreditCard(), account]) {
    expect(codeOf(() => teller.logIn(foreign, '0000'))).toBe('unknown-card');
  }
  expect(account.accountStatus()).toBe(100);
  expect(atm.transfer(card, open(file).account(number), 1)).toBe(true);
});

test('an ATM serves only the card that is logged in', () => {
  const bank = open();
  const [mine, yours, atm] = [customer(bank, 5), customer(bank), bank.createAtm()];
  atm.checkPinAndLogIn(mine.card, '0000');
  expect(atm.withdrawFunds(yours.card, 1)).toBe(false);
  expect(codeOf(() => atm.accountStatus(yours.account))).toBe('wrong-account');
  expect(atm.withdrawFunds(bank.card(bank.numberOf(mine.card)), 1)).toBe(true);
  expect(atm.accountStatus(mine.account)).toBe(4);
  atm.checkPinAndLogIn(yours.card, '1111');
  expect(codeOf(() => atm.accountStatus(mine.account))).toBe('not-logged-in');
});

test.each([
  ['invalid-argument', () => openBank('')],
  ['invalid-argument', () => openBank(undefined)],
  ['invalid-argument', () => openBank(':memory:', { scryptCost: 1000 })],
  ['invalid-argument', () => openBank(':memory:', { scryptCost: 2 ** 21 })],
  ['invalid-argument', () => openBank(':memory:', { busySeconds: NaN })],
  ['invalid-argument', () => openBank(':memory:', { create: 'no' })],
  ['invalid-argument', () => openBank(':memory:', { cost: 2 })],
  ['invalid-argument', (bank) => bank.account(1234567890)],
  ['invalid-argument', (bank) => bank.createAccount(null)],
  ['invalid-argument', (bank) => bank.createAccount({ name: true })],
  ['invalid-argument', (bank) => bank.createAccount({ name: 'a\0b' })],
  ['limit-exceeded', (bank) => bank.createAccount({ name: 'a'.repeat(201) })],
  ['invalid-amount', (bank) => bank.createAccount({ balance: -1 })],
  ['malformed-pin', (bank) => bank.createCard({ pin: 1234 })],
  ['unknown-account', (bank) => bank.createCard({ account: null })],
  ['invalid-argument', (bank) => bank.statement(undefined, { last: 1.5 })],
])('bad input is refused as %s (%#)', (code, call) => {
  const bank = open();
  expect(codeOf(() => call(bank))).toBe(code);
  expect(bank.listAccounts()).toEqual([]);
});

test('a closed bank says so, and an ATM does not pass that off as a refusal', () => {
  const bank = open();
  const { account, card } = customer(bank);
  bank.close();
  expect(codeOf(account.accountStatus)).toBe('closed');
  expect(codeOf(() => bank.createAtm().checkPinAndLogIn(card, '0000'))).toBe('closed');
});

test('a file of format version 1 opens whole', () => {
  const file = scratchFile();
  copyFileSync(new URL('fixtures/bank-v1.db', import.meta.url), file);
  const bank = open(file);
  const [lucja, nameless] = bank.listAccounts();
  expect(lucja).toMatchObject({ name: 'Żółć Łucja', balance: 1087.5, cards: [{ locked: false }] });
  expect(nameless).toMatchObject({ name: null, balance: 12.5, cards: [{ locked: true }] });
  const statement = bank.statement(bank.account(lucja.number));
  expect(statement.map(({ type, amount }) => `${type} ${amount}`)).toEqual([
    'deposit 1200',
    'withdrawal -100',
    'transfer-out -12.5',
  ]);
  const teller = bank.createTeller();
  teller.logIn(bank.card(lucja.cards[0].number), '0123');
  const again = teller.transfer(bank.account(nameless.number), 12.5, { key: 'rent' });
  expect(again).toEqual({ ...statement[2], repeated: true });
  expect(bank.audit().clean).toBe(true);
});
