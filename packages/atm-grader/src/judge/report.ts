import type { Assignment } from '@x/atm/contract';
import type { ContractReport, RuleResult, Tier } from '@x/atm/contract';
import type { Layout } from '../intake/layouts/layout.js';
import type { GraderErrorCode } from '../process/error.js';
import type { CrossRun, SuiteReport } from './suite-report.js';

/** The version of the reports' JSON. */
export const REPORT_VERSION = 1;

/** How many rules of a tier were passed, out of those that apply. A skipped rule is not passed. */
export interface Score {
  passed: number;
  total: number;
}

/** The outcome for one submission. It is plain data. */
export interface SubmissionReport extends ContractReport {
  version: typeof REPORT_VERSION;
  /** The name of the file or folder, without `.zip`, or the command. */
  name: string;
  /** The id that the course platform knows the student by. */
  studentId?: string;
  /** Whether the course platform calls it late. That does not change the mark. */
  late?: boolean;
  /** `not-judged` means that it could not be run: `error` says why, and there is no mark. */
  verdict: 'passed' | 'failed' | 'not-judged';
  /** `mark` times `maxPoints`, to two decimals. */
  points?: number;
  /** What a mark of 1 is worth. */
  maxPoints?: number;
  core: Score;
  edge: Score;
  /** Why the submission, or a class of it, could not be run or does not count. */
  error?: {
    code: GraderErrorCode;
    message: string;
    /** Of the first compile error, such as `Atm.java:7`. */
    place?: string;
  };
  /** Public methods outside the interfaces, in Java. They do not change the verdict. */
  extraMethods: string[];
  /** What else a teacher should know, a sentence each. */
  notes: string[];
  /** The score of its tests, if that was asked for. It does not change the verdict. */
  tests?: SuiteReport;
}

/** The outcome for a class. It is plain data. */
export interface ClassReport {
  version: typeof REPORT_VERSION;
  seed: number;
  strict: boolean;
  /** The version of the contract that judged. */
  contractVersion?: number;
  /** The assignment that the class was graded by, if one was given. */
  assignment?: Assignment;
  /** The kind of download that was recognised. */
  layout?: Layout;
  /** In the order of the Polish alphabet. */
  submissions: SubmissionReport[];
  /** The rules that anyone broke, the commonest first, with how many did. */
  faults: { id: string; tier: Tier; description: string; count: number }[];
  /** Files in the class's folder that are no submission. */
  ignored: string[];
  /** Each suite on each implementation that it can run on, if that was asked for. */
  cross?: CrossRun[];
}

/** The score of one tier. */
export function scoreOf(rules: RuleResult[], tier: Tier): Score {
  const applicable = rules.filter((rule) => rule.tier === tier && rule.status !== 'not-applicable');
  const passed = applicable.filter(({ status }) => status === 'passed').length;
  return { passed, total: applicable.length };
}

/** The report of a class with these submissions, of which there is at least one. */
export function summarize(submissions: SubmissionReport[], ignored: string[] = []): ClassReport {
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
    ...(contractVersion && { contractVersion }),
    ...(assignment && { assignment }),
    submissions,
    faults,
    ignored,
  };
}

/** A class's report as it is, or one submission's as a class of one. */
export function asClass(report: ClassReport | SubmissionReport): ClassReport {
  return 'submissions' in report ? report : summarize([report]);
}
