/** The limits of a bank. Those of amounts are in `LIMITS` of `@x/atm`. */
export const LIMITS = Object.freeze({
  /** The wrong PINs in a row that lock a card. */
  wrongPins: 3,
  /** The most characters in an account's name or an operation's key. */
  maxTextLength: 200,
  /** The highest `scryptCost`. One hash then takes 1 GiB. */
  maxScryptCost: 2 ** 20,
  /** The longest `busySeconds`. */
  maxBusySeconds: 3600,
});
