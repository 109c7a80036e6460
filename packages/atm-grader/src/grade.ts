import { availableParallelism } from 'node:os';
import { withJdk } from './java/jdk.js';
import { judge } from './judge.js';
import { LIMITS } from './limits.js';
import { readOptions, type GradeOptions } from './options.js';
import { mapInParallel } from './process/parallel.js';
import { prepareProgram } from './program.js';
import { summarize, type ClassReport } from './report.js';
import { readRoster } from './roster.js';

/** Judges each subfolder, zip and module in a folder, several at a time. No submission can stop the rest. */
export async function gradeClass(folder: string, options: GradeOptions = {}): Promise<ClassReport> {
  const {
    jobs = Math.min(availableParallelism(), LIMITS.jobs),
    onProgress,
    ...settings
  } = readOptions(options);
  const { submissions, ignored } = await readRoster(folder);
  let done = 0;
  const reports = await withJdk((jdk) =>
    mapInParallel(submissions, jobs, async ({ name, path }) => {
      const report = await judge(name, (scratch) => prepareProgram(path, jdk, scratch), settings);
      onProgress?.({ done: ++done, total: submissions.length, report });
      return report;
    }),
  );
  return summarize(reports, ignored);
}
