import { readFileSync } from 'node:fs';
import { RULES } from '@x/atm/contract';
import { CHOICES } from '@x/atm/mutants';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatFeedback } from '../src/index.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
const STORED = fixture('class-v1.json');
const SUITE = fixture('suite-v1.json');
const [PASSED, FAILED, NOT_JUDGED] = STORED.submissions;
const SEED = 3141592653;

const bodyOf = (html) => html.slice(html.indexOf('<body>'));
const textOf = (html) =>
  bodyOf(html)
    .replace(/<[^>]*>/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, ' ');

/** A report out of 20 points, in which the first rules have failed at these costs. */
function costing(...costs) {
  const mark = 1 - costs.reduce((sum, cost) => sum + cost);
  const counterexample = { code: 'new Account();', expected: '0', actual: '100' };
  return {
    ...FAILED,
    seed: SEED,
    mark,
    points: Math.round(2000 * mark) / 100,
    maxPoints: 20,
    rules: RULES.map((rule, row) =>
      row < costs.length
        ? { ...rule, status: 'failed', counterexample }
        : { ...rule, status: 'passed' },
    ),
    deductions: costs.map((cost, row) => ({
      rule: RULES[row].id,
      harm: 'money',
      cost,
      operations: ['account.balance'],
    })),
  };
}

/** A report with this text in every place that a student, or their code, can write to. */
function saying(text) {
  const report = costing(0.1, 0.1);
  const counterexample = { code: text, expected: '0', actual: text };
  report.rules[0] = { ...report.rules[0], counterexample };
  report.rules[1] = { ...report.rules[1], counterexample: undefined, message: text };
  const tests = [{ name: 'one', status: 'wrong', assumes: [], reason: text }];
  return {
    ...report,
    name: text,
    error: { code: 'compile-error', message: text },
    tests: { ...SUITE, tests },
  };
}

test('the page gives the points, and what each fault cost, in either language', () => {
  const report = { ...costing(0.125, 0.05), studentId: '1234567', late: true };
  const english = textOf(formatFeedback(report));
  expect(english).toContain('1234567 handed in late Your mark 16.5 / 20 (82.5%)');
  expect(english).toContain(
    `${RULES[0].description} Account.accountStatus : makes or loses money −2.5`,
  );
  expect(english).toContain('new Account(); Expected 0 Your code gave 100');
  const polish = textOf(formatFeedback(report, { language: 'pl' }));
  expect(polish).toContain('Twój wynik 16,5 / 20 (82,5%)');
  expect(polish).toContain('tworzy lub gubi pieniądze −2,5');
  expect(polish).not.toMatch(/\b(the|is|of|and)\b/i);
});

test('the costs on the page add up to the points on the page', () => {
  const anyCosts = fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 1, maxLength: 10 });
  fc.assert(
    fc.property(anyCosts, (costs) => {
      const report = costing(...costs.map((cost) => cost / 10_000));
      const shown = [...formatFeedback(report).matchAll(/>−([\d.]+)</g)].map(([, cost]) => +cost);
      expect(shown).toHaveLength(costs.length);
      shown.forEach((cost, row) => expect(Math.abs(cost - costs[row] / 500)).toBeLessThan(0.011));
      expect(shown.reduce((left, cost) => left - cost, 20)).toBeCloseTo(report.points, 6);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('stored reports without a mark open, and say why work was not judged', () => {
  expect(textOf(formatFeedback(PASSED))).toMatch(
    /passes every rule that counts.*Worth mending too/,
  );
  expect(textOf(formatFeedback(FAILED))).toMatch(/does not pass.*Account\.reset\(\)/);
  expect(formatFeedback(FAILED)).not.toContain('Your mark');
  expect(textOf(formatFeedback(NOT_JUDGED, { language: 'pl' }))).toContain(
    'Kod się nie kompiluje.',
  );
});

test("work that is not the student's own gets that reason, and no list of faults", () => {
  const error = { code: 'not-own-work', message: 'it exports @x/atm' };
  const report = { ...NOT_JUDGED, verdict: 'failed', mark: 0, points: 0, maxPoints: 100, error };
  const text = textOf(formatFeedback(report));
  expect(text).toMatch(/Your mark 0 \/ 100 .*not written by you/);
  expect(text).not.toContain('What went wrong');
});

test("the score of the student's tests comes with what they missed and assumed", () => {
  const faults = [
    { id: 'account-withdraw-adds', method: 'm', description: 'Adds.', status: 'missed' },
  ];
  const tests = [{ name: 'refuses', status: 'unfair', assumes: [CHOICES.login.optional] }];
  const report = { ...PASSED, tests: { ...SUITE, caught: 7, total: 8, faults, tests } };
  expect(textOf(formatFeedback(report))).toMatch(/7 of 8.*Adds\..*assumes that no login is needed/);
  expect(textOf(formatFeedback(report, { language: 'pl' }))).toMatch(
    /7 z 8.*Wypłata dodaje swoją kwotę.*Zakłada, że logowanie nie jest potrzebne/,
  );
});

test("the page has no seed, no note for the teacher, and no message of the grader's own", () => {
  const html = formatFeedback({
    ...costing(0.1),
    notes: ['This may be the same student as Nowak_Anna.'],
    error: { code: 'grader-failed', message: 'Nowak_Anna filled the disk' },
    tests: { ...SUITE, seed: SEED, notes: ['Nowak_Anna'] },
  });
  expect(html).not.toMatch(new RegExp(`Nowak|${SEED}`));
  expect(html).toContain('no fault of yours');
});

test.each([
  ['/home/secret/class/atm.js:3:7', '…/atm.js:3:7'],
  [
    "Cannot find '/home/secret/My classes/a.js' from /tmp/secret/b.js",
    "Cannot find '…/a.js' from …/b.js",
  ],
  ['at f (file:///home/secret/a%20b/atm.js:1)', 'at f (…/atm.js:1)'],
  ['file:///C:/Users/secret/atm.js', '…/atm.js'],
  ["/Users/secret O'Neil/Żółć (2)/atm.js", '…/atm.js'],
  [String.raw`C:\Users\secret one\Atm.java:3: error`, '…/Atm.java:3: error'],
  [String.raw`"C:\\Users\\secret\\Atm.java"`, '"…/Atm.java"'],
  [String.raw`\\secret\share\Atm.java`, '…/Atm.java'],
  ['src/main/Atm.java:3 ../lib/a/b.js a / b / c (a)/2/3 // x/y /* z */ @x/atm/contract'],
])('the page shows %s without the folders of the machine', (message, shown = message) => {
  const text = textOf(formatFeedback(saying(message)));
  expect(text).not.toContain('secret');
  expect(text.split(shown)).toHaveLength(7);
});

test("a student's text stays text", () => {
  const anyText = fc.string({
    unit: fc.constantFrom(...'Żł"\'<>& ', '&lt;', '<b>', '</pre>', '<!--'),
  });
  const tagsOf = (text) => {
    const report = { ...saying(text), studentId: `id${text}`, extraMethods: [text] };
    report.tests.tests[0].name = text;
    return formatFeedback(report).match(/<[^>]*>/g);
  };
  fc.assert(
    fc.property(anyText, (text) => void expect(tagsOf(text)).toEqual(tagsOf('plain'))),
    { seed: 1, numRuns: 30 },
  );
});

test('a class, an unknown language and an unknown option are refused', () => {
  expect(() => formatFeedback(STORED)).toThrow('one submission, not a class');
  expect(() => formatFeedback(PASSED, { language: 'de' })).toThrow('language');
  expect(() => formatFeedback(PASSED, { lang: 'pl' })).toThrow('lang');
});
