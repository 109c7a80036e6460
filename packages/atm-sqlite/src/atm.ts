import { AtmError, type IAtm, type ICreditCard } from '@x/atm';
import { accountOfCard } from './cards.js';
import { unlessRefused } from './error.js';
import { numberOf } from './handles.js';
import type { Store } from './store.js';
import type { Teller } from './teller.js';

/** A teller as an `IAtm`: it serves only the card that is logged in, and keeps reasons to itself. */
export function createAtm(store: Store, teller: Teller): IAtm {
  let loggedIn: number | undefined;

  const serve = (card: ICreditCard, operation: () => unknown) =>
    unlessRefused(() => {
      if (numberOf(store, card, 'card') !== loggedIn) throw new AtmError('not-logged-in');
      operation();
    });

  return {
    checkPinAndLogIn(card, pin) {
      loggedIn = undefined;
      return unlessRefused(() => {
        teller.logIn(card, pin);
        loggedIn = numberOf(store, card);
      });
    },
    accountStatus(account) {
      const balance = teller.balance();
      const own = store.read((sql) => accountOfCard(sql, loggedIn!));
      if (numberOf(store, account, 'account') !== own) throw new AtmError('wrong-account');
      return balance;
    },
    changePinCard: (card, ...pins) => serve(card, () => teller.changePin(...pins)),
    depositFunds: (card, amount) => serve(card, () => teller.deposit(amount)),
    withdrawFunds: (card, amount) => serve(card, () => teller.withdraw(amount)),
    transfer: (card, recipient, amount) => serve(card, () => teller.transfer(recipient, amount)),
  };
}
