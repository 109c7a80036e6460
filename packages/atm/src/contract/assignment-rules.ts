import type { Assignment } from '../assignment/assignment.js';
import { isOff, matchesRule } from '../assignment/patterns.js';
import { type Problem, unknownName } from '../assignment/problem.js';
import { readAssignment } from '../assignment/read.js';
import { type Terms, termsOf } from '../assignment/terms.js';
import { checkKeys, checkNoMore } from '../options.js';
import { assess } from './mark.js';
import { notJudged } from './reasons.js';
import type { ContractReport, Rule, RuleResult } from './report.js';
import { listRules, publicRule } from './rules/all.js';

/** How one of the teacher's own tests ended on an implementation. */
export interface TestRuleResult {
  name: string;
  /** `skipped`: it could not be run, which costs as a failure does. `not-applicable` costs nothing. */
  status: Exclude<RuleResult['status'], 'inherited'>;
  /** Why it did not pass. */
  message?: string;
}

const TEST_PREFIX = 'test.';

const testRule = (name: string): Rule => ({
  id: TEST_PREFIX + name,
  tier: 'core',
  layer: 'atm',
  description: `The teacher's test "${name}" must pass.`,
  test: name,
});

const rulesWith = (assignment?: Assignment, tests: readonly string[] = []): Rule[] => [
  ...listRules(termsOf(assignment)).map(publicRule),
  ...tests.map(testRule),
];

/** The first pattern that names no rule. Those for tests wait until the tests' names are known. */
function unknownRule(assignment: Assignment, tests?: readonly string[]): Problem | undefined {
  const ids = rulesWith(assignment, tests).map(({ id }) => id);
  const patterns = [
    ...(assignment.off ?? []).map((pattern, index) => ({ pattern, path: ['off', index] })),
    ...Object.keys(assignment.weights ?? {}).map((pattern) => ({
      pattern,
      path: ['weights', pattern],
    })),
  ];
  const unknown = patterns.find(
    ({ pattern }) =>
      (tests ?? !pattern.startsWith(TEST_PREFIX)) && !ids.some((id) => matchesRule(pattern, id)),
  );
  if (!unknown) return undefined;
  const { path, pattern } = unknown;
  // A word such as "transfer" is meant for all the rules that have it.
  const isWord = ids.some((id) => id.split('.').includes(pattern));
  return { path, cause: unknownName('rule', pattern, isWord ? [`*${pattern}*`] : ids) };
}

/**
 * A checked copy of an assignment, given as JSON text or as an object. `name`, such as the file's,
 * opens each message.
 * @throws AtmError `invalid-argument`, with the place, the cause and the nearest known name
 */
export function parseAssignment(
  input: unknown,
  options: { name?: string } = {},
  ...surplus: never[]
): Assignment {
  checkNoMore('parseAssignment', surplus);
  checkKeys('parseAssignment', options, { name: true });
  return readAssignment(input, { name: options.name, check: unknownRule });
}

/**
 * What an assignment demands, with the defaults filled in.
 * @throws AtmError `invalid-argument` for a bad assignment
 */
export function checkedTermsOf(assignment?: Assignment, ...surplus: never[]): Terms {
  checkNoMore('termsOf', surplus);
  return termsOf(assignment && readAssignment(assignment));
}

/**
 * The rules of a report under an assignment, in order and worded for it. Given the names of the
 * teacher's tests, it lists those too.
 * @throws AtmError `invalid-argument` for a bad assignment, or one that names an unknown test
 */
export function rulesOf(
  assignment?: Assignment,
  tests?: readonly string[],
  ...surplus: never[]
): Rule[] {
  checkNoMore('rulesOf', surplus);
  const check = (given: Assignment) => unknownRule(given, tests);
  return rulesWith(assignment && readAssignment(assignment, { check }), tests);
}

/** The report with the teacher's tests as core rules, and its verdict and mark worked out anew. */
export function withTests<Report extends ContractReport>(
  report: Report,
  tests: readonly TestRuleResult[],
  ...surplus: never[]
): Report {
  checkNoMore('withTests', surplus);
  const terms = termsOf(report.assignment);
  const results = tests.map(({ name, status, message }): RuleResult => {
    const rule = testRule(name);
    if (isOff(terms, rule.id)) return { ...rule, ...notJudged('off') };
    if (status === 'passed') return { ...rule, status };
    const told = message === undefined ? {} : { message };
    if (status === 'failed') return { ...rule, status, harm: 'test', ...told };
    if (status === 'skipped') return { ...rule, ...notJudged('not-run'), ...told };
    return { ...rule, status, reason: message ?? 'It does not apply to this implementation.' };
  });
  const rules = [...report.rules.filter(({ test }) => test === undefined), ...results];
  return { ...report, ...assess(rules, report.strict, terms), rules };
}
