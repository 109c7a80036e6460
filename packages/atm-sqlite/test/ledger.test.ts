import { Account, CreditCard, LIMITS, Teller } from '@x/atm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, customer, open, scratchFile, tamper } from './helpers.js';

function referenceCustomer() {
  const [account, card, teller] = [new Account(), new CreditCard(), new Teller()];
  account.depositFunds(100);
  card.addAccount(account);
  teller.logIn(card, '0000');
  return { account, teller };
}

const anyOperation = fc.record({
  type: fc.constantFrom('deposit', 'withdraw', 'transfer'),
  who: fc.nat(2),
  to: fc.nat(2),
  amount: fc.oneof(
    { weight: 5, arbitrary: fc.integer({ min: 1, max: 15_000 }).map((grosze) => grosze / 100) },
    fc.constantFrom(0, -1, NaN, 0.001, 100, LIMITS.maxAmount - 100),
  ),
});

function run(customers, { type, who, to, amount }) {
  const args = type === 'transfer' ? [customers[to].account, amount] : [amount];
  const reason = codeOf(() => customers[who].teller[type](...args));
  return { reason, balances: customers.map(({ teller }) => teller.balance()) };
}

test('the bank gives the balances and reasons of the reference, and its statements add up', () => {
  fc.assert(
    fc.property(fc.array(anyOperation, { maxLength: 30, size: 'max' }), (operations) => {
      const bank = open();
      const ours = [0, 1, 2].map(() => customer(bank));
      const reference = ours.map(referenceCustomer);
      for (const operation of operations) {
        expect(run(ours, operation)).toEqual(run(reference, operation));
      }
      for (const { account } of ours) {
        let grosze = 0;
        for (const { amount, balance } of bank.statement(account)) {
          expect(balance).toBe((grosze += Math.round(amount * 100)) / 100);
        }
        expect(account.accountStatus()).toBe(grosze / 100);
      }
      expect(bank.audit().problems).toEqual([]);
    }),
  );
});

test('a transfer is a line in both statements, and its receipt is one of them', () => {
  const bank = open();
  const [from, to] = [customer(bank), customer(bank, 0)];
  const { repeated, ...line } = from.teller.transfer(to.account, 0.2);
  expect(repeated).toBe(false);
  expect(Math.abs(Date.parse(line.time) - Date.now())).toBeLessThan(60_000);
  expect(line).toMatchObject({ id: 2, type: 'transfer-out', amount: -0.2, balance: 99.8 });
  expect(line.counterparty).toBe(bank.numberOf(to.account));
  expect(bank.statement(from.account, { last: 1 })).toEqual([line]);
  const counterparty = bank.numberOf(from.account);
  expect(bank.statement(to.account)).toEqual([
    { ...line, type: 'transfer-in', amount: 0.2, balance: 0.2, counterparty, key: null },
  ]);
});

test('a key is applied once, even when the money has gone since, and names one operation', () => {
  const bank = open();
  const [{ teller }, other] = [customer(bank), customer(bank)];
  expect(codeOf(() => teller.withdraw(101, { key: 'a' }))).toBe('insufficient-funds');
  const first = teller.withdraw(100, { key: 'a' });
  expect(teller.withdraw(100, { key: 'a' })).toEqual({ ...first, repeated: true });
  for (const reuse of [
    () => teller.withdraw(99, { key: 'a' }),
    () => teller.deposit(100, { key: 'a' }),
    () => teller.transfer(other.account, 100, { key: 'a' }),
    () => other.teller.withdraw(100, { key: 'a' }),
  ]) {
    expect(codeOf(reuse)).toBe('key-reused');
  }
  for (const options of ['a', { id: 'a' }, { key: '' }, { key: 7 }, { key: '\ud800' }]) {
    expect(codeOf(() => teller.deposit(1, options))).toBe('invalid-argument');
  }
  expect(bank.audit()).toMatchObject({ accounts: 2, operations: 3, total: 100 });
});

test('the audit reads a long ledger to its end', () => {
  const bank = open();
  const account = bank.createAccount();
  for (let deposits = 0; deposits < 1001; deposits++) account.depositFunds(0.01);
  expect(bank.audit()).toMatchObject({ clean: true, operations: 1001, total: 10.01 });
});

function fileWithHistory() {
  const file = scratchFile();
  const bank = open(file);
  const { teller } = customer(bank);
  teller.transfer(bank.createAccount(), 10);
  teller.withdraw(5);
  return { file, bank };
}

test.each([
  ['update accounts set balance = -1', /CHECK/],
  ['update accounts set balance = 0.5', /INTEGER/],
  ['insert into ledger (time, amount, debit) select 0, 9999, number from accounts', /CHECK/],
  ['insert into ledger (time, amount, credit) select 0, -1, number from accounts', /CHECK/],
  ['update ledger set amount = 1', /append-only/],
  ['delete from ledger', /append-only/],
])('the database itself forbids: %s', (sql, message) => {
  const { file, bank } = fileWithHistory();
  expect(() => tamper(file, sql)).toThrow(message);
  expect(bank.audit()).toMatchObject({ clean: true, total: 95 });
});

test.each([
  ['update accounts set balance = 1001 where balance = 1000', /holds 10,01 zł.*up to 10,00 zł/],
  ['drop trigger ledger_moves_money', /ledger_moves_money is missing/],
  ['drop trigger ledger_is_not_deleted; delete from ledger where id = 2', /Operation 2 is missing/],
  [
    'drop trigger ledger_is_not_updated; update ledger set debit_balance = 1',
    /Operation 2 records/,
  ],
  ['drop trigger ledger_is_not_updated; update ledger set time = 9e15', /unreadable time/],
  ['pragma foreign_keys = off; delete from accounts where balance = 1000', /does not exist/],
  ['pragma ignore_check_constraints = on; update accounts set balance = -1', /holds -0,01 zł/],
  ["update cards set pin_hash = '0000'", /unreadable PIN hash/],
])('the audit finds: %s', (sql, problem) => {
  const { file, bank } = fileWithHistory();
  tamper(file, sql);
  expect(bank.audit().clean).toBe(false);
  expect(bank.audit().problems).toContainEqual(expect.stringMatching(problem));
});
