import type { CrossRun, SubmissionReport } from '@x/atm-grader';
import { colors, print, printTable } from '../../output.js';
import { oneLine } from './print-class.js';

/** Prints tests × implementations. Columns go by the numbers of the rows, to stay narrow. */
export function printCross(submissions: SubmissionReport[], cross: CrossRun[]): void {
  const rows = submissions.map(({ name }, index) => {
    const runs = cross.filter(({ tests }) => tests === name);
    const on = (other: SubmissionReport) => runs.find((run) => run.implementation === other.name);
    return [String(index + 1), oneLine(name), ...submissions.map((other) => cell(on(other)))];
  });
  print();
  printTable(
    ['', 'Tests of ↓, run on →', ...submissions.map((_, index) => String(index + 1))],
    rows,
    ['right', 'left', ...submissions.map(() => 'right' as const)],
  );
  print(colors.dim('✓ all pass   3 tests fail   (3) fail, all of them unfair   - cannot be run'));
}

function cell(run: CrossRun | undefined): string {
  if (!run) return colors.dim('-');
  const { length } = run.failures;
  if (length === 0) return colors.green('✓');
  return run.failures.some(({ fair }) => fair) ? colors.red(length) : colors.yellow(`(${length})`);
}
