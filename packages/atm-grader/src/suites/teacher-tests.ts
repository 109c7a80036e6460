import type { Settings } from '../judge/options.js';
import type { TestResult } from '../judge/suite-report.js';
import { GraderError, messageOf } from '../process/error.js';
import type { Launch } from '../process/limited-process.js';
import { withScratch } from '../process/scratch.js';
import { Remote } from '../protocol/remote.js';
import { classifyTests } from './classify.js';
import { findUnstable, markUnstable } from './confirm.js';
import { callsSecondEdition, inItsEdition } from './edition.js';
import type { JUnit } from './java/junit.js';
import { hasFirstEditionCard, runOnSubmission } from './on-submission.js';
import { isFailure, isSubtest, type Outcome } from './outcome.js';
import type { RecordedPart } from './recording.js';
import { isMachinesFault, prepareSuite } from './suite.js';
import { TestProcess, type Suite } from './test-process.js';

/** How a submission fared in one of the teacher's tests. */
export interface TeacherTestResult {
  name: string;
  status: 'passed' | 'failed' | 'skipped' | 'not-applicable';
  message?: string;
}

/** The teacher's own tests, which pass on every correct implementation. */
export interface TeacherTests {
  names: string[];
  /** Runs them on a submission's program, and gives a result for each name, in order. */
  run(launch: Launch): Promise<TeacherTestResult[]>;
}

/**
 * The variants that are tried beyond those for a student's tests, since a mark depends on these.
 * A given combination of four options is missed by chance about once in 50,000 times.
 */
const SAMPLED_VARIANTS = 256;
const SECOND_EDITION_ONLY = 'It calls a method that only the second edition of the card has.';

/**
 * Checks the teacher's tests, if the assignment has any, and lends them to `use`.
 * @throws GraderError `invalid-assignment` if one cannot be run, or fails on a correct implementation
 */
export function withTeacherTests<T>(
  settings: Settings,
  junit: JUnit,
  use: (tests: TeacherTests | undefined) => Promise<T>,
): Promise<T> {
  const path = settings.teacherTests;
  if (path === undefined) return use(undefined);
  function refuse(error: unknown): never {
    if (isMachinesFault(error)) throw error;
    const message = `the assignment's tests in ${path!} cannot be used: ${messageOf(error)}`;
    throw new GraderError('invalid-assignment', message);
  }

  return withScratch(async (folder) => {
    const suite = await prepareSuite(path, junit, folder, { trust: true }).catch(refuse);
    const process = new TestProcess(suite, settings);
    try {
      const parts = await check(suite, process, settings).catch(refuse);
      const names = parts.flatMap(({ tests }) => tests);
      return await use({ names, run: (launch) => run(process, parts, launch, settings) });
    } finally {
      process.stop();
    }
  });
}

async function check(suite: Suite, process: TestProcess, settings: Settings) {
  const [runs, classified] = await inItsEdition(process, settings, (runs) => {
    // A student's file may be left out with a note. A teacher's rule must not go missing.
    const notes = [...suite.notes, ...runs.notes];
    if (notes.length > 0) throw new Error(notes.join('\n'));
    const { variants } = runs;
    return classifyTests(runs, [...variants.distant, ...variants.sample(SAMPLED_VARIANTS)]);
  });
  const unstable = await findUnstable(runs, {
    tests: classified.tests.filter(({ scored }) => scored).map(({ name }) => name),
    choices: classified.choices,
    catches: [],
    seed: String(settings.seed),
  });
  const tests = markUnstable(classified.tests, unstable);
  const objections = tests.flatMap((test) => objectTo(test).map((why) => `  ${test.name} ${why}`));
  if (objections.length > 0) {
    const demand = 'each must pass on every implementation that the assignment allows, but';
    throw new Error([demand, ...objections].join('\n'));
  }

  const names = tests.filter(({ status }) => status === 'fair').map(({ name }) => name);
  if (names.length === 0) throw new Error('there is no test that is switched on');
  return runs.partsFor(names);
}

function objectTo({ status, reason = '', assumes }: TestResult): string[] {
  if (status === 'unfair') {
    return assumes.map((assumption) => `assumes that ${assumption}, which is left open`);
  }
  if (status === 'wrong') return [`fails on every one: ${reason}`];
  if (status === 'outside') return [`uses ${reason}, which is outside the interfaces`];
  if (status === 'broken') return [`does not compile: ${reason}`];
  return status === 'unstable' ? ['passes only now and then'] : [];
}

async function run(
  process: TestProcess,
  parts: RecordedPart[],
  launch: Launch,
  { timeout, assignment }: Settings,
): Promise<TeacherTestResult[]> {
  const remote = await Remote.start(launch, timeout);
  try {
    const isOlder = process.edition === 2 && (await hasFirstEditionCard(remote));
    const usable = parts.filter((part) => !isOlder || !callsSecondEdition(part));
    const outcomes = await runOnSubmission(process, usable, remote, { assignment });
    return parts.flatMap(({ tests }) => tests.map((name) => toResult(name, outcomes)));
  } finally {
    remote.stop();
  }
}

function toResult(name: string, outcomes: Map<string, Outcome>): TeacherTestResult {
  const outcome = outcomes.get(name);
  if (!outcome) return { name, status: 'not-applicable', message: SECOND_EDITION_ONLY };
  if (outcome.status === 'passed') return { name, status: 'passed' };
  const message = outcome.reason;
  if (outcome.status !== 'skipped') return { name, status: 'failed', message };
  // A test that skips itself, as by an assumption, does not apply. One that was not reached might.
  const isBlocked = [...outcomes].some(([outer, its]) => isSubtest(name, outer) && isFailure(its));
  return { name, status: isBlocked ? 'skipped' : 'not-applicable', message };
}
