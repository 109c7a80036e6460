import { AtmError, balanceAfter } from '@x/atm';
import { balanceOf } from './accounts.js';
import type { Connection } from './connection.js';
import { BankError } from './error.js';

/** Grosze that leave the `debit` account and reach the `credit` one. `null` is the bank's cash. */
export interface Movement {
  debit: number | null;
  credit: number | null;
  amount: number;
  key: string | null;
}

/** A movement as it was booked, with the balances that it left. */
export interface LedgerRow extends Movement {
  id: number;
  time: number;
  debitBalance: number | null;
  creditBalance: number | null;
}

/** The start of a query for {@link LedgerRow}s. */
export const SELECT_LEDGER = `select id, time, key, amount, debit, credit,
  debit_balance as debitBalance, credit_balance as creditBalance from ledger`;

function bookedBefore(sql: Connection, movement: Movement): LedgerRow | undefined {
  if (movement.key === null) return undefined;
  const row = sql.get(`${SELECT_LEDGER} where key = ?`, movement.key) as LedgerRow | undefined;
  if (row && (['debit', 'credit', 'amount'] as const).some((f) => row[f] !== movement[f])) {
    throw new BankError('key-reused', `The key "${movement.key}" belongs to another operation.`);
  }
  return row;
}

/** Books the movement, unless its key has been booked. A trigger updates the balances. */
export function book(sql: Connection, movement: Movement): LedgerRow & { repeated: boolean } {
  const { debit, credit, amount, key } = movement;
  if (debit === credit) throw new AtmError('same-account');
  const earlier = bookedBefore(sql, movement);
  if (earlier) return { ...earlier, repeated: true };

  const debitBalance = debit === null ? null : balanceAfter(balanceOf(sql, debit), -amount);
  const creditBalance = credit === null ? null : balanceAfter(balanceOf(sql, credit), amount);
  const time = Date.now();
  const id = sql.run(
    `insert into ledger (time, key, amount, debit, debit_balance, credit, credit_balance)
     values (?, ?, ?, ?, ?, ?, ?)`,
    ...[time, key, amount, debit, debitBalance, credit, creditBalance],
  );
  return { id, time, key, amount, debit, debitBalance, credit, creditBalance, repeated: false };
}

/** Books grosze paid into an account in cash or, if negative, taken from it. */
export function bookCash(
  sql: Connection,
  account: number,
  change: number,
  key: string | null = null,
): ReturnType<typeof book> {
  const [debit, credit] = change < 0 ? [account, null] : [null, account];
  return book(sql, { debit, credit, amount: Math.abs(change), key });
}
