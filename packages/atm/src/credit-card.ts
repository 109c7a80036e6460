import { changeBalance, checkAccount } from './any-account.js';
import { AtmError } from './error.js';
import type { IAccount, ICreditCard } from './interfaces.js';
import { toGrosze } from './money.js';
import { announceOrigin } from './origin.js';
import { checkNewPin, DEFAULT_PIN } from './pin.js';
import { ask, succeeds } from './refusal.js';

// Outside the class, because the teller needs it and a card may have no further public member.
const accounts = new WeakMap<ICreditCard, IAccount>();

/** The card's account, or `undefined` for a foreign card, which does not show it. */
export function accountOf(card: ICreditCard): IAccount | undefined {
  const account = accounts.get(card);
  if (!account && card instanceof CreditCard) throw new AtmError('no-account');
  return account;
}

/** The reference card. It takes any `IAccount`, and never locks. */
export class CreditCard implements ICreditCard {
  #pin = DEFAULT_PIN;

  constructor() {
    announceOrigin('reference');
  }

  changePin(oldPin: string, newPin: string, newPinConfirm: string): boolean {
    if (oldPin !== this.#pin) return false;
    return succeeds(() => {
      checkNewPin(newPin, newPinConfirm);
      this.#pin = newPin;
    });
  }

  isPinValid(pin: string): boolean {
    return pin === this.#pin;
  }

  addAccount(account: IAccount): void {
    if (accounts.has(this)) throw new AtmError('already-linked');
    checkAccount(account);
    accounts.set(this, account);
  }

  depositFunds(amount: number): boolean {
    return ask(() => changeBalance(accountOf(this)!, toGrosze(amount))) ?? false;
  }

  withdrawFunds(amount: number): boolean {
    return ask(() => changeBalance(accountOf(this)!, -toGrosze(amount))) ?? false;
  }
}
