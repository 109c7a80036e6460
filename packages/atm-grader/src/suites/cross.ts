import pMap from 'p-map';
import type { GradeOptions, Settings } from '../judge/options.js';
import type { SubmissionReport } from '../judge/report.js';
import type { CrossRun } from '../judge/suite-report.js';
import { messageOf } from '../process/error.js';
import type { Launch } from '../process/limited-process.js';
import { Remote } from '../protocol/remote.js';
import { hasFirstEditionCard, runOnSubmission } from './on-submission.js';
import { isFailure, type Outcome } from './outcome.js';
import type { RecordedPart } from './recording.js';
import { isMachinesFault } from './suite.js';
import { TestProcess, type Suite } from './test-process.js';

/** A submission's fair and unfair tests. */
interface Row {
  report: SubmissionReport;
  suite: Suite;
  parts: RecordedPart[];
}

/** A submission's program. */
interface Column {
  name: string;
  launch: Launch;
}

type ClassSettings = Settings & Pick<GradeOptions, 'onProgress'> & { jobs: number };

type OpenRow = Row & { process: TestProcess };

/** Each suite has a process that stays open. A program starts once for this many of them. */
const ROWS_AT_ONCE = 9;
/** A program that hangs would otherwise cost its time in every test of every suite. */
const MAX_BREAKDOWNS = 3;

/** Runs each suite on each program, which has fresh state for each suite. */
export async function cross(
  rows: Row[],
  columns: Column[],
  settings: ClassSettings,
): Promise<CrossRun[]> {
  const runs: CrossRun[] = [];
  for (let first = 0; first < rows.length; first += ROWS_AT_ONCE) {
    const open = rows
      .slice(first, first + ROWS_AT_ONCE)
      .map((row) => ({ ...row, process: new TestProcess(row.suite, settings) }));
    const cells = await pMap(columns, (column) => runColumn(open, column, settings), {
      concurrency: settings.jobs,
    }).finally(() => open.forEach(({ process }) => process.stop()));
    open.forEach(({ report }, at) => {
      runs.push(...cells.flatMap((column) => column[at] ?? []));
      settings.onProgress?.({ stage: 'cross', done: first + at + 1, total: rows.length, report });
    });
  }
  return runs;
}

/** A cell is empty if the tests need the edition that the card is not. */
async function runColumn(rows: OpenRow[], { name, launch }: Column, settings: Settings) {
  const cells: (CrossRun | undefined)[] = [];
  const limits = { assignment: settings.assignment, maxBreakdowns: MAX_BREAKDOWNS };
  let remote: Remote | undefined;
  for (const row of rows) {
    try {
      if (remote) await remote.reset();
      else remote = await Remote.start(launch, settings.timeout);
      const outcomes =
        row.suite.edition === 2 && (await hasFirstEditionCard(remote))
          ? undefined
          : await runOnSubmission(row.process, row.parts, remote, limits);
      cells.push(outcomes && toCell(row, name, (test) => outcomes.get(test)!));
    } catch (error) {
      if (isMachinesFault(error)) {
        remote?.stop();
        throw error;
      }
      cells.push(toCell(row, name, () => ({ status: 'crashed', reason: messageOf(error) })));
    }
  }
  remote?.stop();
  return cells;
}

function toCell(
  { report, parts }: Row,
  implementation: string,
  outcomeOf: (test: string) => Outcome,
): CrossRun {
  const run = new Set(parts.flatMap(({ tests }) => tests));
  const failures = report.tests!.tests.flatMap(({ name, status }) => {
    if (!run.has(name) || !isFailure(outcomeOf(name))) return [];
    return { test: name, fair: status === 'fair', reason: outcomeOf(name).reason ?? '' };
  });
  return { tests: report.name, implementation, total: run.size, failures };
}
