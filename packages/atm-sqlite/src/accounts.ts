import type { Connection } from './connection.js';
import { LIMITS } from './limits.js';
import { unusedNumber } from './numbers.js';
import { trouble } from './trouble.js';

/** An account as the bank lists it. */
export interface AccountSummary {
  number: string;
  name: string | null;
  /** In złoty. */
  balance: number;
  cards: { number: string; locked: boolean }[];
}

/** Opens an empty account, and gives its number. */
export function insertAccount(sql: Connection, name: string | null): number {
  return sql.run(
    `insert into accounts (number, name, position)
     select ?, ?, ifnull(max(position), 0) + 1 from accounts`,
    unusedNumber(sql, 'account'),
    name,
  );
}

/** The balance in grosze. */
export function balanceOf(sql: Connection, account: number): number {
  const balance = sql.integer('select balance from accounts where number = ?', account);
  if (balance === undefined || balance < 0) throw trouble('damaged', sql.path);
  return balance;
}

/** Every account with its cards, oldest first. */
export function listAccounts(sql: Connection): AccountSummary[] {
  const accounts = new Map<number, AccountSummary>();
  for (const { number, name, balance } of sql.rows<{
    number: number;
    name: string | null;
    balance: number;
  }>('select number, name, balance from accounts order by position')) {
    accounts.set(number, { number: String(number), name, balance: balance / 100, cards: [] });
  }
  for (const card of sql.rows<{ number: number; account: number; wrongPins: number }>(
    'select number, account, wrong_pins as wrongPins from cards order by position',
  )) {
    const locked = card.wrongPins >= LIMITS.wrongPins;
    accounts.get(card.account)?.cards.push({ number: String(card.number), locked });
  }
  return [...accounts.values()];
}
