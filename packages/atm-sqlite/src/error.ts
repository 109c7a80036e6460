import { AtmError } from '@x/atm';

/** The stable codes of {@link BankError}. */
export type BankErrorCode =
  | 'invalid-argument'
  | 'limit-exceeded'
  | 'key-reused'
  | 'closed'
  | 'cannot-open'
  | 'not-a-bank'
  | 'unsupported-version'
  | 'read-only'
  | 'full'
  | 'busy'
  | 'damaged'
  | 'io-error';

/** The bank could not do the job. When it could and said no, it throws an `AtmError` instead. */
export class BankError extends Error {
  override readonly name = 'BankError';

  constructor(
    /** What went wrong, for programs. */
    readonly code: BankErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Turns a refusal into `false`. Trouble with the file is no refusal, and still throws. */
export function unlessRefused(operation: () => unknown): boolean {
  try {
    operation();
    return true;
  } catch (error) {
    if (error instanceof AtmError) return false;
    throw error;
  }
}
