import { termsOf } from '@x/atm/contract';
import { mutantsOf } from '@x/atm/mutants';
import type { Submission } from '../intake/download.js';
import type { Settings } from '../judge/options.js';
import type { SuiteReport } from '../judge/suite-report.js';
import { countedOf, markTests, tally, tallyByMethod } from '../judge/tests-mark.js';
import { GraderError, messageOf } from '../process/error.js';
import type { Bounds } from '../process/walls.js';
import { findCatches, toFault } from './catches.js';
import { classifyTests } from './classify.js';
import { editionOfAssignment, inItsEdition } from './edition.js';
import type { JUnit } from './java/junit.js';
import type { RecordedPart } from './recording.js';
import { isMachinesFault, prepareSuite } from './suite.js';
import { TestProcess, type Suite } from './test-process.js';
import { Variants } from './variants.js';

/** The score of a suite and, if it has one, what it takes to run its fair and unfair tests again. */
export interface Measured {
  report: SuiteReport;
  runnable?: { suite: Suite; parts: RecordedPart[] };
}

type Findings = Pick<
  SuiteReport,
  'language' | 'edition' | 'choices' | 'faults' | 'tests' | 'leftOut' | 'notes' | 'walls' | 'error'
>;

/**
 * Scores the tests at `path`, using the empty `folder` for what must be written. What is wrong
 * with them ends up in the report; a missing tool is thrown.
 */
export async function measureSuite(
  submission: Pick<Submission, 'name' | 'path' | 'error'>,
  junit: JUnit,
  settings: Settings & Bounds,
  folder: string,
): Promise<Measured> {
  const { name, path } = submission;
  try {
    if (submission.error) throw submission.error;
    const prepared = await prepareSuite(path, junit, folder, settings);
    const edition = editionOfAssignment(settings.assignment) === 2 ? 2 : prepared.edition;
    const { parts, ...findings } = await score({ ...prepared, edition }, settings);
    const suite = { ...prepared, edition: findings.edition };
    return { report: toReport(name, findings, settings), runnable: { suite, parts } };
  } catch (error) {
    if (!(error instanceof GraderError)) {
      const message = `the grader failed on the tests of ${name}: ${messageOf(error)}`;
      throw Object.assign(new GraderError('grader-failed', message), { cause: error });
    }
    if (isMachinesFault(error)) throw error;
    return { report: toReport(name, withNothingRun(error, settings), settings) };
  }
}

async function score(
  suite: Suite,
  settings: Settings,
): Promise<Findings & { parts: RecordedPart[] }> {
  const process = new TestProcess(suite, settings);
  try {
    const [runs, classified] = await inItsEdition(process, settings, classifyTests);
    const notes = [...suite.notes, ...runs.notes];
    const leftOut = [...suite.leftOut, ...runs.leftOut];
    const isShort = classified.tests.some(({ status }) => ['outside', 'broken'].includes(status));
    if (suite.doubt && (isShort || leftOut.length > 0)) throw suite.doubt;
    if (classified.tests.length === 0) {
      const error = new GraderError('no-tests', notes.join('\n') || 'no test was found');
      return { ...withNothingRun(error, settings), leftOut, parts: [] };
    }
    const { faults, tests } = await findCatches(runs, classified, settings);
    const runnable = tests.filter(({ status }) => status === 'fair' || status === 'unfair');
    return {
      language: suite.language,
      edition: runs.edition,
      choices: classified.choices,
      faults,
      tests,
      leftOut,
      notes,
      walls: suite.launch.walls ?? [],
      parts: runs.partsFor(runnable.map(({ name }) => name)),
    };
  } finally {
    process.stop();
  }
}

function withNothingRun({ code, message, place }: GraderError, settings: Settings): Findings {
  const { assignment } = settings;
  const edition = editionOfAssignment(assignment);
  return {
    error: { code, message, ...(place && { place }) },
    edition,
    choices: new Variants(assignment).plain,
    faults: mutantsOf({ assignment, edition }).map((mutant) => toFault(mutant, settings)),
    tests: [],
    leftOut: [],
    notes: [],
    walls: [],
  };
}

function toReport(name: string, findings: Findings, settings: Settings): SuiteReport {
  const { seed, strict, assignment } = settings;
  const { faults, error } = findings;
  const untested = tallyByMethod(countedOf(faults)).filter(({ caught }) => caught === 0);
  return {
    version: 2,
    name,
    seed,
    strict,
    ...(assignment && { assignment }),
    mark: error ? 0 : markTests(faults, termsOf(assignment).testTarget),
    untested: untested.map(({ method }) => method),
    ...tally(faults),
    methods: tallyByMethod(faults),
    ...findings,
  };
}
