import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatCsv, formatFeedback, formatHtml, formatJUnit, formatMark } from '../src/index.js';
import { formatSuite, parseReport } from '../src/index.js';
import { fixture, OLDEST, PASSED } from './stored.js';

const FIXTURES = readdirSync(new URL('fixtures', import.meta.url));
const CLASSES = FIXTURES.filter((name) => name.startsWith('class-'));
const withoutChanged = (key, value) => (['version', 'status'].includes(key) ? undefined : value);

test.each(FIXTURES)(
  '%s opens whole, as text or parsed, and is then of the newest version',
  (name) => {
    const report = parseReport(`\uFEFF${fixture(name)}`);
    expect(report).toMatchObject({ ...JSON.parse(fixture(name), withoutChanged), version: 2 });
    expect(parseReport(JSON.parse(fixture(name)))).toEqual(report);
    expect(parseReport(JSON.stringify(report))).toEqual(report);
  },
);

test.each(CLASSES)('%s has the one shape, and every formatter takes it', (name) => {
  const report = parseReport(fixture(name));
  for (const submission of report.submissions) {
    expect(submission).toMatchObject({
      version: 2,
      contractVersion: report.contractVersion,
      maxPoints: expect.any(Number),
      extraPublicCost: expect.any(Number),
      deductions: expect.any(Array),
      walls: expect.any(Array),
    });
    expect(formatFeedback(submission, { language: 'pl' })).not.toMatch(/undefined|NaN%/);
  }
  for (const format of [formatCsv, formatHtml, formatJUnit]) {
    expect(format(report)).toContain(report.submissions[0].name);
    expect(format(report)).not.toContain('undefined');
  }
});

test('a report from before there were marks gets none', () => {
  expect(OLDEST).toMatchObject({ contractVersion: 1, layout: 'plain' });
  for (const report of OLDEST.submissions) {
    expect([report.mark, report.points, formatMark(report)]).toEqual([undefined, undefined, '']);
  }
});

test('a rule that was skipped as inherited has that status, and no other changes', () => {
  const [before, after] = [JSON.parse, parseReport].map(
    (read) => read(fixture('class-v1-marks.json')).submissions[0].rules,
  );
  const changed = after.filter(({ status }, row) => status !== before[row].status);
  expect(changed).toMatchObject([{ status: 'inherited', reasonCode: 'inherited' }]);
});

test.each([
  ['{ "version": 1', 'invalid-argument', /not a report: .*JSON/],
  [null, 'invalid-argument', /no version/],
  [{ ...PASSED, version: 3 }, 'unsupported-version', /version 3/],
  [{ ...PASSED, version: 0 }, 'invalid-argument', /version/],
  [{ ...OLDEST, submissions: [] }, 'invalid-argument', /submissions: it must not be empty/],
  [
    { ...PASSED, rules: [{ ...PASSED.rules[0], status: 'ok' }] },
    'invalid-argument',
    /rules\.0\.status/,
  ],
])('what is no report is refused (%#)', (stored, code, message) => {
  expect(() => parseReport(stored)).toThrow(message);
  expect(() => parseReport(stored)).toThrow(expect.objectContaining({ code }));
});

test('a formatter refuses a report of another kind', () => {
  expect(() => formatHtml(parseReport(fixture('suite-v1.json')))).toThrow('not a suite of tests');
  expect(() => formatMark(OLDEST)).toThrow('one submission, not a class');
  expect(() => formatSuite(PASSED)).toThrow('not a submission');
});
