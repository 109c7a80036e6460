import { formatAmount } from '@x/atm';
import type { Connection } from './connection.js';
import { isPinHash } from './pin-hash.js';
import { TRIGGERS } from './schema.js';
import { isTime } from './statement.js';
import { trouble } from './trouble.js';

/** What an audit found. */
export interface Audit {
  /** Whether there is no problem. */
  clean: boolean;
  accounts: number;
  operations: number;
  /** The sum of all balances, in złoty. */
  total: number;
  /** The first hundred problems, a sentence each. */
  problems: string[];
}

const MOST_PROBLEMS = 100;
const BATCH_ROWS = 500;
type Report = (problem: string) => void;

function checkStructure(sql: Connection, report: Report): void {
  const findings = [
    ...sql.rows<{ integrity_check: string }>('select * from pragma_integrity_check'),
  ];
  const faults = findings.map((row) => row.integrity_check).filter((text) => text !== 'ok');
  if (faults.some((text) => !text.startsWith('CHECK'))) throw trouble('damaged', sql.path, faults);
  for (const fault of faults) report(`${fault}.`);

  for (const row of sql.rows<{ table: string; rowid: number }>(
    "select * from pragma_foreign_key_check(null, 'bank')",
  )) {
    report(`Row ${row.rowid} of ${row.table} names an account that does not exist.`);
  }
  for (const name of Object.keys(TRIGGERS)) {
    if (!sql.get('select 1 from bank.sqlite_schema where name = ?', name)) {
      report(`The trigger ${name} is missing.`);
    }
  }
  for (const card of sql.rows<{ number: number; pin_hash: string }>(
    'select number, pin_hash from cards',
  )) {
    if (!isPinHash(card.pin_hash)) report(`Card ${card.number} has an unreadable PIN hash.`);
  }
}

type Side = [account: number | null, balance: number | null];
type Entry = [id: number, time: number, amount: number, ...debit: Side, ...credit: Side];

/** In batches, because fetching a row costs libsql more than checking it costs us. */
function* wholeLedger(sql: Connection): Iterable<Entry> {
  for (let after = Number.MIN_SAFE_INTEGER; ;) {
    const { batch } = sql.get(
      `select json_group_array(
         json_array(id, time, amount, debit, debit_balance, credit, credit_balance)
       ) || '' as batch from (select * from ledger where id > ? order by id limit ${BATCH_ROWS})`,
      after,
    ) as { batch: string };
    const entries = JSON.parse(batch) as Entry[];
    yield* entries;
    if (entries.length < BATCH_ROWS) return;
    after = entries.at(-1)![0];
  }
}

/** Adds the ledger up from its first row, and checks the balances that each row recorded. */
function replay(sql: Connection, report: Report) {
  const balances = new Map<number, number>();
  const astray = new Set<number>();
  function enter(id: number, account: number | null, change: number, recorded: number | null) {
    if (account === null) return;
    const balance = (balances.get(account) ?? 0) + change;
    balances.set(account, balance);
    // Every later row of the account would repeat the finding.
    if (balance === recorded || astray.has(account)) return;
    astray.add(account);
    report(`Operation ${id} records a balance of account ${account} that does not add up.`);
  }

  let [operations, previous] = [0, 0];
  for (const [id, time, amount, debit, debitBalance, credit, creditBalance] of wholeLedger(sql)) {
    if (id !== previous + 1) report(`Operation ${previous + 1} is missing from the ledger.`);
    if (!isTime(time)) report(`Operation ${id} has an unreadable time.`);
    enter(id, debit, -amount, debitBalance);
    enter(id, credit, amount, creditBalance);
    [operations, previous] = [operations + 1, id];
  }
  return { balances, operations };
}

/** Checks the file, and the ledger against the balances. */
export function audit(sql: Connection): Audit {
  const problems: string[] = [];
  const report: Report = (problem) => {
    if (problems.length < MOST_PROBLEMS) problems.push(problem);
  };
  checkStructure(sql, report);
  const { balances, operations } = replay(sql, report);

  let [accounts, total] = [0, 0];
  for (const { number, balance } of sql.rows<{ number: number; balance: number }>(
    'select number, balance from accounts',
  )) {
    const booked = balances.get(number) ?? 0;
    if (balance !== booked) {
      const [has, should] = [formatAmount(balance / 100), formatAmount(booked / 100)];
      report(`Account ${number} holds ${has}, but its ledger adds up to ${should}.`);
    }
    [accounts, total] = [accounts + 1, total + balance];
  }
  return { clean: problems.length === 0, accounts, operations, total: total / 100, problems };
}
