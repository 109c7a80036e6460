import { termsOf } from '@x/atm/contract';
import type { GraderErrorCode } from '../process/error.js';
import type { Adjustment, SubmissionReport } from './report.js';
import type { SuiteReport } from './suite-report.js';

/** Tests that fail in these ways earn nothing. With any other error, nobody knows what they earn. */
const STUDENTS_OWN: GraderErrorCode[] = ['no-tests', 'compile-error'];

/** Points, to the hundredth. */
export const roundPoints = (points: number): number =>
  Math.round(Number((100 * points).toFixed(6))) / 100;

/** A mark or a part of one, without the noise of floating point. */
export const roundMark = (mark: number): number => Number(mark.toFixed(8));

/** A mark with the points that it is worth. */
export function marked(mark: number, maxPoints: number) {
  return { mark: roundMark(mark), points: roundPoints(mark * maxPoints) };
}

/** The members of Java code that are public and outside the interfaces, or differ from them. */
export function publicMembersOf(
  report: Pick<SubmissionReport, 'extraMethods' | 'extraFields' | 'changedSignatures'>,
): string[] {
  return [...report.extraMethods, ...report.extraFields, ...report.changedSignatures];
}

/** Adds the score of the student's tests, which earns the assignment's `testShare` of the mark. */
export function withSuite(report: SubmissionReport, tests: SuiteReport): SubmissionReport {
  const { mark: codeMark, points, ...unmarked } = report;
  const { testShare } = termsOf(report.assignment);
  if (testShare === 0 || codeMark === undefined || points === undefined)
    return { ...report, tests };
  if (tests.error && !STUDENTS_OWN.includes(tests.error.code)) {
    const error = { ...tests.error, message: `its tests cannot be scored: ${tests.error.message}` };
    const uncharged = { deductions: [], extraPublicCost: 0 };
    return { ...unmarked, ...uncharged, verdict: 'not-judged', passed: false, error, tests };
  }
  const testsMark = tests.mark!;
  const mark = (1 - testShare) * codeMark + testShare * testsMark;
  return { ...report, ...marked(mark, report.maxPoints), codeMark, testsMark, tests };
}

/** Adds the teacher's points, within 0 and the maximum. Work that has no mark starts from 0. */
export function withAdjustment(report: SubmissionReport, given: Adjustment): SubmissionReport {
  const { points: earned, maxPoints } = report;
  const adjustment = { ...given, ...(earned !== undefined && { earned }) };
  if (given.points === undefined) return { ...report, adjustment };
  const points = Math.min(maxPoints, Math.max(0, roundPoints((earned ?? 0) + given.points)));
  return { ...report, mark: roundMark(points / maxPoints), points, adjustment };
}
