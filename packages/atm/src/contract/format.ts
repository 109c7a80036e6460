import { subjectOf } from './counterexample/languages.js';
import type { Deduction, Harm, Notation, RuleResult } from './report.js';

/** A rule's sentence, then its counterexample, its test's message, or why it was not judged. */
export function formatResult({ description, counterexample, message, reason }: RuleResult): string {
  if (!counterexample) return [description, message ?? reason].filter(Boolean).join('\n');
  const { code, expected, actual } = counterexample;
  const calls = code.replace(/^/gm, '    ');
  return `${description}\n\n${calls}\n\nExpected: ${expected}\nActual:   ${actual}`;
}

const HARMS: Record<Harm, string> = {
  useless: 'does not work at all',
  access: 'lets the wrong person in',
  money: 'makes or loses money',
  breakdown: 'hangs or crashes on some input',
  state: 'leaves a wrong PIN or link',
  refusal: 'refuses what it must do',
  answer: 'returns a wrong value',
  choice: 'is not what the assignment settled',
  edge: 'fails on unusual input',
  test: "fails the teacher's test",
};

/** What the fault behind a deduction does, as a phrase such as "makes or loses money". */
export const formatDeduction = ({ harm }: Deduction): string => HARMS[harm];

/** A heading that says what is wrong, such as "Account.withdrawFunds makes or loses money". */
export function formatFault(result: RuleResult, notation: Notation = {}): string {
  if (result.test !== undefined) return `The teacher's test "${result.test}" fails`;
  return `${subjectOf(result, notation)} ${result.harm ? HARMS[result.harm] : 'breaks a rule'}`;
}
