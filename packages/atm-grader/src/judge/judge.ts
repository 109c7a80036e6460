import {
  CONTRACT_VERSION,
  rulesOf,
  termsOf,
  withTests,
  type TestRuleResult,
} from '@x/atm/contract';
import type { Submission } from '../intake/download.js';
import type { Program } from '../languages/program.js';
import { GraderError, messageOf, type GraderErrorCode } from '../process/error.js';
import type { Launch } from '../process/limited-process.js';
import { withScratch } from '../process/scratch.js';
import { marked, publicMembersOf, roundMark } from './mark.js';
import type { Settings } from './options.js';
import { REPORT_VERSION, scoreOf, type SubmissionReport } from './report.js';
import { runContract } from './run-contract.js';

/** Whose work is judged, and what is known of it already. */
export type Work = Pick<Submission, 'name' | 'studentId' | 'fileId' | 'late' | 'error'> & {
  notes?: string[];
};

/** The teacher's own tests, each of which becomes a rule. */
export interface ExtraTests {
  names: string[];
  run(launch: Launch): Promise<TestRuleResult[]>;
}

type Judgement = Omit<SubmissionReport, 'version' | 'name' | 'maxPoints' | 'core' | 'edge'>;

/** The errors that are about one submission. Any other stops the run, and gives nobody a mark. */
const ABOUT_THE_SUBMISSION: GraderErrorCode[] = [
  'unreadable',
  'limit-exceeded',
  'no-implementation',
  'compile-error',
  'start-failed',
  'unsupported-version',
  'needs-newer-jdk',
  'needs-library',
  'needs-trust',
  'not-own-work',
];
const BORROWED = 'classes come from the reference implementation or the mutants of @x/atm';

/** Prepares a submission in a scratch folder, and runs the contract and the teacher's tests on it. */
export async function judge(
  work: Work,
  prepare: (scratch: string) => Promise<Program>,
  settings: Settings,
  tests?: ExtraTests,
): Promise<SubmissionReport> {
  const judgement = await withScratch(async (scratch) => {
    if (work.error) throw work.error;
    return judgeProgram(await prepare(scratch), settings, tests);
  }).catch((error: unknown) => {
    if (!(error instanceof GraderError)) {
      const message = `the grader failed on ${work.name}: ${messageOf(error)}`;
      throw Object.assign(new GraderError('grader-failed', message), { cause: error });
    }
    if (!ABOUT_THE_SUBMISSION.includes(error.code)) throw error;
    return withNothingRun(error, settings, tests);
  });
  return toReport(work, judgement, settings);
}

async function judgeProgram(
  program: Program,
  settings: Settings,
  tests?: ExtraTests,
): Promise<Judgement> {
  const refuseBorrowed = () => {
    if (settings.assignment) throw new GraderError('not-own-work', `its ${BORROWED}`);
  };
  const findings = await runContract(program, settings).catch((error: unknown) => {
    const isUnloaded = error instanceof GraderError && error.code === 'start-failed';
    if (isUnloaded && program.importsOurClasses) refuseBorrowed();
    throw error;
  });
  const { launch, notation, extraMethods, extraFields, changedSignatures, isBorrowed } = findings;
  if (isBorrowed) refuseBorrowed();
  const report = tests ? withTests(findings.report, await tests.run(launch)) : findings.report;
  if (!report.passed && program.doubt) throw program.doubt;
  const { compileError } = program;
  const { language, classNames, methodNames } = notation;
  const isTooPublic = language === 'java' && publicMembersOf(findings).length > 0;
  const extraPublicCost = isTooPublic ? report.mark * termsOf(settings.assignment).extraPublic : 0;
  return {
    ...report,
    verdict: report.passed ? 'passed' : 'failed',
    ...(compileError && { error: { code: 'compile-error', ...compileError } }),
    mark: report.mark - extraPublicCost,
    extraPublicCost: roundMark(extraPublicCost),
    extraMethods,
    extraFields,
    changedSignatures,
    notation: { language, ...(classNames && { classNames }), ...(methodNames && { methodNames }) },
    walls: launch.walls ?? [],
    notes: [...program.notes, ...findings.notes, ...(isBorrowed ? [`Its ${BORROWED}.`] : [])],
  };
}

function withNothingRun(
  { code, message, place }: GraderError,
  { seed, strict, assignment }: Settings,
  tests?: ExtraTests,
): Judgement {
  const isBorrowed = code === 'not-own-work';
  const reason = isBorrowed ? `The ${BORROWED}.` : 'The submission could not be run.';
  return {
    verdict: isBorrowed ? 'failed' : 'not-judged',
    passed: false,
    seed,
    strict,
    contractVersion: CONTRACT_VERSION,
    ...(assignment && { assignment }),
    ...(isBorrowed && { mark: 0 }),
    deductions: [],
    extraPublicCost: 0,
    rules: rulesOf(assignment, tests?.names).map((rule) => ({
      ...rule,
      status: 'skipped',
      reason,
      reasonCode: 'not-run',
    })),
    error: { code, message, ...(place && { place }) },
    extraMethods: [],
    extraFields: [],
    changedSignatures: [],
    notation: {},
    walls: [],
    notes: [],
  };
}

function toReport(
  { name, studentId, fileId, late, notes = [] }: Work,
  { verdict, mark, rules, ...rest }: Judgement,
  { points: maxPoints }: Settings,
): SubmissionReport {
  return {
    version: REPORT_VERSION,
    name,
    ...(studentId !== undefined && { studentId }),
    ...(fileId !== undefined && { fileId }),
    ...(late !== undefined && { late }),
    verdict,
    ...(mark !== undefined && marked(mark, maxPoints)),
    maxPoints,
    core: scoreOf(rules, 'core'),
    edge: scoreOf(rules, 'edge'),
    ...rest,
    notes: [...notes, ...rest.notes],
    rules,
  };
}
