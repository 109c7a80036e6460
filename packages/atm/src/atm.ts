import { checkAccount } from './any-account.js';
import { accountOf } from './credit-card.js';
import { AtmError } from './error.js';
import type { IAccount, IAtm, ICreditCard } from './interfaces.js';
import { succeeds } from './refusal.js';
import { Teller } from './teller.js';

/** The reference ATM. It serves only the card that is logged in, whoever made that card. */
export class Atm implements IAtm {
  readonly #teller = new Teller();
  #card: ICreditCard | undefined;

  checkPinAndLogIn(card: ICreditCard, pin: string): boolean {
    const loggedIn = succeeds(() => this.#teller.logIn(card, pin));
    this.#card = loggedIn ? card : undefined;
    return loggedIn;
  }

  accountStatus(account: IAccount): number {
    if (!this.#card) throw new AtmError('not-logged-in');
    checkAccount(account);
    if ((accountOf(this.#card) ?? account) !== account) throw new AtmError('wrong-account');
    return account.accountStatus();
  }

  changePinCard(card: ICreditCard, oldPin: string, newPin: string, newPinConfirm: string): boolean {
    return this.#serve(card, () => this.#teller.changePin(oldPin, newPin, newPinConfirm));
  }

  depositFunds(card: ICreditCard, amount: number): boolean {
    return this.#serve(card, () => this.#teller.deposit(amount));
  }

  withdrawFunds(card: ICreditCard, amount: number): boolean {
    return this.#serve(card, () => this.#teller.withdraw(amount));
  }

  transfer(card: ICreditCard, recipient: IAccount, amount: number): boolean {
    return this.#serve(card, () => this.#teller.transfer(recipient, amount));
  }

  #serve(card: ICreditCard, operation: () => void): boolean {
    return card === this.#card && succeeds(operation);
  }
}
