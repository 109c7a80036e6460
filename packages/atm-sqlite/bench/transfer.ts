// A durable transfer, against bare SQL on the same driver with the same log and syncing.
import { randomInt, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openBank } from '@x/atm-sqlite';
import Database from 'libsql';
import { Bench } from 'tinybench';

const ACCOUNTS = 100;
const LEDGER_ROWS = 1_000_000;
const ROUNDS = 9;
// Enough for several checkpoints, so that every round pays its share of them.
const TRANSFERS_A_ROUND = 600;

type Transfer = (from: number, to: number, key: string) => void;
const folder = mkdtempSync(join(tmpdir(), 'quartet-bench-'));

/** The least that a keyed transfer can be: two updates and one row, with no check. */
function bareSql(): Transfer {
  const database = new Database(join(folder, 'bare.db'));
  database.exec(`pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on;
    create table accounts (id integer primary key, balance integer);
    create table ledger (id integer primary key, time, key unique, debit, credit, amount)`);
  for (let id = 0; id < ACCOUNTS; id++) database.exec(`insert into accounts values (${id}, 1e8)`);
  const update = database.prepare('update accounts set balance = balance + ? where id = ?');
  const insert = database.prepare('insert into ledger values (null, ?, ?, ?, ?, 100)');
  return (from, to, key) => {
    database.exec('begin immediate');
    update.run([-100, from]);
    update.run([100, to]);
    insert.run([Date.now(), key, from, to]);
    database.exec('commit');
  };
}

/** Books transfers with random keys between all the accounts, in one transaction. */
function fillLedger(file: string, rows: number): void {
  const database = new Database(file);
  database.exec('pragma cache_size = -500000; begin');
  const insert = database.prepare(`
    insert into ledger (time, key, amount, debit, debit_balance, credit, credit_balance)
    select ?, ?, 1, a.number, a.balance - 1, b.number, b.balance + 1
    from accounts a, accounts b where a.position = ? + 1 and b.position = ? + 1`);
  for (let row = 0; row < rows; row++) insert.run([Date.now(), randomUUID(), ...twoAccounts()]);
  database.exec('commit; pragma wal_checkpoint(truncate)');
}

function bankWith(rows: number): Transfer {
  const file = join(folder, `bank-${rows}.db`);
  const bank = openBank(file, { scryptCost: 2 });
  const customers = Array.from({ length: ACCOUNTS }, () => {
    const [account, teller] = [bank.createAccount({ balance: 1e6 }), bank.createTeller()];
    teller.logIn(bank.createCard({ account }), '0000');
    return { account, teller };
  });
  fillLedger(file, rows);
  const { clean, operations } = bank.audit();
  if (!clean || operations !== rows + ACCOUNTS) throw new Error('The ledger was filled wrongly.');
  return (from, to, key) => customers[from]!.teller.transfer(customers[to]!.account, 1, { key });
}

function twoAccounts(): [number, number] {
  const from = randomInt(ACCOUNTS);
  return [from, (from + randomInt(1, ACCOUNTS)) % ACCOUNTS];
}

/** The mean time of a transfer by each contender, in microseconds. */
function timeRound(contenders: Transfer[]): number[] {
  const bench = new Bench({ iterations: TRANSFERS_A_ROUND, time: 0, warmup: false, throws: true });
  contenders.forEach((transfer, index) =>
    bench.add(String(index), () => transfer(...twoAccounts(), randomUUID()), { async: false }),
  );
  return bench
    .runSync()
    .map(({ result }) => ('latency' in result ? result.latency.mean * 1000 : NaN));
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

try {
  const contenders = [bareSql(), bankWith(0), bankWith(LEDGER_ROWS)];
  // They take turns, and ratios are taken within a round, because a disk's speed drifts.
  const rounds = Array.from({ length: ROUNDS }, () => timeRound(contenders));
  const time = (index: number) => median(rounds.map((round) => round[index]!)).toFixed(0);
  const ratio = (index: number) =>
    median(rounds.map((round) => round[index]! / round[index - 1]!)).toFixed(2);

  console.log('| Transfer | µs | Ratio to the row above | Target |\n|---|--:|--:|--:|');
  console.log(`| Bare SQL transaction | ${time(0)} | | |`);
  console.log(`| \`teller.transfer\`, new bank | ${time(1)} | ${ratio(1)} | ≤ 2 |`);
  console.log(`| \`teller.transfer\`, a million ledger rows | ${time(2)} | ${ratio(2)} | ≤ 1.5 |`);
} finally {
  rmSync(folder, { recursive: true });
}
