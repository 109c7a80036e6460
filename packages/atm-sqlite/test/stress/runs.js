// Real processes on one file. What they were told is checked against what the bank holds.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openBank } from '../../dist/index.js';

const ACCOUNTS = 10;
const OPENING_GROSZE = 10_000;

function createBank(file) {
  const bank = openBank(file, { scryptCost: 2 });
  for (let made = 0; made < ACCOUNTS; made++) {
    bank.createCard({ account: bank.createAccount({ balance: OPENING_GROSZE / 100 }) });
  }
  bank.close();
}

/** Starts the workers, and lets them go together once all have loaded. */
async function start(file, names, transfers) {
  const script = new URL('worker.js', import.meta.url);
  const workers = names.map((name) => fork(script, [file, name, transfers], { execArgv: [] }));
  const exits = workers.map((worker) => once(worker, 'exit'));
  await Promise.all(workers.map((worker, i) => Promise.race([once(worker, 'message'), exits[i]])));
  for (const worker of workers) worker.send('go');
  return { workers, exits };
}

/** Each key's order, how many times it was confirmed as new, and whether an answer never came. */
function readDiaries(file, names) {
  const orders = new Map();
  for (const name of names) {
    // A kill can cut the last line short.
    const lines = readFileSync(`${file}.${name}`, 'utf8').split('\n').slice(0, -1);
    for (const { key, outcome, ...asked } of lines.map((line) => JSON.parse(line))) {
      const order = orders.get(key) ?? { ...asked, applied: 0, repeated: 0, refused: 0, open: 0 };
      orders.set(key, order);
      order.open += outcome ? -1 : 1;
      if (outcome) order[outcome]++;
    }
  }
  return orders;
}

function verify(file, names) {
  const orders = readDiaries(file, names);
  const bank = openBank(file);
  const [accounts, audit] = [bank.listAccounts(), bank.audit()];
  const lines = accounts.flatMap(({ number }) => bank.statement(bank.account(number)));
  bank.close();
  assert.deepEqual(audit.problems, []);
  assert.equal(audit.total * 100, ACCOUNTS * OPENING_GROSZE, 'the total changed');
  assert(lines.every((line) => line.balance >= 0));

  const booked = lines.filter(({ type }) => type === 'transfer-out').map(({ key }) => key);
  const keys = new Set(booked);
  assert.equal(keys.size, booked.length, 'a transfer was doubled');
  const expected = Object.fromEntries(accounts.map(({ number }) => [number, OPENING_GROSZE]));
  const counts = { booked: booked.length, refused: 0, repeated: 0, open: 0 };
  for (const [key, order] of orders) {
    assert(order.applied <= 1, `${key} was confirmed as new twice`);
    if (order.applied + order.repeated > 0) assert(keys.has(key), `${key} was confirmed, and lost`);
    else if (order.open === 0) assert(!keys.has(key), `${key} was refused, and booked`);
    if (keys.delete(key)) {
      expected[order.from] -= order.grosze;
      expected[order.to] += order.grosze;
    }
    for (const count of ['refused', 'repeated', 'open']) counts[count] += order[count];
  }
  assert.deepEqual([...keys], [], 'nobody sent these');
  const held = accounts.map(({ number, balance }) => [number, Math.round(balance * 100)]);
  assert.deepEqual(Object.fromEntries(held), expected);
  return counts;
}

/** Processes that each make so many random transfers, all at once. */
export async function runCrowd(file, { processes, transfersEach }) {
  createBank(file);
  const names = Array.from({ length: processes }, (_, index) => `p${index}`);
  const { exits } = await start(file, names, transfersEach);
  for (const [code] of await Promise.all(exits)) assert.equal(code, 0);
  return verify(file, names);
}

/** Pairs of processes, each killed at a random moment: opening, recovering or transferring. */
export async function runKills(file, { kills }) {
  createBank(file);
  const names = [];
  while (names.length < kills) {
    const pair = [`k${names.length}`, `k${names.length + 1}`];
    names.push(...pair);
    const { workers, exits } = await start(file, pair, Infinity);
    // Nine in ten get to work first, however slow the machine is.
    const killings = workers.map(async (worker, index) => {
      const diary = `${file}.${pair[index]}`;
      const early = Math.random() < 0.1;
      while (!early && worker.exitCode === null && !readFileSync(diary).includes('applied')) {
        await sleep(10);
      }
      await sleep(Math.random() * 100);
      worker.kill('SIGKILL');
    });
    await Promise.all(killings);
    for (const [, signal] of await Promise.all(exits)) assert.equal(signal, 'SIGKILL');
  }
  return verify(file, names);
}
