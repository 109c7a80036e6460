import type { TestResult } from '../judge/suite-report.js';

/** How one run of one test ended. */
export interface Outcome {
  /**
   * `failed` is a failed assertion, or an expected exception that did not come; `crashed` is any
   * other bad end. `outside` and `broken` are code that does not fit the interfaces, or compile.
   */
  status: 'passed' | 'failed' | 'crashed' | 'skipped' | 'outside' | 'broken';
  reason?: string;
  reasonCode?: TestResult['reasonCode'];
  /** The particular exception that the test asked for, and was given for a refusal. It is empty if it has no name. */
  exception?: string | null;
}

/** Whether the test ran, and went wrong. */
export function isFailure({ status }: Outcome): boolean {
  return status === 'failed' || status === 'crashed';
}

/** What stands between the name of a suite or test and that of a test in it. */
export const NAME_JOINT = ' › ';

/** Whether a test lies inside another. */
export function isSubtest(test: string, of: string): boolean {
  return test.startsWith(of + NAME_JOINT);
}
