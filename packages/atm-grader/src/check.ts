import { termsOf } from '@x/atm/contract';
import { refuseSurplus } from './judge/arguments.js';
import { checkTarget, judgeTarget, type Target } from './judge/check-one.js';
import { withSuite } from './judge/mark.js';
import { readOptions, type CheckOptions } from './judge/options.js';
import type { SubmissionReport } from './judge/report.js';
import { GraderError } from './process/error.js';
import { withScratch } from './process/scratch.js';
import { measureSuite } from './suites/measure.js';
import { withTools } from './tools.js';

/**
 * Runs the contract, and the assignment's own tests, on one implementation in a child process.
 * Where the assignment has a `testShare`, it scores the student's tests too, and joins the marks.
 * A submission that cannot be run gets the verdict `not-judged`. A bad argument or assignment,
 * a missing JDK and an error of the grader's own are thrown.
 */
export async function checkSubmission(
  target: Target,
  options: CheckOptions = {},
): Promise<SubmissionReport> {
  refuseSurplus('checkSubmission', 2, arguments.length);
  const settings = readOptions(options);
  await checkTarget(target);
  const testsCount = termsOf(settings.assignment).testShare > 0;
  if (testsCount && typeof target !== 'string') {
    throw new GraderError(
      'invalid-argument',
      "the assignment counts the student's tests, and a command has none to score. Set its testShare to 0.",
    );
  }
  return withTools(settings, async ({ jdk, junit, teacherTests }) => {
    const report = await judgeTarget(target, jdk, settings, teacherTests);
    if (!testsCount || typeof target !== 'string') return report;
    const submission = { name: report.name, path: target };
    const measured = await withScratch((folder) =>
      measureSuite(submission, junit, settings, folder),
    );
    return withSuite(report, measured.report);
  });
}
