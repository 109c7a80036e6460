import { AtmError } from '../error.js';
import { LAYERS } from './methods.js';

/**
 * Makes the objects under test, each call a new one. A factory, and any method of what it makes,
 * may return a promise. Cards that have both `init` and `getAccount` are of the second edition.
 *
 * A method that throws has refused. To report a hang or a crash, which is never a refusal, throw
 * an `AtmError` with the code `breakdown`; the contract then goes on with new objects.
 */
export interface Factories {
  /** Makes an empty `IAccount`. */
  createAccount(): object;
  /** Makes an `ICreditCard` with no account. */
  createCard(): object;
  /** Makes an `IAtm`. */
  createAtm(): object;
  /**
   * For languages whose strings have identity: turns a PIN into an argument that stands for an
   * equal string that is another object. All other equal PINs should be one object, as literals are.
   */
  copyPin?(pin: string): unknown;
  /**
   * For adapters that make every call a promise: whether calls can overlap in the code behind them.
   * It is asked after the basic rules have run. By default they can if a method returned a promise.
   */
  overlaps?(): boolean;
}

/** The three classes, with constructors that take no argument. */
export interface Classes {
  Account: new () => object;
  CreditCard: new () => object;
  Atm: new () => object;
}

/** What the contract judges. A module that exports either set will do. */
export type Implementation = Factories | Classes;

/** Those of the names that are no function of the holder's. */
export function missingFunctions(holder: unknown, names: readonly string[]): string[] {
  const members = Object(holder) as Record<string, unknown>;
  // `in` first: the mocked modules of test runners throw when an absent export is read.
  return names.filter((name) => !(name in members) || typeof members[name] !== 'function');
}

/** @throws AtmError `invalid-argument` unless it has the three factories or the three classes */
export function factoriesOf(implementation: Implementation): Factories {
  const factories = Object.values(LAYERS).map(({ factory }) => factory);
  const classes = Object.values(LAYERS).map(({ className }) => className);
  const noFactories = missingFunctions(implementation, factories);
  if (noFactories.length === 0) return implementation as Factories;
  const noClasses = missingFunctions(implementation, classes);
  if (noClasses.length > 0) {
    const missing = noFactories.length < noClasses.length ? noFactories : noClasses;
    throw new AtmError(
      'invalid-argument',
      `an implementation needs the classes ${classes.join(', ')} or the factories ` +
        `${factories.join(', ')}; this one lacks ${missing.join(', ')}`,
    );
  }
  const { Account, CreditCard, Atm } = implementation as Classes;
  return {
    createAccount: () => new Account(),
    createCard: () => new CreditCard(),
    createAtm: () => new Atm(),
  };
}
