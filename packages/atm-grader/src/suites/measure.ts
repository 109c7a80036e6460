import { mutantsOf, VARIANTS, type Choices, type Mutant } from '@x/atm/mutants';
import { GraderError, messageOf } from '../process/error.js';
import type { Path } from '../intake/folder.js';
import { LIMITS } from '../process/limits.js';
import type { Settings } from '../judge/options.js';
import { withScratch } from '../process/scratch.js';
import { REPORT_VERSION } from '../judge/report.js';
import { findAssumptions } from './assumptions.js';
import { Fit } from './fit.js';
import type { JUnit } from './java/junit.js';
import { isFailure, isSubtest } from './outcome.js';
import type { FaultResult, SuiteReport, TestResult } from '../judge/suite-report.js';
import { Runner } from './runner.js';
import { prepareSuite, type Suite } from './suite.js';
import { Trials } from './trials.js';

type Findings = Pick<SuiteReport, 'edition' | 'choices' | 'faults' | 'tests' | 'notes' | 'error'>;

/** Scores the tests at `path`. What is wrong with them ends up in the report; a missing tool is thrown. */
export async function measureSuite(
  { name, path }: { name: string; path: Path },
  junit: JUnit,
  settings: Settings,
): Promise<SuiteReport> {
  const findings = await withScratch(async (folder) =>
    examine(await prepareSuite(path, junit, folder), settings),
  ).catch(unscored);
  const { faults } = findings;
  const tally = (some: FaultResult[]) => ({
    caught: some.filter(({ status }) => status === 'caught').length,
    total: some.length,
  });
  const methods = [...new Set(faults.map(({ method }) => method))].map((method) => ({
    method,
    ...tally(faults.filter((fault) => fault.method === method)),
  }));
  return {
    version: REPORT_VERSION,
    name,
    seed: settings.seed,
    ...tally(faults),
    methods,
    ...findings,
  };
}

function unscored(error: unknown): Findings {
  const code = error instanceof GraderError ? error.code : 'unreadable';
  if (code === 'no-jdk' || code === 'no-junit') throw error;
  return {
    error: { code, message: messageOf(error) },
    edition: 1,
    choices: VARIANTS.plain,
    faults: mutantsOf().map((mutant) => toResult(mutant, 'missed')),
    tests: [],
    notes: [],
  };
}

async function examine(suite: Suite, settings: Settings): Promise<Findings> {
  const { edition } = suite;
  const runner = new Runner(suite, settings);
  const trials = new Trials(runner, edition, settings.timeout * LIMITS.suiteTimeouts);
  try {
    await trials.discover();
    const notes = [...suite.notes, ...trials.problems];
    if (trials.tests.length === 0) {
      throw new GraderError(
        'no-tests',
        notes.join('\n') || 'no JUnit 4 or node:test test was found',
      );
    }
    const fit = new Fit(trials);
    const choices = await fit.findBest();
    const tests = await judgeTests(trials, fit, choices);
    const faults: FaultResult[] = [];
    for (const mutant of mutantsOf({ choices, edition })) {
      faults.push(await hunt(trials, mutant, choices, tests));
    }
    return { edition, choices, faults, tests, notes };
  } finally {
    runner.stop();
  }
}

async function judgeTests(trials: Trials, fit: Fit, best: Choices): Promise<TestResult[]> {
  const tests: TestResult[] = [];
  for (const name of trials.tests) tests.push(await judgeTest(trials, name, fit, best));
  const scored = tests.filter((test) => test.scored).map(({ name }) => name);
  const unstable = await trials.findUnstable(scored, best);
  const reason = 'it does not always pass on the same implementation';
  return tests.map((test) =>
    unstable.has(test.name)
      ? { ...test, status: 'unstable', scored: false, assumes: [], reason }
      : test,
  );
}

async function judgeTest(
  trials: Trials,
  name: string,
  fit: Fit,
  best: Choices,
): Promise<TestResult> {
  const outcome = await trials.outcome(name, { choices: best });
  const { status, reason } = outcome;
  const scored = status === 'passed';
  const result = { name, status: 'wrong' as const, scored, catches: 0, assumes: [], reason };
  if (status === 'outside' || status === 'broken' || status === 'skipped')
    return { ...result, status };

  const home = isFailure(outcome) ? await fit.homeOf(name, best) : best;
  if (!home) return result;
  const assumes = await findAssumptions(trials, name, home);
  return { ...result, status: assumes.length > 0 ? 'unfair' : 'fair', assumes };
}

/** Runs the scored tests on a mutant, and credits each that catches it. */
async function hunt(trials: Trials, mutant: Mutant, choices: Choices, tests: TestResult[]) {
  const [catchers, crashers]: [string[], string[]] = [[], []];
  for (const { name } of tests.filter(({ scored }) => scored)) {
    const { status } = await trials.outcome(name, { choices, mutant: mutant.id });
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
