import { mutantsOf, type Choices, type Mutant } from '@x/atm/mutants';
import type { Submission } from '../intake/download.js';
import type { Settings } from '../judge/options.js';
import { REPORT_VERSION } from '../judge/report.js';
import type { FaultResult, SuiteReport, TestResult } from '../judge/suite-report.js';
import { GraderError, messageOf } from '../process/error.js';
import { classifyTests } from './classify.js';
import type { JUnit } from './java/junit.js';
import { isSubtest } from './outcome.js';
import type { RecordedPart } from './recording.js';
import { SuiteRuns } from './suite-runs.js';
import { isMachinesFault, prepareSuite } from './suite.js';
import { TestProcess, type Suite } from './test-process.js';
import { Variants } from './variants.js';

/** The score of a suite and, if it has one, what it takes to run its fair and unfair tests again. */
export interface Measured {
  report: SuiteReport;
  runnable?: { suite: Suite; parts: RecordedPart[] };
}

type Findings = Pick<SuiteReport, 'edition' | 'choices' | 'faults' | 'tests' | 'notes' | 'error'>;

/**
 * Scores the tests at `path`, using the empty `folder` for what must be written. What is wrong
 * with them ends up in the report; a missing tool is thrown.
 */
export async function measureSuite(
  submission: Pick<Submission, 'name' | 'path' | 'error'>,
  junit: JUnit,
  settings: Settings,
  folder: string,
): Promise<Measured> {
  const { name, path } = submission;
  try {
    if (submission.error) throw submission.error;
    const suite = await prepareSuite(path, junit, folder);
    const { parts, ...findings } = await score(suite, settings);
    return { report: toReport(name, findings, settings), runnable: { suite, parts } };
  } catch (error) {
    if (!(error instanceof GraderError)) {
      const message = `the grader failed on the tests of ${name}: ${messageOf(error)}`;
      throw Object.assign(new GraderError('grader-failed', message), { cause: error });
    }
    if (isMachinesFault(error)) throw error;
    const { assignment } = settings;
    const findings: Findings = {
      error: { code: error.code, message: error.message },
      edition: 1,
      choices: new Variants(assignment).plain,
      faults: mutantsOf({ assignment }).map((mutant) => toResult(mutant, 'missed')),
      tests: [],
      notes: [],
    };
    return { report: toReport(name, findings, settings) };
  }
}

async function score(suite: Suite, settings: Settings) {
  const { edition } = suite;
  const process = new TestProcess(suite, settings);
  const runs = new SuiteRuns(process, settings);
  try {
    await runs.discover();
    const notes = [...suite.notes, ...runs.problems];
    if (runs.tests.length === 0) {
      throw new GraderError('no-tests', notes.join('\n') || 'no JUnit or node:test test was found');
    }
    const { choices, tests } = await classifyTests(runs);
    const runnable = tests.filter(({ status }) => status === 'fair' || status === 'unfair');
    const parts = runs.partsFor(runnable.map(({ name }) => name));
    const faults: FaultResult[] = [];
    for (const mutant of mutantsOf({ assignment: settings.assignment, choices, edition })) {
      faults.push(await runOnMutant(runs, mutant, choices, tests));
    }
    return { edition, choices, faults, tests, notes, parts };
  } finally {
    process.stop();
  }
}

/** Runs the scored tests on a mutant, and credits each that catches it. */
async function runOnMutant(runs: SuiteRuns, mutant: Mutant, choices: Choices, tests: TestResult[]) {
  const [catchers, crashers]: [string[], string[]] = [[], []];
  for (const { name } of tests.filter(({ scored }) => scored)) {
    const { status } = await runs.outcome(name, { choices, mutant: mutant.id });
    if (status === 'failed') catchers.push(name);
    if (status === 'crashed') crashers.push(name);
  }
  for (const test of tests) {
    const isOwn = (name: string) => name === test.name || isSubtest(name, test.name);
    if (test.scored && catchers.some(isOwn)) test.catches++;
  }
  if (catchers.length > 0) return toResult(mutant, 'caught', catchers[0]);
  return toResult(mutant, crashers.length > 0 ? 'crashed' : 'missed', crashers[0]);
}

function toResult(mutant: Mutant, status: FaultResult['status'], test?: string): FaultResult {
  const { id, method, tier, description } = mutant;
  return { id, method, tier, description, status, test };
}

function toReport(name: string, findings: Findings, { seed, assignment }: Settings): SuiteReport {
  const { faults } = findings;
  const tally = (some: FaultResult[]) => ({
    caught: some.filter(({ status }) => status === 'caught').length,
    total: some.length,
  });
  const methods = [...new Set(faults.map(({ method }) => method))].map((method) => ({
    method,
    ...tally(faults.filter((fault) => fault.method === method)),
  }));
  const head = { version: REPORT_VERSION, name, seed, ...(assignment && { assignment }) } as const;
  return { ...head, ...tally(faults), methods, ...findings };
}
