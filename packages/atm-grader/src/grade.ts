import { availableParallelism } from 'node:os';
import { termsOf } from '@x/atm/contract';
import pMap from 'p-map';
import { matchStudents } from './gradebook/match.js';
import { readGradebook } from './gradebook/read.js';
import { withDownload, type Submission } from './intake/download.js';
import { readAdjustments } from './judge/adjustments.js';
import { parseOptions, refuseSurplus } from './judge/arguments.js';
import { judge } from './judge/judge.js';
import { withAdjustment, withSuite } from './judge/mark.js';
import { GRADE_OPTIONS, settingsOf, type GradeOptions, type Settings } from './judge/options.js';
import { summarize, type Adjustment, type ClassReport } from './judge/report.js';
import { prepareProgram } from './languages/prepare.js';
import { GraderError } from './process/error.js';
import { LIMITS } from './process/limits.js';
import { withClassSuites, type ClassSuites } from './suites/class-suites.js';
import { withTools, type Tools } from './tools.js';

/**
 * Judges each student in a class's folder or zip, several at a time. No submission can stop the
 * rest. A bad argument or assignment, a missing JDK and an error of the grader's own are thrown.
 */
export async function gradeClass(folder: string, options: GradeOptions = {}): Promise<ClassReport> {
  refuseSurplus('gradeClass', 2, arguments.length);
  const checked = settingsOf(parseOptions(GRADE_OPTIONS, options));
  const { adjust, gradebook, column, points, onStart } = checked;
  if (column !== undefined && gradebook === undefined) {
    throw new GraderError(
      'invalid-argument',
      'column: it names a column of the gradebook, and none is given',
    );
  }
  const book = gradebook === undefined ? undefined : readGradebook(gradebook, points, column);
  return withDownload(folder, async ({ layout, submissions, ignored }) => {
    if (checked.cross && submissions.length > LIMITS.crossSubmissions) {
      throw new GraderError(
        'limit-exceeded',
        `${folder} holds ${submissions.length} submissions, and the limit for a cross is ${LIMITS.crossSubmissions}`,
      );
    }
    if (book) matchStudents(book, submissions, layout);
    const adjustments = adjust === undefined ? undefined : readAdjustments(adjust, submissions);
    onStart?.(submissions.map(({ name }) => name));
    const { reports, cross } = await withTools(checked, (tools) =>
      withClassSuites(tools.junit, checked, (suites) =>
        gradeAll(submissions, tools, suites, checked, adjustments),
      ),
    );
    return { ...summarize(reports, layout, ignored), ...(cross && { cross }) };
  });
}

async function gradeAll(
  submissions: Submission[],
  { jdk, teacherTests }: Tools,
  suites: ClassSuites,
  options: Settings & Omit<GradeOptions, 'assignment'>,
  adjustments?: Map<Submission, Adjustment>,
) {
  const {
    jobs = Math.min(availableParallelism(), LIMITS.jobs),
    onProgress,
    tests,
    cross,
  } = options;
  const scoresTests = tests || cross || termsOf(options.assignment).testShare > 0;
  let done = 0;
  async function grade(submission: Submission) {
    const { path } = submission;
    const prepare = (scratch: string) => prepareProgram(path, jdk, scratch, options);
    let report = await judge(submission, prepare, options, teacherTests);
    if (scoresTests) report = withSuite(report, await suites.score(submission));
    const adjustment = adjustments?.get(submission);
    if (adjustment) report = withAdjustment(report, adjustment);
    onProgress?.({ stage: 'grade', done: ++done, total: submissions.length, report });
    return { path, report };
  }

  const started: ReturnType<typeof grade>[] = [];
  const start = (submission: Submission) => started[started.push(grade(submission)) - 1]!;
  // After an error, those that are under way must end before their folders go.
  const entrants = await pMap(submissions, start, { concurrency: jobs }).finally(() =>
    Promise.allSettled(started),
  );
  return {
    reports: entrants.map(({ report }) => report),
    cross: cross ? await suites.cross(entrants, jobs) : undefined,
  };
}
