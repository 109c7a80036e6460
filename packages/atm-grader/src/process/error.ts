/** The stable codes of {@link GraderError}. */
export type GraderErrorCode =
  | 'invalid-argument'
  | 'limit-exceeded'
  | 'unsupported-version'
  | 'not-found'
  | 'no-jdk'
  | 'no-junit'
  | 'unreadable'
  | 'no-implementation'
  | 'no-tests'
  | 'compile-error'
  | 'start-failed'
  | 'invalid-assignment'
  | 'needs-newer-jdk'
  | 'needs-library'
  | 'needs-trust'
  | 'not-own-work'
  | 'disk-full'
  | 'grader-failed';

/** Every error of this package. */
export class GraderError extends Error {
  override readonly name = 'GraderError';

  constructor(
    /** What went wrong, for programs. */
    readonly code: GraderErrorCode,
    message: string,
    /** Of the first compile error, or of what a wall stopped, such as `Atm.java:7`. */
    readonly place?: string,
  ) {
    super(message);
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
