import type { MethodId } from './methods.js';

/** Stands for the card's PIN at that moment, so that a script stays right when steps are cut. */
export const CURRENT_PIN = Symbol('current PIN');
/** Stands for the PIN that the card started with, which depends on the edition. */
export const FIRST_PIN = Symbol('first PIN');

export type Pin = string | null | typeof CURRENT_PIN | typeof FIRST_PIN;
/** In złoty, or counted from the balance, or from the funds: the balance plus the overdraft. */
export type Amount = number | { balancePlus: number } | { fundsPlus: number };

/** One call. Objects go by number, and are made when first named, so any step can be cut. */
export interface Step {
  call: MethodId;
  /** The account called, linked or paid; `null` only as an argument. */
  account: number | null;
  card: number;
  atm: number;
  amount: Amount;
  pins: readonly Pin[];
  /** Leaves out the login that comes before every other ATM operation. */
  withoutLogin?: boolean;
  /** Takes the whole balance even if doubles may have rounded it, which core rules never do. */
  despiteRounding?: boolean;
  /** Passes each PIN as a string object of its own. */
  copies?: boolean;
  /** Leaves out the look at every object afterwards, whose right PIN would hide a lock. */
  unwatched?: boolean;
  /** Tests the lock: wrong PINs are not rationed, and a right one is trusted to end their row. */
  testsLock?: boolean;
  /** Believes the balance that the call returns, and gives the script up if that is wrong. */
  takenOnTrust?: boolean;
  /** Asks the ATM about `account`, not about the card's own. */
  aboutStranger?: boolean;
  /** Uses a new card of the second edition without calling `init` first. */
  beforeInit?: boolean;
  /** The very double that a balance must be. */
  exactly?: number;
  /** Calls that are started with this one, before any of them is awaited. */
  alongside?: readonly Step[];
}

/** A step whose amount and PINs are plain values. */
export interface Call extends Step {
  amount: number;
  pins: readonly (string | null)[];
}

export type Script = readonly Step[];

/** A step on the first account, card and ATM, unless the details say otherwise. */
export function step(call: MethodId, details: Partial<Omit<Step, 'call'>> = {}): Step {
  const account = call === 'atm.transfer' ? 1 : 0;
  return { account, card: 0, atm: 0, amount: 0, pins: [], ...details, call };
}

/** The calls that a step makes at once, each as a step of its own. */
export const callsOf = ({ alongside = [], ...call }: Step): Step[] => [call, ...alongside];

export const fund = (amount: number, account = 0): Step =>
  step('account.deposit', { amount, account });

export const link = (card = 0, account = 0): Step => step('card.link', { card, account });

export const setPin = (pin: string, card = 0): Step =>
  step('card.pin-change', { card, pins: [CURRENT_PIN, pin, pin] });
