/** Why a call was refused. */
export type DragonErrorCode =
  | 'invalid-argument'
  | 'limit-exceeded'
  | 'unsupported-version'
  | 'creature-dead'
  | 'fight-over'
  | 'stalemate';

/** Every error of this package. A refused call changes nothing. */
export class DragonError extends Error {
  override readonly name = 'DragonError';

  constructor(
    /** Stable across releases, unlike the message. */
    readonly code: DragonErrorCode,
    message: string,
  ) {
    super(message);
  }
}
