import type { ReasonCode, RuleResult } from './report.js';

const REASONS: Record<ReasonCode, (cause: string) => string> = {
  blocked: (cause) => `Cannot be judged until ${cause} passes.`,
  incomplete: (cause) =>
    `It held so far, but some of its cases cannot be tried until ${cause} passes.`,
  inherited: (cause) =>
    `Its calls go wrong because ${cause} fails. Mend that first, as it may hide another fault.`,
  off: () => 'The assignment turns it off.',
  'needs-off': (cause) => `It rests on ${cause}, which the assignment turns off.`,
  'not-run': () => 'It could not be run.',
  'second-edition-only': () => 'Only the second edition of the card has Init and GetAccount.',
  'first-edition-only': () => 'In the second edition, Init gives a card its PIN.',
  'no-string-identity': () => 'Equal strings cannot be told apart in this implementation.',
  'no-login-demanded': () => 'This ATM does not demand a login.',
  'no-overlap': () => 'Calls overlap only in JavaScript methods that return promises.',
};

const STATUSES: Partial<Record<ReasonCode, 'inherited' | 'skipped'>> = {
  inherited: 'inherited',
  blocked: 'skipped',
  incomplete: 'skipped',
  'not-run': 'skipped',
};

/** The fields of a rule that neither passed nor failed. */
export function notJudged(
  reasonCode: ReasonCode,
  cause?: string,
): Pick<RuleResult, 'status' | 'cause' | 'reason' | 'reasonCode'> {
  const status = STATUSES[reasonCode] ?? 'not-applicable';
  return { status, ...(cause && { cause }), reason: REASONS[reasonCode](cause ?? ''), reasonCode };
}
