/** Why a call failed. */
export type PhysicsErrorCode =
  | 'invalid-argument'
  | 'limit-exceeded'
  | 'unsupported-version'
  | 'unknown-id'
  | 'already-advancing'
  | 'jammed'
  | 'invalid-replay';

/** Every error that this package throws. */
export class PhysicsError extends Error {
  override readonly name = 'PhysicsError';
  /** Stable across releases, unlike the message. */
  readonly code: PhysicsErrorCode;

  constructor(code: PhysicsErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
