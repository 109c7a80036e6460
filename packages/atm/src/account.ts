import type { IAccount } from './interfaces.js';
import { balanceAfter, toGrosze } from './money.js';
import { announceOrigin } from './origin.js';

/** The reference account. It starts empty, counts whole grosze, and refuses by throwing. */
export class Account implements IAccount {
  #grosze = 0;

  constructor() {
    announceOrigin('reference');
  }

  accountStatus(): number {
    return this.#grosze / 100;
  }

  depositFunds(amount: number): number {
    this.#grosze = balanceAfter(this.#grosze, toGrosze(amount));
    return this.#grosze / 100;
  }

  withdrawFunds(amount: number): number {
    this.#grosze = balanceAfter(this.#grosze, -toGrosze(amount));
    return this.#grosze / 100;
  }
}
