import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasJava } from '../../../scripts/tools.js';
import { checkSubmission, formatCsv, formatFeedback, formatHtml } from '../src/index.js';
import { formatJUnit, formatMark, gradeClass, parseReport } from '../src/index.js';
import { withAdjustment, withSuite } from '../src/judge/mark.js';
import { EXAMPLES, javaProject, members } from './projects.js';
import { folderWith } from './scratch.js';
import { costing, fixture, NOT_JUDGED, textOf } from './stored.js';

const SUITE = parseReport(fixture('suite-v1.json'));
const share = (most) => fc.integer({ min: 0, max: most }).map((parts) => parts / 10_000);
const tested = (report, testShare, suite) =>
  withSuite({ ...report, assignment: { version: 1, testShare } }, { ...SUITE, ...suite });

test('the grade is the formula, and the lines of every ledger add up to it', () => {
  const anyAdjustment = fc.integer({ min: -2500, max: 2500 }).map((cents) => cents / 100);
  fc.assert(
    fc.property(
      fc.array(share(1999), { maxLength: 5 }),
      share(10_000),
      share(10_000),
      anyAdjustment,
      (costs, testShare, testsMark, points) => {
        const code = costing(...costs);
        const report = withAdjustment(tested(code, testShare, { mark: testsMark }), {
          points,
          comment: '',
        });
        const exact = 20 * (code.mark * (1 - testShare) + testsMark * testShare) + points;
        expect(Math.abs(report.points - Math.min(20, Math.max(0, exact)))).toBeLessThan(0.00501);
        expect(report.mark * 20).toBeCloseTo(report.points, 5);

        const [page] = textOf(formatFeedback(report)).split(
          /What went wrong|Rules that you passed/,
        );
        for (const text of [formatMark(report), page]) {
          const lines = [...text.matchAll(/ ([−+][\d.]+) /g)].map(
            ([, line]) => +line.replace('−', '-'),
          );
          expect(lines.reduce((left, line) => left + line, 20)).toBeCloseTo(report.points, 6);
          costs.forEach((cost, row) =>
            expect(Math.abs(lines[row] + 20 * cost * (1 - testShare))).toBeLessThan(0.011),
          );
        }
      },
    ),
    { numRuns: 40 },
  );
});

test('tests that have no share leave the mark as it was', () => {
  const report = tested(costing(0.2), 0, { mark: 0 });
  expect([report.mark, report.points, report.codeMark]).toEqual([0.8, 16, undefined]);
});

test.each(['needs-trust', 'needs-library', 'needs-newer-jdk', 'limit-exceeded', 'start-failed'])(
  'tests that could not be run for %s give no mark, and not a low one',
  (code) => {
    const report = tested(costing(), 0.5, { mark: 0, error: { code, message: 'why' } });
    expect(report).toMatchObject({ verdict: 'not-judged', passed: false, error: { code } });
    expect([report.mark, report.points]).toEqual([undefined, undefined]);
    expect(formatJUnit(report)).toContain('errors="1"');
  },
);

test('the comment and the final grade stand in every report', () => {
  const given = { points: -2.5, comment: 'Two days late' };
  const report = withAdjustment(tested(costing(0.2), 0.5, { mark: 0.6 }), given);
  expect(report).toMatchObject({ codeMark: 0.8, testsMark: 0.6, mark: 0.575, points: 11.5 });
  expect(formatCsv(report)).toMatch(/,0\.575,11\.5,.*,0\.8,0\.6,-2\.5,Two days late,/);
  expect(textOf(formatFeedback(report))).toMatch(
    /Your mark 11.5 \/ 20 .*code earned 80%, and your tests 60%.*Two days late/,
  );
  for (const format of [formatHtml, formatJUnit, formatMark]) {
    expect(format(report)).toMatch(/11\.5 of 20 points[^]*−2\.5[^]*Two days late/);
  }
});

test('work that was not judged gets the points that the teacher gives, and none for a comment', () => {
  const marked = withAdjustment(NOT_JUDGED, { points: 60, comment: 'Read it' });
  expect(marked).toMatchObject({ verdict: 'not-judged', mark: 0.6, points: 60 });
  expect(textOf(formatFeedback(marked))).toMatch(/Your mark 60 .*adjustment \+60/);
  const blank = withAdjustment(NOT_JUDGED, { comment: 'Send it again' });
  expect(blank.points).toBeUndefined();
  expect(textOf(formatFeedback(blank))).toContain('Send it again');
});

test(
  'check and grade join the same marks, and no tests earn nothing',
  { tags: 'long' },
  async () => {
    const code = { 'index.js': readFileSync(join(EXAMPLES, 'faulty.js')) };
    const folder = folderWith({
      'anna/index.js': code['index.js'],
      'anna/atm.test.js': `import assert from 'node:assert'; import test from 'node:test'; import { Account } from '@x/atm';
      test('adds', () => assert.equal(new Account().depositFunds(5), 5));`,
      'jan/index.js': code['index.js'],
    });
    const options = { assignment: { version: 1, testShare: 0.25 }, timeout: 30 };
    const [anna, jan] = (await gradeClass(folder, options)).submissions;
    expect(jan).toMatchObject({ codeMark: 0.8, testsMark: 0, mark: 0.6, points: 60 });
    expect(anna.testsMark).toBeGreaterThan(0);
    expect(anna.mark).toBeCloseTo(0.6 + anna.testsMark / 4, 6);
    expect(await checkSubmission(join(folder, 'anna'), options)).toEqual(anna);
  },
);

describe.skipIf(!hasJava())('public members', { tags: 'long' }, () => {
  test('cost once, whatever their kind and number', async () => {
    const method = members('Account', 'public void reset() {}');
    const field = members('Atm', 'public int calls;');
    const students = { anna: [], ewa: [field], jan: [method], ola: [method, field] };
    const files = Object.entries(students).map(([name, edits]) =>
      javaProject(`${name}/src`, edits),
    );
    const assignment = { version: 1, extraPublic: 0.1 };
    const report = await gradeClass(folderWith(Object.assign({}, ...files)), {
      assignment,
      timeout: 30,
    });
    expect(report.submissions.map(({ mark }) => mark)).toEqual([1, 0.9, 0.9, 0.9]);
    expect(formatMark(report.submissions[3])).toContain('−10  public members');
  });
});
