import { refuseSurplus } from './judge/arguments.js';
import { checkTarget, judgeTarget, type Target } from './judge/check-one.js';
import { readOptions, type CheckOptions } from './judge/options.js';
import type { SubmissionReport } from './judge/report.js';
import { withTools } from './tools.js';

/**
 * Runs the contract, and the assignment's own tests, on one implementation in a child process.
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
  return withTools(settings, ({ jdk, teacherTests }) =>
    judgeTarget(target, jdk, settings, teacherTests),
  );
}
