/** The stable codes of {@link AtmError}. */
export type AtmErrorCode = 'invalid-argument' | 'breakdown' | 'rule-broken';

/** Every error of this package. */
export class AtmError extends Error {
  override readonly name = 'AtmError';

  constructor(
    /** What went wrong, for programs. */
    readonly code: AtmErrorCode,
    message: string,
  ) {
    super(message);
  }
}
