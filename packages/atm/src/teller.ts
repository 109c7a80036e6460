import { changeBalance, checkAccount, groszeIn } from './any-account.js';
import { accountOf } from './credit-card.js';
import { AtmError } from './error.js';
import type { IAccount, ICreditCard } from './interfaces.js';
import { balanceAfter, toGrosze } from './money.js';
import { announceOrigin } from './origin.js';
import { checkNewPin } from './pin.js';
import { ask } from './refusal.js';

/** Only a plain `true` is a yes: a promise or an error code from a foreign card is not. */
function agrees(question: () => unknown): boolean {
  return ask(question) === true;
}

function pay(card: ICreditCard, change: number): boolean {
  const amount = Math.abs(change) / 100;
  return agrees(() => (change < 0 ? card.withdrawFunds(amount) : card.depositFunds(amount)));
}

/** A card says only no, so the reason is read from its account, where that can be seen. */
function payOrRefuse(card: ICreditCard, change: number): void {
  if (pay(card, change)) return;
  const account = accountOf(card);
  if (account) balanceAfter(groszeIn(account), change);
  throw new AtmError('declined');
}

/**
 * The six operations of an ATM, for one card at a time. Where `Atm` says only `false`, a teller
 * throws an {@link AtmError} whose code is the reason.
 */
export class Teller {
  #card: ICreditCard | undefined;

  constructor() {
    announceOrigin('reference');
  }

  /** Starts a session. Even a refused login ends the one before. */
  logIn(card: ICreditCard, pin: string): void {
    this.logOut();
    if (!agrees(() => card.isPinValid(pin))) throw new AtmError('wrong-pin');
    this.#card = card;
  }

  /** Ends the session, if there is one. */
  logOut(): void {
    this.#card = undefined;
  }

  /** The balance of the card's account. A foreign card does not show one, which is `declined`. */
  balance(): number {
    const account = accountOf(this.#session());
    if (!account) throw new AtmError('declined', 'The card does not show its account.');
    return account.accountStatus();
  }

  /** Changes the card's PIN. */
  changePin(oldPin: string, newPin: string, newPinConfirm: string): void {
    const card = this.#session();
    if (!agrees(() => card.isPinValid(oldPin))) throw new AtmError('wrong-pin');
    checkNewPin(newPin, newPinConfirm);
    if (!agrees(() => card.changePin(oldPin, newPin, newPinConfirm))) {
      throw new AtmError('declined');
    }
  }

  /** Pays into the card's account. */
  deposit(amount: number): void {
    payOrRefuse(this.#session(), toGrosze(amount));
  }

  /** Takes from the card's account. */
  withdraw(amount: number): void {
    payOrRefuse(this.#session(), -toGrosze(amount));
  }

  /** Moves the amount from the card's account to another. If that declines, the money goes back. */
  transfer(recipient: IAccount, amount: number): void {
    const card = this.#session();
    const grosze = toGrosze(amount);
    checkAccount(recipient);
    const source = accountOf(card);
    if (recipient === source) throw new AtmError('same-account');
    if (source) balanceAfter(groszeIn(source), -grosze);
    balanceAfter(groszeIn(recipient), grosze);

    payOrRefuse(card, -grosze);
    if (agrees(() => changeBalance(recipient, grosze))) return;
    throw new AtmError(pay(card, grosze) ? 'declined' : 'refund-failed');
  }

  #session(): ICreditCard {
    if (!this.#card) throw new AtmError('not-logged-in');
    return this.#card;
  }
}
