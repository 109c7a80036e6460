import type { SubmissionReport } from '@x/atm-grader';

/** What Java code has made public outside the interfaces, or declared in another way. */
export const publicMembersOf = (report: SubmissionReport): string[] => [
  ...report.extraMethods,
  ...report.extraFields,
  ...report.changedSignatures,
];

/** Which walls stood round the code. */
export function describeSandbox(reports: SubmissionReport[]): string {
  return `Sandbox: ${[...new Set(reports.flatMap(({ walls }) => walls))].join(', ') || 'none'}`;
}
