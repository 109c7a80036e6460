import type { IAccount, IAtm, ICreditCard } from '@x/atm';
import type { AccountSummary } from './accounts.js';
import type { Audit } from './audit.js';
import type { StatementLine } from './statement.js';
import type { Teller } from './teller.js';

/** The options of `openBank`. */
export interface BankOptions {
  /** Whether a missing or empty file becomes a new bank. By default it does. */
  create?: boolean;
  /** scrypt's N for the PINs that are set from now on: a power of two, by default 16,384. */
  scryptCost?: number;
  /** How long a call waits for a file that another program has locked, by default 5. */
  busySeconds?: number;
}

/** An open bank. Every call is synchronous, and every change is on the disk when it returns. */
export interface Bank {
  /** Opens an account. An opening `balance`, in złoty, is booked as a deposit. */
  createAccount(options?: { name?: string; balance?: number }): IAccount;
  /** Issues a card, by default with no account and the PIN `0000`. */
  createCard(options?: { account?: IAccount; pin?: string }): ICreditCard;
  /** A cash machine with a session of its own. */
  createAtm(): IAtm;
  /** Like an ATM, but with reasons, keys and receipts. */
  createTeller(): Teller;
  /** The number of an account (10 digits) or a card (12 digits) of this bank. */
  numberOf(accountOrCard: IAccount | ICreditCard): string;
  /** Finds an account by its number. */
  account(number: string): IAccount;
  /** Finds a card by its number. */
  card(number: string): ICreditCard;
  /** Every account with its cards, oldest first. */
  listAccounts(): AccountSummary[];
  /** Lets a locked card be used again, with the PIN that it had. */
  unlock(card: ICreditCard): void;
  /** The account's operations, oldest first: all, or the `last` so many. */
  statement(account: IAccount, options?: { last?: number }): StatementLine[];
  /** Checks the file, and the ledger against the balances. It reads the whole file. */
  audit(): Audit;
  /** Lets go of the file. Closing again does nothing. */
  close(): void;
}
