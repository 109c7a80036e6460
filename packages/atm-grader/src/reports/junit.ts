import { createRequire } from 'node:module';
import { counts, formatResult, type RuleResult } from '@x/atm/contract';
import { refuseSurplus } from '../judge/arguments.js';
import { asClass } from '../judge/parse-report.js';
import type { Report, SubmissionReport } from '../judge/report.js';
import { formatMark } from './marks.js';
import { printable, remarks } from './wording.js';

type CaseElement = 'failure' | 'error' | 'skipped' | undefined;

// Readers of the format want a time. A report holds none, so that it is the same on every run.
const TIME = 0;

// The library leaves what looks like an entity as it is, so `&lt;` in a name would read as `<`.
const literal = (text: string) => printable(text).replaceAll('&', '&amp;');

/** JUnit XML: a suite for each submission, a case for each rule. It is red exactly where the verdict is. */
export function formatJUnit(report: Report): string {
  refuseSurplus('formatJUnit', 1, arguments.length);
  // Loaded here, because it takes a tenth as long to load as a module takes to check.
  const { create } = createRequire(import.meta.url)('xmlbuilder2') as typeof import('xmlbuilder2');
  const { submissions, seed } = asClass(report);
  const elements = submissions.map((one) => one.rules.map((rule) => elementOf(rule, one)));
  const root = create({ version: '1.0', encoding: 'UTF-8' }).ele('testsuites', {
    name: 'ATM contract',
    ...tally(elements.flat()),
  });
  submissions.forEach((submission, row) => {
    const name = literal(submission.name);
    // The schema has this count on a suite, and not on the root.
    const skipped = elements[row]!.filter((element) => element === 'skipped').length;
    const suite = root.ele('testsuite', { name, ...tally(elements[row]!), skipped });
    const { tests, contractVersion, mark, points, codeMark, testsMark, studentId, late } =
      submission;
    const properties = suite.ele('properties');
    const score = tests && { 'faults.caught': tests.caught, 'faults.total': tests.total };
    for (const [name, value] of Object.entries({
      seed,
      contractVersion,
      mark,
      points,
      codeMark,
      testsMark,
      adjustment: submission.adjustment?.points,
      studentId,
      late,
      walls: submission.walls.join(' '),
      ...score,
    })) {
      if (value !== undefined) properties.ele('property', { name, value: literal(String(value)) });
    }
    submission.rules.forEach((rule, column) => {
      const testCase = suite.ele('testcase', {
        classname: name,
        name: literal(rule.id),
        time: TIME,
      });
      const element = elements[row]![column];
      if (!element) return;
      // CI shows only the findings, so those that the error caused carry it.
      const isCaused = element === 'error' || (element === 'failure' && rule.kind === 'create');
      const error = isCaused ? submission.error : undefined;
      const message = literal(error?.message.split('\n')[0] ?? rule.reason ?? rule.description);
      const text = [error?.message, formatResult(rule)].filter(Boolean).join('\n\n');
      testCase.ele(element, { message, type: error?.code ?? rule.tier }).txt(literal(text));
    });
    const said = [formatMark(submission), ...remarks(submission)].filter(Boolean).join('\n');
    if (said) suite.ele('system-out').txt(literal(said));
  });
  return `${root.end({ prettyPrint: true })}\n`;
}

function elementOf(rule: RuleResult, submission: SubmissionReport): CaseElement {
  const isFirst = rule === submission.rules[0];
  // The rules may all have held, if it was the student's tests that could not be run.
  if (submission.verdict === 'not-judged' && isFirst) return 'error';
  if (rule.status === 'passed') return undefined;
  if (!counts(rule, submission.strict)) return 'skipped';
  if (rule.status === 'failed') return 'failure';
  // CI takes a skip for a pass, so a skip needs a failure beside it.
  const isExplained = submission.rules.some(
    (other) => other.status === 'failed' && counts(other, submission.strict),
  );
  return isExplained ? 'skipped' : 'error';
}

function tally(elements: CaseElement[]) {
  const count = (kind: CaseElement) => elements.filter((element) => element === kind).length;
  return {
    tests: elements.length,
    failures: count('failure'),
    errors: count('error'),
    time: TIME,
  };
}
