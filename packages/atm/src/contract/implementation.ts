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
}

/** The three classes, with constructors that take no argument. */
export interface Classes {
  Account: new () => object;
  CreditCard: new () => object;
  Atm: new () => object;
}

/** What the contract judges. A module that exports either set will do. */
export type Implementation = Factories | Classes;
