import { createRequire } from 'node:module';
import { formatResult, type RuleResult } from '@x/atm/contract';
import { asClass, type ClassReport, type SubmissionReport } from '../judge/report.js';
import { counts, printable, remarks } from './wording.js';

type Outcome = 'failure' | 'error' | 'skipped' | undefined;

// The library leaves what looks like an entity as it is, so `&lt;` in a name would read as `<`.
const literal = (text: string) => printable(text).replaceAll('&', '&amp;');

/** JUnit XML: a suite for each submission, a case for each rule. It is red exactly where the verdict is. */
export function formatJUnit(report: ClassReport | SubmissionReport): string {
  // Loaded here, because it takes a tenth as long to load as a module takes to check.
  const { create } = createRequire(import.meta.url)('xmlbuilder2') as typeof import('xmlbuilder2');
  const { submissions, seed } = asClass(report);
  const outcomes = submissions.map((one) => one.rules.map((rule) => outcomeOf(rule, one)));
  const root = create({ version: '1.0', encoding: 'UTF-8' }).ele('testsuites', {
    name: 'ATM contract',
    ...tally(outcomes.flat()),
  });
  submissions.forEach((submission, row) => {
    const name = literal(submission.name);
    const suite = root.ele('testsuite', { name, ...tally(outcomes[row]!) });
    const { tests } = submission;
    const properties = suite.ele('properties');
    const score = tests && { 'faults.caught': tests.caught, 'faults.total': tests.total };
    for (const [name, value] of Object.entries({ seed, ...score })) {
      properties.ele('property', { name, value });
    }
    submission.rules.forEach((rule, column) => {
      const testCase = suite.ele('testcase', { classname: name, name: rule.id });
      const outcome = outcomes[row]![column];
      if (!outcome) return;
      const message = literal(rule.reason ?? rule.description);
      testCase.ele(outcome, { message }).txt(literal(formatResult(rule)));
    });
    const said = remarks(submission).join('\n');
    if (said) suite.ele('system-out').txt(literal(said));
  });
  return `${root.end({ prettyPrint: true })}\n`;
}

function outcomeOf(rule: RuleResult, submission: SubmissionReport): Outcome {
  if (rule.status === 'passed') return undefined;
  if (rule.status === 'not-applicable' || !counts(rule, submission)) return 'skipped';
  if (rule.status === 'failed') return 'failure';
  // CI takes a skip for a pass, so a skip needs a failure beside it.
  const isExplained = submission.rules.some(
    (other) => other.status === 'failed' && counts(other, submission),
  );
  return isExplained ? 'skipped' : 'error';
}

function tally(outcomes: Outcome[]): Record<string, number> {
  const count = (kind: Outcome) => outcomes.filter((outcome) => outcome === kind).length;
  return {
    tests: outcomes.length,
    failures: count('failure'),
    errors: count('error'),
    skipped: count('skipped'),
  };
}
