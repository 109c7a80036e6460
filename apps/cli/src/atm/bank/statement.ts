import { formatAmount } from '@x/atm';
import type { StatementLine } from '@x/atm-sqlite';
import { stringify } from 'csv-stringify/sync';
import { print, printJson, printNote, printTable } from '../../output.js';
import { withBank } from './with-bank.js';
import { describeOperation, describeTime, MOST_TABLE_ROWS } from './wording.js';

export interface StatementOptions {
  json?: boolean;
  csv?: boolean;
  last?: number;
}

function printCsv(lines: StatementLine[]): void {
  process.stdout.write(
    stringify(lines, {
      bom: true,
      header: true,
      columns: ['id', 'time', 'type', 'amount', 'balance', 'counterparty', 'key'],
      // A key such as =1+1 stays text, and a negative amount stays a number.
      cast: { string: (value) => ({ value, escape_formulas: true }) },
    }),
  );
}

function printForReading(lines: StatementLine[]): void {
  if (lines.length === 0) {
    print('No operations yet.');
    return;
  }
  const rows = lines
    .slice(-MOST_TABLE_ROWS)
    .map((line) => [
      String(line.id),
      describeTime(line.time),
      describeOperation(line),
      formatAmount(line.amount),
      formatAmount(line.balance),
    ]);
  const head = ['No.', 'Time', 'Operation', 'Amount', 'Balance'];
  printTable(head, rows, ['right', 'left', 'left', 'right', 'right']);
  if (rows.length < lines.length) {
    printNote(`These are the last ${rows.length}; --csv and --json have all.`);
  }
}

export async function statement(
  file: string,
  accountNumber: string,
  { json, csv, last }: StatementOptions,
): Promise<void> {
  const wanted = json || csv ? last : Math.min(last ?? Infinity, MOST_TABLE_ROWS + 1);
  const lines = await withBank(file, (bank) =>
    bank.statement(bank.account(accountNumber), { last: wanted }),
  );
  if (json) printJson(lines);
  else if (csv) printCsv(lines);
  else printForReading(lines);
}
