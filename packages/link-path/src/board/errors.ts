/** Why a call failed. The codes are stable; the messages are not. */
export type LinkErrorCode =
  | 'invalid-argument'
  | 'limit-exceeded'
  | 'invalid-board'
  | 'illegal-move'
  | 'no-deal'
  | 'invalid-code'
  | 'invalid-save'
  | 'invalid-replay'
  | 'no-replay'
  | 'unsupported-version';

/** Every error that this package throws. */
export class LinkError extends Error {
  override readonly name = 'LinkError';

  constructor(
    /** Why the call failed. */
    readonly code: LinkErrorCode,
    message: string,
    /** The line of a board's text that holds the mistake, counted from 1. */
    readonly line?: number,
    /** The action of a replay that holds the mistake, counted from 1. */
    readonly action?: number,
  ) {
    super(line ? `line ${line}: ${message}` : message);
  }
}
