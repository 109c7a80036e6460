import type { ClassReport, Score, SubmissionReport, SuiteReport } from '@x/atm-grader';
import { colors, inert, print, printTable } from '../../output.js';

const COMMONEST_SHOWN = 5;
const REMARK_WIDTH = 56;
const VERDICTS = { passed: colors.green, failed: colors.red, 'not-judged': colors.yellow };

/** Users' text, fit for one line of a table. */
export function oneLine(text: string): string {
  return inert(text).replace(/\s+/g, ' ');
}

/** Prints a row for each submission, the commonest faults, and the totals. */
export function printClass({ submissions, faults, ignored, seed }: ClassReport): void {
  const fraction = ({ passed, total }: Score) => `${passed}/${total}`;
  const testColumns = submissions.some(({ tests }) => tests) ? ['Caught', 'Unfair', 'Wrong'] : [];
  printTable(
    ['Submission', 'Verdict', 'Core', 'Edge', ...testColumns, 'Remarks'],
    submissions.map((submission) => [
      oneLine(submission.name),
      VERDICTS[submission.verdict](submission.verdict.replace('-', ' ')),
      ...[submission.core, submission.edge].map((score) =>
        submission.verdict === 'not-judged' ? '-' : fraction(score),
      ),
      ...(submission.tests ? testCells(submission.tests) : []),
      remark(submission),
    ]),
    ['left', 'left', 'right', 'right', ...testColumns.map(() => 'right' as const)],
  );

  if (faults.length > 0) {
    print();
    printTable(
      ['Broken by', 'Commonest faults', 'Tier'],
      faults.slice(0, COMMONEST_SHOWN).map(({ count, id, tier }) => [String(count), id, tier]),
      ['right'],
    );
  }
  print();
  if (ignored.length > 0) print(`Not submissions: ${oneLine(ignored.join(', '))}`);
  const totals = Object.keys(VERDICTS).map(
    (verdict) =>
      `${submissions.filter((one) => one.verdict === verdict).length} ${verdict.replace('-', ' ')}`,
  );
  print(`${totals.join(', ')} (seed ${seed})`);
}

function testCells({ error, caught, total, tests }: SuiteReport): string[] {
  if (error) return ['-', '-', '-'];
  const count = (status: string) => String(tests.filter((test) => test.status === status).length);
  return [`${caught}/${total}`, count('unfair'), count('wrong')];
}

function remark({ error, rules, strict, extraMethods, tests }: SubmissionReport): string {
  if (error) {
    const place = /([^/\n]+\.java:\d+): error/.exec(error.message)?.[1];
    const text = oneLine(place ? `does not compile: ${place}` : error.message);
    return text.length > REMARK_WIDTH ? `${text.slice(0, REMARK_WIDTH - 1)}…` : text;
  }
  const [first, ...more] = rules.filter(
    ({ status, tier }) => status === 'failed' && (strict || tier === 'core'),
  );
  const extras = extraMethods.length;
  return [
    first && first.id + (more.length > 0 ? ` and ${more.length} more` : ''),
    extras > 0 && `${extras} extra public ${extras === 1 ? 'method' : 'methods'}`,
    tests?.error && (tests.error.code === 'no-tests' ? 'no tests to score' : 'tests not scored'),
  ]
    .filter(Boolean)
    .join('; ');
}
