const MESSAGES = {
  'invalid-amount': 'The amount must be a number above zero.',
  'fraction-of-grosz': 'The amount must be in whole grosze, with at most two decimal places.',
  'unreadable-amount': 'That is not an amount. Write it like 12,50 or 1 200,00.',
  'ambiguous-amount': 'The last three digits could be thousands or decimals.',
  'insufficient-funds': 'There is not enough money in the account.',
  'limit-exceeded': 'No amount or balance may be above 10 000 000 000 000 zł.',
  'wrong-pin': 'The PIN is wrong.',
  'malformed-pin': 'A PIN must be exactly four digits.',
  'pin-mismatch': 'The new PIN and its confirmation differ.',
  'card-locked': 'The card is locked after three wrong PINs in a row. The bank can unlock it.',
  'unknown-card': 'That card is not known here.',
  'unknown-account': 'That account is not known here.',
  'no-account': 'The card is not linked to an account.',
  'already-linked': 'The card is already linked to an account, for good.',
  'not-logged-in': 'Log in with the card first.',
  'wrong-account': 'That is not the account of the card that is logged in.',
  'same-account': 'A transfer must go to another account.',
  declined: 'The card or the account declined the operation.',
  'refund-failed': 'An operation was declined halfway, and so was putting the money back.',
  'invalid-argument': 'An argument is not valid.',
  breakdown: 'The implementation hung or crashed.',
  'rule-broken': 'The implementation broke a rule of the contract.',
};

/** The stable codes of {@link AtmError}. Most are reasons for a refusal. */
export type AtmErrorCode = keyof typeof MESSAGES;

/** Every error of this package. Without a message, it takes the usual sentence for its code. */
export class AtmError extends Error {
  override readonly name = 'AtmError';

  constructor(
    /** What went wrong, for programs. */
    readonly code: AtmErrorCode,
    message: string = MESSAGES[code],
  ) {
    super(message);
  }
}
