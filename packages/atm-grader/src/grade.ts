import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { withDownload, type Submission } from './intake/download.js';
import { parseOptions, refuseSurplus } from './judge/arguments.js';
import { judge } from './judge/judge.js';
import { GRADE_OPTIONS, settingsOf, type GradeOptions, type Settings } from './judge/options.js';
import { summarize, type ClassReport } from './judge/report.js';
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
  return withDownload(folder, async ({ layout, submissions, ignored }) => {
    if (checked.cross && submissions.length > LIMITS.crossSubmissions) {
      throw new GraderError(
        'limit-exceeded',
        `${folder} holds ${submissions.length} submissions, and the limit for a cross is ${LIMITS.crossSubmissions}`,
      );
    }
    const { reports, cross } = await withTools(checked, (tools) =>
      withClassSuites(tools.junit, checked, (suites) =>
        gradeAll(submissions, tools, suites, checked),
      ),
    );
    return { ...summarize(reports, ignored), layout, ...(cross && { cross }) };
  });
}

async function gradeAll(
  submissions: Submission[],
  { jdk, teacherTests }: Tools,
  suites: ClassSuites,
  options: Settings & Omit<GradeOptions, 'assignment'>,
) {
  const {
    jobs = Math.min(availableParallelism(), LIMITS.jobs),
    onProgress,
    tests,
    cross,
  } = options;
  let done = 0;
  async function grade(submission: Submission) {
    const { path } = submission;
    const prepare = (scratch: string) => prepareProgram(path, jdk, scratch, options);
    const report = await judge(submission, prepare, options, teacherTests);
    if (tests || cross) report.tests = await suites.score(submission);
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
