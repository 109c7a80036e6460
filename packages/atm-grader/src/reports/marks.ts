import { formatDeduction } from '@x/atm/contract';
import { refuseSurplus } from '../judge/arguments.js';
import { asSubmission } from '../judge/parse-report.js';
import type { SubmissionReport } from '../judge/report.js';
import { ledgerOf, signed, type Entry } from './ledger.js';

const REASONS = {
  'not-own-work': "the code is not the student's own",
  'public-members': 'public members outside the interfaces',
  tests: 'faults that the tests do not catch',
  adjustment: "the teacher's adjustment",
};

/** `0.85 (17 of 20 points)`, with the marks of its parts; or nothing for a submission that has no mark. */
export function describeMark(report: SubmissionReport): string | undefined {
  const { mark, points, maxPoints, codeMark, testsMark } = report;
  if (mark === undefined) return undefined;
  const parts =
    codeMark === undefined ? '' : `; code ${codeMark.toFixed(2)}, tests ${testsMark?.toFixed(2)}`;
  return `${mark.toFixed(2)} (${points} of ${maxPoints} points${parts})`;
}

/** What an entry of the ledger is for. */
export function describeEntry(entry: Entry): string {
  if (entry.kind !== 'fault') return REASONS[entry.kind];
  return `${entry.deduction.rule}: ${formatDeduction(entry.deduction)}`;
}

/** The mark, a line for each thing that changed it, and the teacher's comment. With none of those, it is empty. */
export function formatMark(submission: SubmissionReport): string {
  refuseSurplus('formatMark', 1, arguments.length);
  const report = asSubmission(submission);
  const entries = ledgerOf(report);
  const width = Math.max(...entries.map((entry) => signed(entry).length));
  const mark = describeMark(report);
  const comment = report.adjustment?.comment;
  return [
    mark && `Mark: ${mark}`,
    ...entries.map((entry) => `  ${signed(entry).padStart(width)}  ${describeEntry(entry)}`),
    comment && `Teacher's comment: ${comment}`,
  ]
    .filter(Boolean)
    .join('\n');
}
