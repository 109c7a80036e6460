/** The limits of amounts and PINs. */
export const LIMITS = Object.freeze({
  /** The largest amount or balance, in złoty. Up to here a double tells every grosz apart. */
  maxAmount: 10_000_000_000_000,
  /** The most characters that `parseAmount` reads. */
  maxAmountLength: 100,
  /** The digits in a PIN. */
  pinLength: 4,
});
