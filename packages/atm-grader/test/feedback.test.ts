import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatFeedback, parseReport } from '../src/index.js';
import { costing, FAILED, fixture, NOT_JUDGED, PASSED, textOf } from './stored.js';

const SUITE = parseReport(fixture('suite-v1.json'));
const SEED = 3141592653;

/** A report with this text in every place that a student, or their code, can write to. */
function saying(text) {
  const report = costing(0.1, 0.1);
  const counterexample = { code: text, expected: '0', actual: text };
  report.rules[0] = { ...report.rules[0], counterexample };
  report.rules[1] = { ...report.rules[1], counterexample: undefined, message: text };
  const tests = [{ name: 'one', status: 'wrong', assumes: [], assumptions: [], reason: text }];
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
    `Account.accountStatus makes or loses money Broken rule: ${report.rules[0].description} −2.5`,
  );
  expect(english).toContain('new Account(); Expected 0 Your code gave 100');
  const polish = textOf(formatFeedback(report, { language: 'pl' }));
  expect(polish).toContain('Twój wynik 16,5 / 20 (82,5%)');
  expect(polish).toContain('tworzy lub gubi pieniądze Złamana reguła:');
  expect(polish).not.toMatch(/\b(the|is|of|and)\b/i);
});

test('a fault is headed by what is wrong, in the names that the student wrote', () => {
  const report = {
    ...costing(0.1),
    notation: { language: 'java', classNames: { account: 'Konto' } },
  };
  report.deductions[0].operations.push('account.deposit');
  const html = formatFeedback(report);
  expect(html).toContain('<h3>Konto.AccountStatus makes or loses money</h3>');
  expect(textOf(html)).toContain('It also stops Konto.DepositFunds');
  expect(html).not.toMatch(/accountStatus|depositFunds/);
});

test('an inherited rule stands under its cause, and is never listed as passed', () => {
  const report = costing(0.1);
  const [cause, heir] = report.rules;
  Object.assign(heir, { status: 'inherited', cause: cause.id, description: 'The heir.' });
  const [above, passed] = textOf(formatFeedback(report)).split('Rules that you passed');
  expect(above).toContain('at no further cost (1) The heir.');
  expect(above).toContain(`Rules passed: ${/\d+/.exec(passed)} of`);
  expect(passed).not.toContain('The heir.');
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
  const [report] = parseReport(fixture('class-v1-marks.json')).submissions;
  const { caught, total } = report.tests;
  expect(textOf(formatFeedback(report))).toMatch(new RegExp(`${caught} of ${total}.*assume`));
  expect(textOf(formatFeedback(report, { language: 'pl' }))).toMatch(
    new RegExp(`${caught} z ${total}.*Wypłata dodaje swoją kwotę`),
  );
});

test("the page has no seed, no note for the teacher, and no message of the grader's own", () => {
  const html = formatFeedback({
    ...costing(0.1),
    seed: SEED,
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

test('an unknown language is refused', () => {
  expect(() => formatFeedback(PASSED, { language: 'de' })).toThrow('language');
});
