import { checkNewPin, DEFAULT_PIN, toGrosze } from '@x/atm';
import { insertAccount, listAccounts } from './accounts.js';
import { checkOptions, checkText, demand } from './arguments.js';
import { createAtm } from './atm.js';
import { audit } from './audit.js';
import type { Bank, BankOptions } from './bank.js';
import { insertCard, unlockCard } from './cards.js';
import { accountHandle, cardHandle, numberOf } from './handles.js';
import { bookCash } from './ledger.js';
import { LIMITS } from './limits.js';
import { findNumber, type Kind } from './numbers.js';
import { hashPin, isScryptCost } from './pin-hash.js';
import { readStatement } from './statement.js';
import { Store } from './store.js';
import { createTeller } from './teller.js';

function withDefaults(options: BankOptions): Required<BankOptions> {
  checkOptions(options, ['create', 'scryptCost', 'busySeconds']);
  const { create = true, scryptCost = 2 ** 14, busySeconds = 5 } = options;
  demand(typeof create === 'boolean', 'create must be true or false.');
  demand(
    isScryptCost(scryptCost),
    `scryptCost must be a power of two from 2 to ${LIMITS.maxScryptCost}.`,
  );
  demand(
    Number.isFinite(busySeconds) && busySeconds >= 0 && busySeconds <= LIMITS.maxBusySeconds,
    `busySeconds must be a number from 0 to ${LIMITS.maxBusySeconds}.`,
  );
  return { create, scryptCost, busySeconds };
}

/**
 * Opens the bank in a file, which any number of processes on one machine may share.
 * @param path the file, or `:memory:` for a bank that ends when it is closed
 */
export function openBank(path: string, options: BankOptions = {}): Bank {
  demand(typeof path === 'string' && path !== '', 'The path must be a string, and not empty.');
  const { create, scryptCost, busySeconds } = withDefaults(options);
  const store = new Store(path, create, busySeconds);
  const find = (kind: Kind, text: string) => store.read((sql) => findNumber(sql, kind, text));

  return {
    createAccount(options = {}) {
      checkOptions(options, ['name', 'balance']);
      const { name, balance = 0 } = options;
      if (name !== undefined) checkText('name', name);
      const grosze = balance === 0 ? 0 : toGrosze(balance);
      return store.write((sql) => {
        const number = insertAccount(sql, name ?? null);
        if (grosze > 0) bookCash(sql, number, grosze);
        return accountHandle(store, number);
      });
    },
    createCard(options = {}) {
      checkOptions(options, ['account', 'pin']);
      const { account, pin = DEFAULT_PIN } = options;
      checkNewPin(pin, pin);
      const linked = account === undefined ? null : numberOf(store, account, 'account');
      const pinHash = hashPin(pin, scryptCost);
      const number = store.write((sql) => insertCard(sql, linked, pinHash));
      return cardHandle(store, number, scryptCost);
    },
    createAtm: () => createAtm(store, createTeller(store, scryptCost)),
    createTeller: () => createTeller(store, scryptCost),
    numberOf: (accountOrCard) => String(numberOf(store, accountOrCard)),
    account: (number) => accountHandle(store, find('account', number)),
    card: (number) => cardHandle(store, find('card', number), scryptCost),
    listAccounts: () => store.read(listAccounts),
    unlock: (card) => store.write((sql) => unlockCard(sql, numberOf(store, card, 'card'))),
    statement(account, options = {}) {
      checkOptions(options, ['last']);
      const { last = Number.MAX_SAFE_INTEGER } = options;
      demand(Number.isSafeInteger(last) && last >= 0, 'last must be a whole number, 0 or more.');
      return store.read((sql) => readStatement(sql, numberOf(store, account, 'account'), last));
    },
    audit: () => store.read(audit),
    close: () => store.close(),
  };
}
