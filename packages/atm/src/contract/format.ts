import type { RuleResult } from './report.js';

/** A rule's sentence, then its counterexample or the reason why it was not judged. */
export function formatResult({ description, counterexample, reason }: RuleResult): string {
  if (!counterexample) return reason ? `${description}\n${reason}` : description;
  const { code, expected, actual } = counterexample;
  const calls = code.replace(/^/gm, '    ');
  return `${description}\n\n${calls}\n\nExpected: ${expected}\nActual:   ${actual}`;
}
