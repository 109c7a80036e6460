/** The version that `hello` carries. */
export const PROTOCOL_VERSION = 1;

/** The methods of each class, in the first edition. */
export const METHODS = {
  Account: ['accountStatus', 'depositFunds', 'withdrawFunds'],
  CreditCard: ['changePin', 'isPinValid', 'addAccount', 'depositFunds', 'withdrawFunds'],
  Atm: [
    'checkPinAndLogIn',
    'accountStatus',
    'changePinCard',
    'depositFunds',
    'withdrawFunds',
    'transfer',
  ],
} as const;

/** What the second edition adds to the card. */
export const SECOND_EDITION_METHODS = ['init', 'getAccount'] as const;

/** One of the three classes. */
export type ClassName = keyof typeof METHODS;

/** The three classes, from the bottom layer up. */
export const CLASS_NAMES = Object.keys(METHODS) as ClassName[];

/** A value on the wire. What JSON cannot say is an object with one of these fields. */
export type Value = null | boolean | number | string | Tagged;

/** A value that JSON has no literal for. */
export interface Tagged {
  /** An object of the program's. */
  ref?: number;
  /** Beside the `ref` of a new card: 2 if it has `init` and `getAccount`. */
  edition?: number;
  /** `NaN`, `Infinity` or `-Infinity`. */
  number?: string;
  /** A string that must be a new object. */
  copy?: string;
}

/** A number as it goes on the wire. */
export function encodeNumber(number: number): Value {
  return Number.isFinite(number) ? number : { number: String(number) };
}
