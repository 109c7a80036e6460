/**
 * Why a call was refused.
 *
 * - `invalid-argument`: a bad set-up, roll, option, action or stored fight.
 * - `limit-exceeded`: past one of the {@link LIMITS}.
 * - `needs-estimate`: a rule that cannot be calculated, and that {@link estimate} samples.
 * - `unsupported-version`: a fight stored by a later release.
 * - `creature-dead`: an action on the dead.
 * - `fight-over`: a turn, a wound or healing after the end.
 * - `stalemate`: {@link exactOdds} of a duel that cannot end.
 */
export type DragonErrorCode =
  | 'invalid-argument'
  | 'limit-exceeded'
  | 'needs-estimate'
  | 'unsupported-version'
  | 'creature-dead'
  | 'fight-over'
  | 'stalemate';

/** The keys that lead to a field, such as `['heroes', 1, 'hp']`. */
export type Path = readonly (string | number)[];

/** What an error is about: a field, or words for an argument as a whole. */
export type Subject = Path | string;

/** Every error of this package. A refused call changes nothing. */
export class DragonError extends Error {
  override readonly name = 'DragonError';
  /** The keys that lead to the field at fault, such as `['heroes', 1, 'hp']`; else empty. */
  readonly path: readonly (string | number)[];
  /** The message without the path that opens it, for a form that has its own names for fields. */
  readonly problem: string;

  constructor(
    /** Stable across releases, unlike the message. */
    readonly code: DragonErrorCode,
    problem: string,
    path: readonly (string | number)[] = [],
  ) {
    super(path.length > 0 ? `${path.join('.')} ${problem}` : problem);
    this.path = path;
    this.problem = problem;
  }
}

/** An error about a subject. */
export function refusal(code: DragonErrorCode, subject: Subject, problem: string): DragonError {
  return typeof subject === 'string'
    ? new DragonError(code, `${subject} ${problem}`)
    : new DragonError(code, problem, subject);
}

export function invalid(subject: Subject, problem: string): DragonError {
  return refusal('invalid-argument', subject, problem);
}

export function tooLarge(subject: Subject, limit: string): DragonError {
  return refusal('limit-exceeded', subject, `is past the limit of ${limit}`);
}
