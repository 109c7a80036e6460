import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_PIN } from '@x/atm';
import { messageOf } from '../process/error.js';
import type { Path } from '../intake/folder.js';
import type { Edition } from '../languages/java/interfaces.js';
import type { GradeOptions, Settings } from '../judge/options.js';
import { mapInParallel } from '../process/parallel.js';
import { withScratch } from '../process/scratch.js';
import { prepareProgram } from '../languages/prepare.js';
import type { Program } from '../languages/program.js';
import { Remote } from '../protocol/remote.js';
import { serve } from '../protocol/serve.js';
import type { SubmissionReport } from '../judge/report.js';
import type { JUnit } from './java/junit.js';
import { FACTORY_OF, serveModel } from './model.js';
import { isFailure, type Outcome } from './outcome.js';
import type { CrossRun, SuiteReport } from '../judge/suite-report.js';
import { Runner, type Answer, type Part } from './runner.js';
import { prepareSuite } from './suite.js';

/** A submission that has been judged, and whose tests have been scored. */
export interface Entrant {
  path: Path;
  report: SubmissionReport;
}

type CrossSettings = Settings & Pick<GradeOptions, 'onProgress'> & { jobs: number };

/** The hangs and crashes after which an implementation fails the rest of a suite at once. */
const MAX_BREAKDOWNS = 3;

const isRunnable = ({ status }: { status: string }) => status === 'fair' || status === 'unfair';

/** Runs each suite on each implementation, which starts afresh for each suite. */
export function crossTests(
  entrants: Entrant[],
  junit: JUnit,
  settings: CrossSettings,
): Promise<CrossRun[]> {
  const authors = entrants.filter(({ report }) => report.tests?.tests.some(isRunnable));
  const judged = entrants.filter(({ report }) => report.verdict !== 'not-judged');
  return withScratch(async (scratch) => {
    const newFolder = () => mkdtemp(join(scratch, 'cross-'));
    const programs = await mapInParallel(judged, settings.jobs, async ({ path, report }) => ({
      name: report.name,
      program: await prepareProgram(path, junit.jdk, await newFolder()),
    }));
    let done = 0;
    const rows = await mapInParallel(authors, settings.jobs, async ({ path, report }) => {
      const runner = new Runner(await prepareSuite(path, junit, await newFolder()), settings);
      const row = await runRow(runner, report.tests!, programs, settings).finally(() =>
        runner.stop(),
      );
      settings.onProgress?.({ stage: 'cross', done: ++done, total: authors.length, report });
      return row;
    });
    return rows.flat();
  });
}

async function runRow(
  runner: Runner,
  suite: SuiteReport,
  programs: { name: string; program: Program }[],
  settings: Settings,
): Promise<CrossRun[]> {
  const tests = suite.tests.filter(isRunnable);
  const parts: Part[] = [];
  for (const group of await runner.groups()) {
    // A test that hangs by itself would cost its time again on every implementation.
    const { fatal } = await runner.run({ group, skip: [] }, serveModel(suite, suite.edition));
    parts.push({ group, skip: fatal.filter((name) => !tests.some((test) => test.name === name)) });
  }

  const row: CrossRun[] = [];
  for (const { name, program } of programs) {
    const outcomes = await runPair(runner, parts, program, suite.edition, settings).catch(
      (error: unknown) => () => ({ status: 'crashed', reason: messageOf(error) }) satisfies Outcome,
    );
    if (!outcomes) continue;
    const failures = tests.flatMap(({ name: test, status }) => {
      const outcome = outcomes(test);
      if (!outcome || !isFailure(outcome)) return [];
      return { test, fair: status === 'fair', reason: outcome.reason ?? '' };
    });
    row.push({ tests: suite.name, implementation: name, total: tests.length, failures });
  }
  return row;
}

/** Gives each test's outcome, or nothing if the tests need the edition that the card is not. */
async function runPair(
  runner: Runner,
  parts: Part[],
  { launch }: Program,
  edition: Edition,
  { timeout }: Settings,
): Promise<((test: string) => Outcome | undefined) | undefined> {
  const remote = await Remote.start(launch, timeout);
  try {
    const card = await Promise.resolve(remote.factories.createCard()).catch(() => undefined);
    if (edition === 2 && card && !('init' in card)) return undefined;
    const breakdowns: string[] = [];
    const outcomes = new Map<string, Outcome>();
    let rest: Outcome | undefined;
    for (const part of parts) {
      const recording = await runner.run(part, serveRemote(remote, edition, breakdowns));
      for (const [test, outcome] of recording.outcomes) outcomes.set(test, outcome);
      rest ??= recording.rest;
    }
    return (test) => outcomes.get(test) ?? rest;
  } finally {
    remote.stop();
  }
}

function serveRemote({ factories }: Remote, edition: Edition, breakdowns: string[]): Answer {
  const answer = serve(async (name) => {
    const made: unknown = await Promise.resolve(factories[FACTORY_OF[name]]());
    const card = made as { init?(...pins: string[]): Promise<void> };
    // Tests of the first edition take a new card to be ready for use.
    if (edition === 1) await card.init?.(DEFAULT_PIN, DEFAULT_PIN);
    return made;
  });
  return async (request) => {
    if (breakdowns.length >= MAX_BREAKDOWNS) return { fault: breakdowns[0] };
    const reply = await answer(request);
    if (typeof reply.fault === 'string' && reply.fault.startsWith('the program ')) {
      breakdowns.push(reply.fault);
    }
    return reply;
  };
}
