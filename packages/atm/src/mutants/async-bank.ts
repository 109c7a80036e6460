// A bank in front of slow storage: an operation at the ATM reads its balances, awaits, and writes.
// That is right only if something keeps other operations on the same accounts waiting.

import { type MethodId, METHODS, takes } from '../contract/methods.js';
import { AtmError } from '../error.js';
import { deepFreeze } from '../freeze.js';
import type { IAccount, IAtm, ICreditCard } from '../interfaces.js';
import { checkKeys, checkNoMore } from '../options.js';
import { buildModels } from './build.js';
import type { Mutant } from './faults/fault.js';
import { ModelAccount } from './model-account.js';
import type { ModelCard } from './model-card.js';
import { checkOneOf, type Variant, VARIANT_KEYS } from './variant.js';

/** An operation at an ATM that moves money. */
interface Operation {
  method: MethodId;
  atm: object;
  card: ModelCard;
  /** The card's account, then the recipient. */
  accounts: ModelAccount[];
}

/** Gives the things that an operation must have to itself. */
type Guard = (operation: Operation) => object[];

const WHOLE_BANK = {};

const GUARDS = {
  lock: ({ accounts }) => accounts,
  queue: () => [WHOLE_BANK],
} satisfies Record<string, Guard>;

type Race = Omit<Mutant, 'tier'> & { guard: Guard };

const RACES: Race[] = [
  {
    id: 'race-no-lock',
    method: 'IAtm.depositFunds',
    rule: 'atm.deposit.overlap',
    description: 'An operation reads the balance, awaits and writes it, with no lock.',
    guard: () => [],
  },
  {
    id: 'race-lock-per-card',
    method: 'IAtm.depositFunds',
    rule: 'atm.deposit.overlap',
    description: 'The lock is on the card, so two cards of one account do not wait for each other.',
    guard: ({ card }) => [card],
  },
  {
    id: 'race-queue-per-atm',
    method: 'IAtm.depositFunds',
    rule: 'atm.deposit.overlap',
    description: 'Each ATM has a queue of its own, so two ATMs do not wait for each other.',
    guard: ({ atm }) => [atm],
  },
  {
    id: 'race-withdrawal-unlocked',
    method: 'IAtm.withdrawFunds',
    rule: 'atm.withdraw.overlap',
    description: 'A withdrawal takes no lock, so two can pay out the same money.',
    guard: ({ method, accounts }) => (method === 'atm.withdraw' ? [] : accounts),
  },
  {
    id: 'race-transfer-unlocked',
    method: 'IAtm.transfer',
    rule: 'atm.transfer.overlap',
    description: 'A transfer takes no lock.',
    guard: ({ method, accounts }) => (method === 'atm.transfer' ? [] : accounts),
  },
  {
    id: 'race-recipient-unlocked',
    method: 'IAtm.transfer',
    rule: 'atm.transfer.overlap',
    description: "A transfer locks the payer's account, but not the recipient's.",
    guard: ({ accounts }) => accounts.slice(0, 1),
  },
];

/** The faults that show only when calls overlap. No synchronous test can catch them. */
export const RACY_MUTANTS: readonly Mutant[] = /* @__PURE__ */ deepFreeze(
  /* @__PURE__ */ RACES.map(({ guard: _guard, ...race }) => ({ ...race, tier: 'core' as const })),
);

/** A correct variant whose methods return promises. */
export interface AsyncVariant extends Variant {
  /** What keeps overlapping calls apart: by default a lock on each account, or else one queue. */
  guard?: 'lock' | 'queue';
  /** One of `RACY_MUTANTS`, whose fault takes the place of the guard. */
  mutant?: string;
}

/** The object with each method returning a promise. */
type Promised<T> = {
  [Name in keyof T]: T[Name] extends (...args: infer Args) => infer Result
    ? (
        ...args: { [At in keyof Args]: Args[At] extends object ? Promised<Args[At]> : Args[At] }
      ) => Promise<Result>
    : never;
};

/** The factories of a variant whose methods return promises. */
export interface AsyncImplementation {
  createAccount(): Promised<IAccount>;
  createCard(): Promised<ICreditCard>;
  createAtm(): Promised<IAtm>;
}

async function readAwaitWrite(accounts: ModelAccount[], call: () => unknown): Promise<unknown> {
  const read = accounts.map(({ purse }) => purse.balance);
  await Promise.resolve();
  accounts.forEach(({ purse }, index) => (purse.balance = read[index]!));
  return call();
}

/**
 * Builds a correct variant whose methods return promises or, given a racy mutant's id, that mutant.
 * @throws AtmError `invalid-argument` for an unknown key, guard, mutant, choice, option or edition,
 * or a bad assignment
 */
export function buildAsyncImplementation(
  options: AsyncVariant = {},
  ...surplus: never[]
): AsyncImplementation {
  checkNoMore('buildAsyncImplementation', surplus);
  checkKeys('buildAsyncImplementation', options, { ...VARIANT_KEYS, guard: true, mutant: true });
  const { guard: name = 'lock', mutant } = options;
  checkOneOf('guard', name, Object.keys(GUARDS));
  const race = RACES.find(({ id }) => id === mutant);
  if (mutant !== undefined && !race) {
    throw new AtmError('invalid-argument', `there is no racy mutant ${mutant}; see RACY_MUTANTS`);
  }
  const guard: Guard = race?.guard ?? GUARDS[name];
  const lastInLine = new WeakMap<object, Promise<unknown>>();

  return buildModels([], options, async (method, atm, args, call) => {
    const [card, recipient] = args as [ModelCard | null, ModelAccount | number | null];
    const movesMoney = METHODS[method].layer === 'atm' && takes(method, 'amount');
    if (!movesMoney || !card?.account) return call();
    const accounts = [card.account, ...(recipient instanceof ModelAccount ? [recipient] : [])];
    // It joins the line for all its locks at once, so opposite transfers cannot deadlock.
    const locks = guard({ method, atm, card, accounts });
    const turn = Promise.allSettled(locks.flatMap((lock) => lastInLine.get(lock) ?? []));
    const done = turn.then(() => readAwaitWrite(accounts, call));
    for (const lock of locks) lastInLine.set(lock, done);
    return done;
  }) as AsyncImplementation;
}
