import type { ClassReport, SubmissionReport } from '@x/atm-grader';
import { counts } from '@x/atm/contract';
import { colors, inert, print, printTable } from '../../output.js';
import { describeSandbox, publicMembersOf } from './wording.js';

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

const ALWAYS_SHOWN = ['Mark', 'Points', 'Core', 'Edge'];
const NUMBERS: Record<string, (report: SubmissionReport) => string | undefined> = {
  Mark: ({ mark }) => mark?.toFixed(2),
  Points: ({ points }) => points?.toString(),
  Code: ({ codeMark }) => codeMark?.toFixed(2),
  Tests: ({ testsMark }) => testsMark?.toFixed(2),
  Core: (report) => fraction(report, 'core'),
  Edge: (report) => fraction(report, 'edge'),
  Caught: ({ tests }) => (tests && !tests.error ? `${tests.caught}/${tests.total}` : undefined),
  Unfair: (report) => countTests(report, 'unfair'),
  Wrong: (report) => countTests(report, 'wrong'),
};

function fraction(report: SubmissionReport, tier: 'core' | 'edge'): string | undefined {
  const { passed, total } = report[tier];
  return report.verdict === 'not-judged' ? undefined : `${passed}/${total}`;
}

function countTests({ tests }: SubmissionReport, status: string): string | undefined {
  if (!tests || tests.error) return undefined;
  return String(tests.tests.filter((test) => test.status === status).length);
}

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
  layout,
  assignment,
}: ClassReport): void {
  const students = submissions.length === 1 ? '1 student' : `${submissions.length} students`;
  print(`${LAYOUTS[layout]}: ${students}${assignment ? '' : ', by the usual assignment'}\n`);
  const columns = Object.entries(NUMBERS).filter(
    ([heading, cellOf]) => ALWAYS_SHOWN.includes(heading) || submissions.some(cellOf),
  );
  printTable(
    ['Submission', 'Verdict', ...columns.map(([heading]) => heading), 'Remarks'],
    submissions.map((submission) => [
      oneLine(submission.name),
      VERDICTS[submission.verdict](submission.verdict.replace('-', ' ')),
      ...columns.map(([, cellOf]) => cellOf(submission) ?? '-'),
      [submission.late && 'late', remark(submission)].filter(Boolean).join('; '),
    ]),
    ['left', 'left', ...columns.map(() => 'right' as const)],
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
  printAdjustments(submissions);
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
  print(colors.dim(describeSandbox(submissions)));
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

function printAdjustments(submissions: SubmissionReport[]): void {
  for (const { name, adjustment } of submissions) {
    if (!adjustment) continue;
    const { points = 0, comment } = adjustment;
    const change = points !== 0 && `adjusted by ${points > 0 ? '+' : ''}${points}`;
    print(oneLine(`${name}: ${[change, comment].filter(Boolean).join(': ') || 'adjusted by 0'}`));
  }
}

function remark(report: SubmissionReport): string {
  const { error, rules, strict, tests } = report;
  if (error) {
    const text = oneLine(
      error.place
        ? `${error.code === 'needs-trust' ? 'needs --trust' : 'does not compile'}: ${error.place}`
        : error.message,
    );
    return text.length > REMARK_WIDTH ? `${text.slice(0, REMARK_WIDTH - 1)}…` : text;
  }
  const [first, ...more] = rules.filter((rule) => rule.status === 'failed' && counts(rule, strict));
  const extras = publicMembersOf(report).length;
  return [
    first && oneLine(first.id) + (more.length > 0 ? ` and ${more.length} more` : ''),
    extras > 0 && `${extras} extra public ${extras === 1 ? 'member' : 'members'}`,
    tests?.error && (tests.error.code === 'no-tests' ? 'no tests to score' : 'tests not scored'),
  ]
    .filter(Boolean)
    .join('; ');
}
