import type { Choices } from '../../assignment/choices.js';
import type { Tier } from '../../contract/report.js';
import type { ModelAccount } from '../model-account.js';
import type { ModelAtm } from '../model-atm.js';
import type { ModelCard } from '../model-card.js';

/** A faulty implementation: a correct variant with one realistic fault. */
export interface Mutant {
  /** Stable, such as `account-overdraft`. */
  id: string;
  /** The interface method at fault, such as `IAccount.withdrawFunds`. */
  method: string;
  /** The fault, in one sentence. */
  description: string;
  /** The id of the contract's rule that it breaks. */
  rule: string;
  /** The tier of that rule. */
  tier: Tier;
  /** The only edition of the card in which it is a fault, if it is not one in both. */
  edition?: 1 | 2;
  /** Whether it is a fault only in a variant that demands a login. */
  needsLogin?: boolean;
  /** Whether it is a fault only in a variant that accepts amounts of many millions. */
  needsHugeAmounts?: boolean;
  /** If the fault is to go against a choice that the assignment settles: the option it takes. */
  choices?: Partial<Choices>;
}

/** What the static fields of a class would hold. */
export interface Statics {
  purse: ModelAccount['purse'];
  chip: ModelCard['chip'];
}

/** Gives the members to replace on a new object. `correct` has its methods as they were. */
export type Patch<T> = (self: T, correct: T, statics: Statics) => Partial<T>;

/** A mutant with the patches that make it. */
export interface Fault extends Mutant {
  account?: Patch<ModelAccount>;
  card?: Patch<ModelCard>;
  atm?: Patch<ModelAtm>;
}

interface Details extends Omit<Fault, 'method' | 'tier'> {
  tier?: Tier;
  /** False under an assignment that makes it no fault. */
  applies?: boolean;
}

/** The faults of one method. They are core faults unless they say otherwise. */
export const faultsOf = (method: string, faults: Details[]): Fault[] =>
  faults.flatMap(({ applies = true, ...fault }) =>
    applies ? [{ tier: 'core', ...fault, method }] : [],
  );
