import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatCheck } from '../../src/handout/checker-output.js';
import { formatGradescope, parseReport } from '../../src/index.js';

const rule = (id, status, more) => ({
  id,
  status,
  tier: 'core',
  layer: 'card',
  description: `The rule ${id}.`,
  ...more,
});
const score = { passed: 1, total: 3 };
const REPORT = parseReport({
  version: 2,
  name: 'Student',
  verdict: 'failed',
  mark: 0.75,
  points: 15,
  maxPoints: 20,
  core: score,
  edge: score,
  strict: false,
  assignment: { version: 1, testShare: 0.5, extraPublic: 0.1 },
  extraFields: ['Account.balance'],
  deductions: [{ rule: 'card.pin-check.wrong', harm: 'access', cost: 0.25, operations: [] }],
  rules: [
    rule('card.link', 'passed'),
    rule('card.pin-check.wrong', 'failed', { method: 'card.pin-check', harm: 'access' }),
    rule('atm.login.wrong', 'inherited', { cause: 'card.pin-check.wrong' }),
    rule('atm.deposit', 'skipped', { cause: 'card.pin-check.wrong' }),
    rule('card.deposit.nan', 'failed', { tier: 'edge', method: 'card.deposit', harm: 'edge' }),
    rule('card.init', 'not-applicable'),
  ],
});
const results = (report, options) => JSON.parse(formatGradescope(report, options));

test('only a rule that held is listed as passed, and one that is inherited names its cause', () => {
  const { score, output, tests } = results(REPORT);
  expect(score).toBe(15);
  expect(output).toMatch(/^Mark: 0.75 \(15 of 20[^]*Passed 1 of the 4 rules/);
  expect(tests.map(({ name, status }) => `${status} ${name}`)).toEqual([
    'passed card.link',
    'failed card.pin-check.wrong',
    'failed atm.login.wrong (broken only by card.pin-check.wrong, at no further cost)',
    'failed atm.deposit (not judged)',
    'failed card.deposit.nan (not scored)',
  ]);
});

test("the starter's checker says the same, and what it leaves to the teacher", () => {
  const text = formatCheck(REPORT, 'en');
  expect(text).toContain(
    '✕ card.pin-check.wrong\n  CreditCard.isPinValid lets the wrong person in',
  );
  expect(text).toContain('at no further cost: atm.login.wrong\n');
  expect(text).toContain('until this is mended: atm.deposit\n');
  expect(text).toContain('(−10%): Account.balance');
  expect(text).toMatch(/tests earn 50%[^]*FAILED: 1 of 4 rules kept, mark for the code 75%$/);
});

test.each(['hidden', 'after_due_date', 'after_published'])(
  'with the visibility %s, the mark is only among the tests',
  (visibility) => {
    const { output, tests, ...rest } = results(REPORT, { visibility });
    expect(rest).toMatchObject({ score: 15, visibility });
    expect(output).not.toMatch(/\d|card|Account/);
    expect(tests[0]).toEqual({ name: 'Mark', status: 'failed', output: results(REPORT).output });
    const waiting = tests.filter((test) => test.visibility === 'after_published');
    expect(waiting).toHaveLength(visibility === 'hidden' ? 1 : 0);
  },
);

test('another scale of points holds for the adjustment too', () => {
  const adjusted = { ...REPORT, mark: 0.8, adjustment: { points: 1, earned: 15, comment: '' } };
  const { score, output } = results(adjusted, { points: 100 });
  expect(score).toBe(80);
  expect(output).toMatch(/−25 .*\n *\+5 /);
});

test('where there is no mark, the 0 is called no grade, with the cause', () => {
  const error = { code: 'needs-trust', message: 'it opens a file' };
  const unjudged = { ...REPORT, verdict: 'not-judged', mark: undefined, error };
  expect(results(unjudged, { visibility: 'hidden' })).toMatchObject({
    score: 0,
    output: expect.stringMatching(/0 is no grade[^]*it opens a file/),
  });
  const stored = JSON.parse(readFileSync(new URL('../fixtures/class-v1.json', import.meta.url)));
  expect(results(stored.submissions[0])).toMatchObject({
    score: 0,
    output: expect.stringContaining('no grade'),
  });
});
