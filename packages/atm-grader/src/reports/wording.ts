import { publicMembersOf } from '../judge/mark.js';
import type { Score, SubmissionReport } from '../judge/report.js';
import type { Wall } from '../process/walls.js';
import { formatSuite } from './suite-text.js';

/** `12/14` */
export function fraction({ passed, total }: Score): string {
  return `${passed}/${total}`;
}

/** What a report says beside its rules: the error, the public members, the notes and the tests. */
export function remarks(report: SubmissionReport): string[] {
  const { error, notes, tests } = report;
  return [
    ...(error ? [error.message] : []),
    ...describePublicMembers(report),
    ...notes,
    ...(tests ? [formatSuite(tests)] : []),
  ];
}

/** The sentence about public members outside the interfaces, if there are any. */
export function describePublicMembers(report: SubmissionReport): string[] {
  const members = publicMembersOf(report);
  return members.length > 0
    ? [`Public members outside the interfaces: ${members.join(', ')}.`]
    : [];
}

/** The walls of the sandbox that stood round any of the submissions. */
export function wallsOf(submissions: SubmissionReport[]): Wall[] {
  return [...new Set(submissions.flatMap(({ walls }) => walls))];
}

/** The text without what XML and HTML cannot hold: control characters and halves of characters. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');
}
