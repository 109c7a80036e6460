import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { create } from 'xmlbuilder2';
import { formatCsv, formatGradescope, formatHtml, formatJUnit } from '../src/index.js';
import { summarize } from '../src/judge/report.js';
import { FAILED, NOT_JUDGED, OLDEST as STORED, PASSED } from './stored.js';

const named = (name) => ({ ...FAILED, name });
const anyName = fc.string({
  unit: fc.constantFrom(...'Żł=+@,;"\'<>&b ', '&lt;', ']]>', '<b>'),
  minLength: 1,
});
const xmlOf = (report) => create(formatJUnit(report)).root().node;

test('the commonest faults are counted from the submissions', () => {
  expect(summarize(STORED.submissions, 'plain', [])).toEqual(STORED);
});

describe('CSV', () => {
  test('has a mark, a header and a row for each submission', () => {
    expect(formatCsv(STORED, { delimiter: ';' }).split('\r\n')).toEqual([
      '\uFEFFname;verdict;core_passed;core_total;edge_passed;edge_total;mark;points;student_id;late;deductions;code_mark;tests_mark;adjustment;comment;extra_methods;error;walls;notes;account.deposit;card.deposit;account.deposit.nan;card.init',
      'Żółć_Łucja;passed;2;2;0;1;;;;;;;;;;;;;;passed;passed;failed;not-applicable',
      "'=1+1;failed;0;2;0;1;;;;;;;;;;Account.reset();;;;failed;skipped;failed;not-applicable",
      '<b>;not-judged;0;3;0;1;;;;;;;;;;;the code does not compile;;;skipped;skipped;skipped;skipped',
      '',
    ]);
  });

  test('keeps any name in one cell that is no formula', () => {
    fc.assert(
      fc.property(anyName, (name) => {
        const [, quoted, bare] = /\r\n(?:"((?:[^"]|"")*)"|([^",;]*)),failed,/.exec(
          formatCsv(named(name)),
        );
        expect(bare ?? quoted.replaceAll('""', '"')).toBe(/^[=+@]/.test(name) ? `'${name}` : name);
      }),
    );
  });
});

describe('JUnit XML', () => {
  test('is red exactly where the verdict is', () => {
    const counts = (report) => [
      ...['tests', 'failures', 'errors'].map((name) => Number(xmlOf(report).getAttribute(name))),
      xmlOf(report).getElementsByTagName('skipped').length,
    ];
    expect([PASSED, { ...PASSED, strict: true }, FAILED, NOT_JUDGED, STORED].map(counts)).toEqual([
      [4, 0, 0, 2],
      [4, 1, 0, 1],
      [4, 1, 0, 3],
      [4, 0, 3, 1],
      [12, 1, 3, 6],
    ]);
  });

  test('has only attributes that the schema has, and a time', () => {
    const attributes = (tag) =>
      [...new RegExp(`<${tag} ([^>]*)>`).exec(formatJUnit(STORED))[1].matchAll(/(\w+)="/g)]
        .map(([, name]) => name)
        .sort()
        .join();
    expect(['testsuites', 'testsuite', 'testcase'].map(attributes)).toEqual([
      'errors,failures,name,tests,time',
      'errors,failures,name,skipped,tests,time',
      'classname,name,time',
    ]);
  });

  test('shows a compile error in the findings that it caused', () => {
    const error = { code: 'compile-error', message: 'Atm.java:7: error: x\n  int a' };
    const noAtm = { ...FAILED, error, rules: [{ ...FAILED.rules[0], kind: 'create' }] };
    expect(formatJUnit(noAtm)).toContain(
      '<failure message="Atm.java:7: error: x" type="compile-error">',
    );
    expect(formatJUnit({ ...NOT_JUDGED, error })).toMatch(
      /<error message="Atm.java:7[^>]*>[^<]*int a/,
    );
  });

  test('keeps any name as text', () => {
    const entities = { amp: '&', lt: '<', gt: '>', quot: '"' };
    fc.assert(
      fc.property(anyName, (name) => {
        const written = /<testsuite name="([^"<]*)" tests/.exec(formatJUnit(named(name)))[1];
        expect(written.replace(/&(\w*);?/g, (_, entity) => entities[entity])).toBe(name);
      }),
    );
    expect(formatJUnit(named('a\0\x1b\ud800'))).toContain('name="a\uFFFD\uFFFD\uFFFD"');
  });
});

describe('HTML', () => {
  test('has the same tags whatever a submission says', () => {
    const tags = (text) =>
      formatHtml({ ...NOT_JUDGED, name: text, notes: [text], error: { message: text } }).match(
        /<[^>]*>/g,
      );
    fc.assert(fc.property(anyName, (text) => void expect(tags(text)).toEqual(tags('plain'))));
  });

  test('leads from every marked cell to an explanation, and asks nothing of the network', () => {
    const html = formatHtml(STORED);
    const targets = [...html.matchAll(/<td[^>]*><a href="#([^"]+)"/g)].map(([, id]) => id);
    expect(targets).toHaveLength(8);
    for (const id of targets) expect(html).toContain(`class="finding" id="${id}"`);
    expect(html).toContain('account.DepositFunds(1.0);');
    expect(html).not.toMatch(/https?:|src=/);
  });
});

describe('a report with a mark', () => {
  const MARKED = {
    ...FAILED,
    seed: 987654,
    contractVersion: 2,
    mark: 0.875,
    points: 17.5,
    maxPoints: 20,
    deductions: [{ rule: 'account.deposit', harm: 'money', cost: 0.125, operations: [] }],
    studentId: '=42',
    late: true,
    walls: ['node-permissions', 'bubblewrap'],
  };

  test('says which walls stood', () => {
    for (const format of [formatCsv, formatHtml, formatJUnit]) {
      expect(format(MARKED)).toMatch(/node-permissions,? bubblewrap/);
    }
    expect(formatHtml(PASSED)).toContain('Sandbox: none');
  });

  test('gives the CSV numbers that its spreadsheet reads, the id and the late flag', () => {
    expect(formatCsv(MARKED)).toMatch(/,mark,points,student_id,late,[^]*,0.875,17.5,'=42,true,/);
    expect(formatCsv(MARKED, { delimiter: ';' })).toContain(`;"0,875";"17,5";'=42;true;`);
    const unmarked = { ...STORED, layout: 'plain', submissions: [NOT_JUDGED, MARKED] };
    expect(formatCsv(unmarked)).toContain('not-judged,0,3,0,1,,,,,');
  });

  test('shows where the points went', () => {
    for (const format of [formatHtml, formatJUnit, formatGradescope]) {
      expect(format(MARKED)).toMatch(/17.5 of 20 points[^]*−2.5[^]*makes or loses money/);
    }
  });

  test('gives Gradescope its points, says when they are shown, and keeps the seed back', () => {
    const results = (options) => JSON.parse(formatGradescope(MARKED, options));
    expect(results()).toMatchObject({
      score: 17.5,
      visibility: 'visible',
      stdout_visibility: 'hidden',
    });
    expect(results({ points: 8, visibility: 'after_due_date' })).toMatchObject({
      score: 7,
      visibility: 'after_due_date',
    });
    expect(formatGradescope(MARKED)).not.toContain('987654');
  });
});

test('Gradescope gets no score that a stored report does not have', () => {
  expect(JSON.parse(formatGradescope(PASSED)).score).toBe(0);
});
