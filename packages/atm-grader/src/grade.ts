import { availableParallelism } from 'node:os';
import { GraderError } from './process/error.js';
import { withJdk } from './languages/java/jdk.js';
import { judge } from './judge/judge.js';
import { LIMITS } from './process/limits.js';
import { readOptions, type GradeOptions } from './judge/options.js';
import { mapInParallel } from './process/parallel.js';
import { prepareProgram } from './languages/program.js';
import { summarize, type ClassReport } from './judge/report.js';
import { readRoster } from './intake/roster.js';
import { crossTests } from './suites/cross.js';
import { JUnit } from './suites/java/junit.js';
import { measureSuite } from './suites/measure.js';

/** Judges each subfolder, zip and module in a folder, several at a time. No submission can stop the rest. */
export async function gradeClass(folder: string, options: GradeOptions = {}): Promise<ClassReport> {
  const {
    jobs = Math.min(availableParallelism(), LIMITS.jobs),
    onProgress,
    tests,
    cross,
    classpath,
    ...settings
  } = readOptions(options);
  const { submissions, ignored } = await readRoster(folder);
  const total = submissions.length;
  if (cross && total > LIMITS.crossSubmissions) {
    throw new GraderError(
      'limit-exceeded',
      `${folder} holds ${total} submissions, and the limit for a cross is ${LIMITS.crossSubmissions}`,
    );
  }

  return withJdk(async (jdk) => {
    const junit = new JUnit(jdk, classpath);
    let done = 0;
    const entrants = await mapInParallel(submissions, jobs, async ({ name, path }) => {
      const report = await judge(name, (scratch) => prepareProgram(path, jdk, scratch), settings);
      if (tests || cross) report.tests = await measureSuite({ name, path }, junit, settings);
      onProgress?.({ stage: 'grade', done: ++done, total, report });
      return { path, report };
    });
    const reports = entrants.map(({ report }) => report);
    return {
      ...summarize(reports, ignored),
      ...(cross && { cross: await crossTests(entrants, junit, { ...settings, jobs, onProgress }) }),
    };
  });
}
