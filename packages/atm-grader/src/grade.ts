import { availableParallelism } from 'node:os';
import { GraderError } from './error.js';
import { withJdk } from './java/jdk.js';
import { judge } from './judge.js';
import { LIMITS } from './limits.js';
import { readOptions, type GradeOptions } from './options.js';
import { mapInParallel } from './process/parallel.js';
import { prepareProgram } from './program.js';
import { summarize, type ClassReport } from './report.js';
import { readRoster } from './roster.js';
import { crossTests } from './scoring/cross.js';
import { JUnit } from './scoring/java/junit.js';
import { measureSuite } from './scoring/measure.js';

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
