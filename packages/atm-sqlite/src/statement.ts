import type { Connection } from './connection.js';
import { type LedgerRow, SELECT_LEDGER } from './ledger.js';
import { trouble } from './trouble.js';

/** An operation as one account sees it. */
export interface StatementLine {
  /** The operation's place in the ledger, from 1. */
  id: number;
  /** ISO 8601, in UTC. */
  time: string;
  type: 'deposit' | 'withdrawal' | 'transfer-in' | 'transfer-out';
  /** In złoty, negative for money that left. */
  amount: number;
  /** In złoty, after the operation. */
  balance: number;
  /** The number of the other account in a transfer. */
  counterparty: string | null;
  /** The key that the operation was sent with. */
  key: string | null;
}

/** The account's side of a ledger row. */
export function toLine(sql: Connection, row: LedgerRow, account: number): StatementLine {
  const paid = row.debit === account;
  const other = paid ? row.credit : row.debit;
  const balance = paid ? row.debitBalance : row.creditBalance;
  if (balance === null || !isTime(row.time)) throw trouble('damaged', sql.path);
  const [cash, transfer] = paid
    ? (['withdrawal', 'transfer-out'] as const)
    : (['deposit', 'transfer-in'] as const);
  return {
    id: row.id,
    time: new Date(row.time).toISOString(),
    type: other === null ? cash : transfer,
    amount: (paid ? -row.amount : row.amount) / 100,
    balance: balance / 100,
    counterparty: other === null ? null : String(other),
    key: row.key,
  };
}

/** Whether a stored value is a moment that can be printed. */
export function isTime(time: number): boolean {
  return !Number.isNaN(new Date(time).getTime());
}

/** The account's `last` operations, oldest first. */
export function readStatement(sql: Connection, account: number, last: number): StatementLine[] {
  const rows = sql.rows<LedgerRow>(
    `${SELECT_LEDGER} where debit = ?1 union all ${SELECT_LEDGER} where credit = ?1
     order by id desc limit ?2`,
    account,
    last,
  );
  return [...rows].reverse().map((row) => toLine(sql, row, account));
}
