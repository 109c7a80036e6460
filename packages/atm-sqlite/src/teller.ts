import { AtmError, type IAccount, type ICreditCard, toGrosze } from '@x/atm';
import { balanceOf } from './accounts.js';
import { checkOptions, checkText } from './arguments.js';
import { accountOfCard, changePin, verifyPin } from './cards.js';
import { numberOf } from './handles.js';
import { book, type Movement } from './ledger.js';
import { type StatementLine, toLine } from './statement.js';
import type { Store } from './store.js';

/** The options of an operation that moves money. */
export interface OperationOptions {
  /** Names the operation in the whole bank, for ever. Sent again, it is not applied again. */
  key?: string;
}

/** The proof of an operation that is on the disk. */
export interface Receipt extends StatementLine {
  /** Whether the key had been applied before. The other fields are then those of the first time. */
  repeated: boolean;
}

/**
 * The six operations of an ATM, for one card at a time. A refusal throws an `AtmError` whose code
 * is the reason.
 */
export interface Teller {
  /** Starts a session. Even a refused login ends the one before. */
  logIn(card: ICreditCard, pin: string): void;
  /** Ends the session, if there is one. */
  logOut(): void;
  /** The balance of the card's account. */
  balance(): number;
  /** Changes the card's PIN. A wrong old PIN counts towards locking the card. */
  changePin(oldPin: string, newPin: string, newPinConfirm: string): void;
  /** Pays into the card's account. */
  deposit(amount: number, options?: OperationOptions): Receipt;
  /** Takes from the card's account. */
  withdraw(amount: number, options?: OperationOptions): Receipt;
  /** Moves the amount from the card's account to another of this bank. */
  transfer(recipient: IAccount, amount: number, options?: OperationOptions): Receipt;
}

/** A teller with nobody logged in. */
export function createTeller(store: Store, scryptCost: number): Teller {
  let loggedIn: number | undefined;

  function session(): number {
    if (loggedIn === undefined) throw new AtmError('not-logged-in');
    return loggedIn;
  }

  function move(
    sides: (own: number) => Pick<Movement, 'debit' | 'credit'>,
    amount: number,
    options: OperationOptions = {},
  ): Receipt {
    checkOptions(options, ['key']);
    if (options.key !== undefined) checkText('key', options.key);
    const [card, grosze] = [session(), toGrosze(amount)];
    return store.write((sql) => {
      const own = accountOfCard(sql, card);
      const row = book(sql, { ...sides(own), amount: grosze, key: options.key ?? null });
      return { ...toLine(sql, row, own), repeated: row.repeated };
    });
  }

  return {
    logIn(card, pin) {
      loggedIn = undefined;
      const number = numberOf(store, card, 'card');
      verifyPin(store, number, pin);
      loggedIn = number;
    },
    logOut() {
      loggedIn = undefined;
    },
    balance: () => store.read((sql) => balanceOf(sql, accountOfCard(sql, session()))) / 100,
    changePin: (...pins) => changePin(store, session(), pins, scryptCost),
    deposit: (amount, options) => move((own) => ({ debit: null, credit: own }), amount, options),
    withdraw: (amount, options) => move((own) => ({ debit: own, credit: null }), amount, options),
    transfer: (recipient, amount, options) =>
      move(
        (own) => ({ debit: own, credit: numberOf(store, recipient, 'account') }),
        amount,
        options,
      ),
  };
}
