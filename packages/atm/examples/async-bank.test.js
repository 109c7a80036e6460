// A bank whose balances are in storage that must be awaited. Run it with `node async-bank.test.js`.
// Make `inTurn` simply call its work, and the rules on overlapping calls fail.
import { test } from 'node:test';
import { registerContract } from '@x/atm/contract';
import { Atm, CreditCard, groszeOf } from './my-bank.js';

const rows = new Map();
const storage = {
  read: async (key) => rows.get(key) ?? 0,
  write: async (key, value) => void rows.set(key, value),
};

let queue = Promise.resolve();

/** Starts the work once all earlier work has ended, as a database's transaction would. */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

class StoredAccount {
  async accountStatus() {
    return (await storage.read(this)) / 100;
  }

  depositFunds(amount) {
    return this.#add(groszeOf(amount));
  }

  withdrawFunds(amount) {
    return this.#add(-groszeOf(amount));
  }

  async #add(grosze) {
    const balance = (await storage.read(this)) + grosze;
    if (grosze === 0 || balance < 0) throw new Error('refused');
    await storage.write(this, balance);
    return balance / 100;
  }
}

class StoredCard extends CreditCard {
  #account;

  addAccount(account) {
    this.#account ??= account;
  }

  async depositFunds(amount) {
    return (await this.#account?.depositFunds(amount)) !== undefined;
  }

  async withdrawFunds(amount) {
    return (await this.#account?.withdrawFunds(amount)) !== undefined;
  }
}

class QueuedAtm extends Atm {
  depositFunds(card, amount) {
    return inTurn(() => card.depositFunds(amount));
  }

  withdrawFunds(card, amount) {
    return inTurn(() => card.withdrawFunds(amount));
  }

  transfer(card, recipient, amount) {
    return inTurn(async () => {
      if (!recipient || !(await card.withdrawFunds(amount))) return false;
      await recipient.depositFunds(amount);
      return true;
    });
  }
}

registerContract(
  test,
  { Account: StoredAccount, CreditCard: StoredCard, Atm: QueuedAtm },
  { teardown: () => rows.clear() },
);
