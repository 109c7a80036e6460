import type { StatementLine } from '@x/atm-sqlite';

/** A table is for reading, so it stops here. CSV and JSON do not. */
export const MOST_TABLE_ROWS = 500;

const OPERATIONS = {
  deposit: 'Deposit',
  withdrawal: 'Withdrawal',
  'transfer-in': 'Transfer from',
  'transfer-out': 'Transfer to',
};

/** Such as "Transfer to 1234567890". */
export function describeOperation({ type, counterparty }: StatementLine): string {
  return `${OPERATIONS[type]} ${counterparty ?? ''}`.trimEnd();
}

/** The local time, which Swedish writes as `2026-01-31 17:05:00`. */
export const describeTime = (time: string): string => new Date(time).toLocaleString('sv');
