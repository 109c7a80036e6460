import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { onTestFinished } from 'vitest';
import { openBank } from '../src/index.js';

/** The built package, for the scripts of child processes. */
export const DIST = new URL('../dist/index.js', import.meta.url).href;

/** A path in an empty folder that goes when the test ends. */
export function scratchFile(name = 'bank.db') {
  const folder = mkdtempSync(join(tmpdir(), 'quartet-bank-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

/** A bank with cheap hashes, closed when the test ends. */
export function open(file = ':memory:', options = {}) {
  const bank = openBank(file, { scryptCost: 2, ...options });
  onTestFinished(bank.close);
  return bank;
}

/** An account with its card logged in at a teller. */
export function customer(bank, balance = 100) {
  const account = bank.createAccount({ balance });
  const card = bank.createCard({ account });
  const teller = bank.createTeller();
  teller.logIn(card, '0000');
  return { account, card, teller };
}

/** The code of the error that the call throws, or `undefined` if it returns. */
export function codeOf(call) {
  try {
    call();
  } catch (error) {
    return error.code ?? error;
  }
}

/** Runs SQL on the file behind the bank's back. It may use the schema name `file`. */
export function tamper(file, sql) {
  const database = new Database(':memory:');
  database.prepare('attach ? as file').run([file]);
  try {
    database.exec(sql);
  } finally {
    database.exec('detach file');
  }
}
