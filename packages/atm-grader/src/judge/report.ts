import type { Assignment } from '@x/atm/contract';
import type { ContractReport, Deduction, Notation, RuleResult, Tier } from '@x/atm/contract';
import type { Layout } from '../intake/layouts/layout.js';
import type { GraderErrorCode } from '../process/error.js';
import type { Wall } from '../process/walls.js';
import type { CrossRun, SuiteReport } from './suite-report.js';

/** The version of the reports' JSON. */
export const REPORT_VERSION = 2;

/** How many rules of a tier were passed, out of those that apply. A skipped rule is not passed. */
export interface Score {
  passed: number;
  total: number;
}

/** What the teacher changed, or said, about one student's grade. */
export interface Adjustment {
  /** Added, or taken off if negative, as the teacher gave them. A comment alone has none. */
  points?: number;
  comment: string;
  /** The points before, if the work had any. */
  earned?: number;
}

/** The outcome for one submission. It is plain data. */
export interface SubmissionReport extends Omit<ContractReport, 'mark'> {
  version: typeof REPORT_VERSION;
  /** The student's, or else that of the file or folder, without `.zip`, or the command. */
  name: string;
  /** The id that the course platform knows the student by. */
  studentId?: string;
  /** Canvas's id of the newest file that the student handed in. */
  fileId?: string;
  /** Whether the course platform calls it late. That does not change the mark. */
  late?: boolean;
  /** About the rules alone. `not-judged` means that it could not be run, and `error` says why. */
  verdict: 'passed' | 'failed' | 'not-judged';
  /**
   * The final grade, from 0 to 1. Work that was not judged has none unless the teacher gave it
   * points, and neither has a report stored before there were marks.
   */
  mark?: number;
  /** `mark` times `maxPoints`, to two decimals. */
  points?: number;
  /** What a mark of 1 is worth. */
  maxPoints: number;
  /** With the assignment's `testShare`: the mark of the code alone, from 0 to 1. */
  codeMark?: number;
  /** With the assignment's `testShare`: the mark of the student's tests alone, from 0 to 1. */
  testsMark?: number;
  /** What each fault took from the code's mark, the dearest first. */
  deductions: Deduction[];
  /** What the assignment's `extraPublic` then took from it. */
  extraPublicCost: number;
  /** From the teacher's sheet. `mark` and `points` include it. */
  adjustment?: Adjustment;
  core: Score;
  edge: Score;
  /** Why the submission, or a class of it, could not be run or does not count. */
  error?: {
    code: GraderErrorCode;
    message: string;
    /** Of the first compile error, or of what the sandbox stopped, such as `Atm.java:7`. */
    place?: string;
  };
  /** In Java, the public methods outside the interfaces. */
  extraMethods: string[];
  /** In Java, the public fields. */
  extraFields: string[];
  /** In Java, the methods of the interfaces that were declared in another way. */
  changedSignatures: string[];
  /** What the submission calls its classes and methods. */
  notation: Pick<Notation, 'language' | 'classNames' | 'methodNames'>;
  /** The walls of the sandbox that stood round its code. With `trust`, there are none. */
  walls: Wall[];
  /** What else a teacher should know, a sentence each. */
  notes: string[];
  /** The score of its tests, if they count or that was asked for. */
  tests?: SuiteReport;
}

/** The outcome for a class. It is plain data. */
export interface ClassReport {
  version: typeof REPORT_VERSION;
  seed: number;
  strict: boolean;
  /** The version of the contract that judged. */
  contractVersion: number;
  /** The assignment that the class was graded by, if one was given. */
  assignment?: Assignment;
  /** The kind of download that was recognised. */
  layout: Layout;
  /** In the order of the Polish alphabet. */
  submissions: SubmissionReport[];
  /** The rules that anyone broke, the commonest first, with how many did. */
  faults: { id: string; tier: Tier; description: string; count: number }[];
  /** Files in the class's folder that are no submission. */
  ignored: string[];
  /** Each suite on each implementation that it can run on, if that was asked for. */
  cross?: CrossRun[];
}

/** A report of any kind. A class's has `submissions`, a submission's a `verdict`, and a suite's `caught`. */
export type Report = ClassReport | SubmissionReport | SuiteReport;

/** The score of one tier. */
export function scoreOf(rules: RuleResult[], tier: Tier): Score {
  const applicable = rules.filter((rule) => rule.tier === tier && rule.status !== 'not-applicable');
  const passed = applicable.filter(({ status }) => status === 'passed').length;
  return { passed, total: applicable.length };
}

/** The report of a class with these submissions, of which there is at least one. */
export function summarize(
  submissions: SubmissionReport[],
  layout: Layout,
  ignored: string[],
): ClassReport {
  const { seed, strict, contractVersion, assignment, rules } = submissions[0]!;
  const failures = new Map<string, number>();
  for (const { id, status } of submissions.flatMap((submission) => submission.rules)) {
    if (status === 'failed') failures.set(id, (failures.get(id) ?? 0) + 1);
  }
  const faults = rules
    .map(({ id, tier, description }) => ({ id, tier, description, count: failures.get(id) ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || a.tier.localeCompare(b.tier));
  return {
    version: REPORT_VERSION,
    seed,
    strict,
    contractVersion,
    ...(assignment && { assignment }),
    layout,
    submissions,
    faults,
    ignored,
  };
}
