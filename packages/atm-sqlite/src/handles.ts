// Accounts and cards hold nothing but their number, so every process sees the same state.
import { AtmError, type IAccount, type ICreditCard, toGrosze } from '@x/atm';
import { balanceOf } from './accounts.js';
import { accountOfCard, changePin, linkCard, verifyPin } from './cards.js';
import { unlessRefused } from './error.js';
import { bookCash } from './ledger.js';
import type { Kind } from './numbers.js';
import type { Store } from './store.js';

// Kept aside, because the interfaces allow no further member.
const issued = new WeakMap<object, { bank: Store['identity']; kind: Kind; number: number }>();

/** The number of an object, if this bank handed it out, as that kind if one is given. */
export function numberOf(store: Store, handle: object, kind?: Kind): number {
  const found = issued.get(handle);
  const wanted = kind ?? found?.kind ?? 'account';
  if (found?.bank !== store.identity || found.kind !== wanted) {
    throw new AtmError(`unknown-${wanted}`, `That is no ${wanted} of this bank.`);
  }
  return found.number;
}

/** The `IAccount` for a number. */
export function accountHandle(store: Store, number: number): IAccount {
  function pay(change: number): number {
    const row = store.write((sql) => bookCash(sql, number, change));
    return (row.debitBalance ?? row.creditBalance!) / 100;
  }
  const account: IAccount = {
    accountStatus: () => store.read((sql) => balanceOf(sql, number)) / 100,
    depositFunds: (amount) => pay(toGrosze(amount)),
    withdrawFunds: (amount) => pay(-toGrosze(amount)),
  };
  issued.set(account, { bank: store.identity, kind: 'account', number });
  return account;
}

/** The `ICreditCard` for a number. */
export function cardHandle(store: Store, number: number, scryptCost: number): ICreditCard {
  const pay = (change: number) =>
    store.write((sql) => bookCash(sql, accountOfCard(sql, number), change));
  const card: ICreditCard = {
    changePin: (...pins) => unlessRefused(() => changePin(store, number, pins, scryptCost)),
    isPinValid: (pin) => unlessRefused(() => verifyPin(store, number, pin)),
    addAccount: (account) =>
      store.write((sql) => linkCard(sql, number, numberOf(store, account, 'account'))),
    depositFunds: (amount) => unlessRefused(() => pay(toGrosze(amount))),
    withdrawFunds: (amount) => unlessRefused(() => pay(-toGrosze(amount))),
  };
  issued.set(card, { bank: store.identity, kind: 'card', number });
  return card;
}
