import type { Choices } from '../assignment/choices.js';
import type { Terms } from '../assignment/terms.js';
import { isWithin, type ModelAccount, refuse } from './model-account.js';
import type { ModelCard } from './model-card.js';

/** A correct ATM. It checks amounts itself, so a fault in the card can hide behind it. */
export class ModelAtm {
  session: ModelCard | undefined;

  constructor(
    readonly choices: Choices,
    readonly terms: Terms,
  ) {}

  checkPinAndLogIn(card: ModelCard | null, pin: string): boolean {
    this.session = undefined;
    if (!card || (!card.account && this.choices.unlinkedLogin === 'refused')) return this.refuse();
    if (!this.acceptsPin(card, pin)) return this.refuse();
    this.session = card;
    return true;
  }

  accountStatus(account: ModelAccount): number {
    if (this.choices.strangersBalance === 'throws' && this.session?.account !== account) {
      throw new Error('not your account');
    }
    return this.admits(!!this.session)
      ? account.accountStatus()
      : refuse(this.choices.atmRefusal, 0);
  }

  changePinCard(
    card: ModelCard | null,
    oldPin: string,
    pin: string,
    confirmation: string,
  ): boolean {
    return this.serve(card, (served) => this.changePin(served, oldPin, pin, confirmation));
  }

  depositFunds(card: ModelCard | null, amount: number): boolean {
    return this.serve(card, (served) => this.deposit(served, amount));
  }

  withdrawFunds(card: ModelCard | null, amount: number): boolean {
    return this.serve(card, (served) => this.payOut(served, amount));
  }

  transfer(card: ModelCard | null, recipient: ModelAccount | null, amount: number): boolean {
    return this.serve(card, (served) => this.send(served, recipient, amount));
  }

  acceptsPin(card: ModelCard, pin: string): boolean {
    return card.isPinValid(pin);
  }

  changePin(card: ModelCard, oldPin: string, pin: string, confirmation: string): boolean {
    try {
      return card.changePin(oldPin, pin, confirmation);
    } catch {
      return false;
    }
  }

  deposit(card: ModelCard, amount: number): boolean {
    return !!card.account && card.takes(amount) && card.depositFunds(amount);
  }

  payOut(card: ModelCard, amount: number): boolean {
    return isWithin(amount, this.terms.maxWithdrawal) && this.withdraw(card, amount);
  }

  withdraw(card: ModelCard, amount: number): boolean {
    return card.canPay(amount) && card.withdrawFunds(amount);
  }

  send(card: ModelCard, recipient: ModelAccount | null, amount: number): boolean {
    if (!recipient || !card.canPay(amount)) return false;
    if (recipient === card.account) return this.choices.sameAccountTransfer === 'accepted';
    return this.move(card, recipient, amount);
  }

  /** A transfer that has passed every check. */
  move(card: ModelCard, recipient: ModelAccount, amount: number): boolean {
    if (!card.withdrawFunds(amount)) return false;
    recipient.depositFunds(amount);
    return true;
  }

  serve(card: ModelCard | null, operation: (card: ModelCard) => boolean): boolean {
    return (!!card && this.admits(this.isSessionOf(card)) && operation(card)) || this.refuse();
  }

  isSessionOf(card: ModelCard): boolean {
    return this.session === card;
  }

  /** Whether a call may go ahead. It uses up a login that is good for one call. */
  admits(isLoggedIn: boolean): boolean {
    if (this.choices.login === 'each-call') this.session = undefined;
    return isLoggedIn || this.choices.login === 'optional';
  }

  refuse(): boolean {
    return refuse(this.choices.atmRefusal, false);
  }
}
