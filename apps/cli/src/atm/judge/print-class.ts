import type { ClassReport, Score, SubmissionReport, SuiteReport } from '@x/atm-grader';
import { counts } from '@x/atm/contract';
import { colors, inert, print, printTable } from '../../output.js';

const COMMONEST_SHOWN = 5;
const REMARK_WIDTH = 56;
const NOTES_SHOWN = 20;
const IGNORED_SHOWN = 8;
const LAYOUTS = {
  plain: 'A folder, zip or module for each student',
  teams: 'A Teams download',
  'github-classroom': 'A GitHub Classroom download',
  canvas: 'A Canvas download',
  moodle: 'A Moodle download',
  gradescope: 'A Gradescope export',
};
const VERDICTS = { passed: colors.green, failed: colors.red, 'not-judged': colors.yellow };

/** Users' text, fit for one line of a table. */
export function oneLine(text: string): string {
  return inert(text).replace(/\s+/g, ' ');
}

/** Prints a row for each submission, the commonest faults, and the totals. */
export function printClass({
  submissions,
  faults,
  ignored,
  seed,
  layout = 'plain',
  assignment,
}: ClassReport): void {
  const students = submissions.length === 1 ? '1 student' : `${submissions.length} students`;
  print(`${LAYOUTS[layout]}: ${students}${assignment ? '' : ', by the usual assignment'}\n`);
  const fraction = ({ passed, total }: Score) => `${passed}/${total}`;
  const testColumns = submissions.some(({ tests }) => tests) ? ['Caught', 'Unfair', 'Wrong'] : [];
  printTable(
    ['Submission', 'Verdict', 'Mark', 'Points', 'Core', 'Edge', ...testColumns, 'Remarks'],
    submissions.map((submission) => [
      oneLine(submission.name),
      VERDICTS[submission.verdict](submission.verdict.replace('-', ' ')),
      submission.mark?.toFixed(2) ?? '-',
      submission.points?.toString() ?? '-',
      ...[submission.core, submission.edge].map((score) =>
        submission.verdict === 'not-judged' ? '-' : fraction(score),
      ),
      ...(submission.tests ? testCells(submission.tests) : []),
      [submission.late && 'late', remark(submission)].filter(Boolean).join('; '),
    ]),
    [
      'left',
      'left',
      'right',
      'right',
      'right',
      'right',
      ...testColumns.map(() => 'right' as const),
    ],
  );

  if (faults.length > 0) {
    print();
    printTable(
      ['Broken by', 'Commonest faults', 'Tier'],
      faults
        .toSorted((a, b) => a.tier.localeCompare(b.tier))
        .slice(0, COMMONEST_SHOWN)
        .map(({ count, id, tier }) => [String(count), oneLine(id), tier]),
      ['right'],
    );
  }
  print();
  printNotes(submissions);
  const unlisted = ignored.length - IGNORED_SHOWN;
  const more = unlisted > 0 ? ` and ${unlisted} more, which --html and --json list` : '';
  if (ignored.length > 0)
    print(`Not submissions: ${oneLine(ignored.slice(0, IGNORED_SHOWN).join(', '))}${more}`);
  const totals = Object.keys(VERDICTS).map(
    (verdict) =>
      `${submissions.filter((one) => one.verdict === verdict).length} ${verdict.replace('-', ' ')}`,
  );
  print(`${totals.join(', ')} (seed ${seed})`);
}

/** Each note once, with whom it concerns. */
function printNotes(submissions: SubmissionReport[]): void {
  const all = [...new Set(submissions.flatMap(({ notes }) => notes))];
  for (const note of all.slice(0, NOTES_SHOWN)) {
    const names = submissions.filter(({ notes }) => notes.includes(note)).map(({ name }) => name);
    print(oneLine(`${names.length > 3 ? `${names.length} students` : names.join(', ')}: ${note}`));
  }
  if (all.length > NOTES_SHOWN) print(`--html and --json list all ${all.length} notes.`);
}

function testCells({ error, caught, total, tests }: SuiteReport): string[] {
  if (error) return ['-', '-', '-'];
  const count = (status: string) => String(tests.filter((test) => test.status === status).length);
  return [`${caught}/${total}`, count('unfair'), count('wrong')];
}

function remark({ error, rules, strict, extraMethods, tests }: SubmissionReport): string {
  if (error) {
    const text = oneLine(error.place ? `does not compile: ${error.place}` : error.message);
    return text.length > REMARK_WIDTH ? `${text.slice(0, REMARK_WIDTH - 1)}…` : text;
  }
  const [first, ...more] = rules.filter((rule) => rule.status === 'failed' && counts(rule, strict));
  const extras = extraMethods.length;
  return [
    first && oneLine(first.id) + (more.length > 0 ? ` and ${more.length} more` : ''),
    extras > 0 && `${extras} extra public ${extras === 1 ? 'method' : 'methods'}`,
    tests?.error && (tests.error.code === 'no-tests' ? 'no tests to score' : 'tests not scored'),
  ]
    .filter(Boolean)
    .join('; ');
}
