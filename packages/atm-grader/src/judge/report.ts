import type { ContractReport, RuleResult, Tier } from '@x/atm/contract';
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
  /** `not-judged` means that nothing could be run: `error` says why, and every rule is skipped. */
  verdict: 'passed' | 'failed' | 'not-judged';
  core: Score;
  edge: Score;
  /** Why the submission, or a class of it, could not be run. */
  error?: { code: GraderErrorCode; message: string };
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
  const { seed, strict, rules } = submissions[0]!;
  const faults = rules
    .map(({ id, tier, description }, index) => {
      const count = submissions.filter(({ rules }) => rules[index]?.status === 'failed').length;
      return { id, tier, description, count };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || a.tier.localeCompare(b.tier));
  return { version: REPORT_VERSION, seed, strict, submissions, faults, ignored };
}

/** A class's report as it is, or one submission's as a class of one. */
export function asClass(report: ClassReport | SubmissionReport): ClassReport {
  return 'submissions' in report ? report : summarize([report]);
}
