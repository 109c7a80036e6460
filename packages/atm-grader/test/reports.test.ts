import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { create } from 'xmlbuilder2';
import { formatCsv, formatGradescope, formatHtml, formatJUnit } from '../src/index.js';
import { summarize } from '../src/judge/report.js';

const STORED = JSON.parse(readFileSync(new URL('fixtures/class-v1.json', import.meta.url), 'utf8'));
const [PASSED, FAILED, NOT_JUDGED] = STORED.submissions;
const named = (name) => ({ ...FAILED, name });
const anyName = fc.string({
  unit: fc.constantFrom(...'Żł=+@,;"\'<>&b ', '&lt;', ']]>', '<b>'),
  minLength: 1,
});
const xmlOf = (report) => create(formatJUnit(report)).root().node;

test('the commonest faults are counted from the submissions', () => {
  expect(summarize(STORED.submissions)).toEqual(STORED);
});

describe('CSV', () => {
  test('has a mark, a header and a row for each submission', () => {
    expect(formatCsv(STORED, { delimiter: ';' }).split('\r\n')).toEqual([
      '\uFEFFname;verdict;core_passed;core_total;edge_passed;edge_total;extra_methods;error;notes;account.deposit;card.deposit;account.deposit.nan;card.init',
      'Żółć_Łucja;passed;2;2;0;1;;;;passed;passed;failed;not-applicable',
      "'=1+1;failed;0;2;0;1;Account.reset();;;failed;skipped;failed;not-applicable",
      '<b>;not-judged;0;3;0;1;;the code does not compile;;skipped;skipped;skipped;skipped',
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
    const counts = (report) =>
      ['tests', 'failures', 'errors', 'skipped'].map((name) =>
        Number(xmlOf(report).getAttribute(name)),
      );
    expect([PASSED, { ...PASSED, strict: true }, FAILED, NOT_JUDGED, STORED].map(counts)).toEqual([
      [4, 0, 0, 2],
      [4, 1, 0, 1],
      [4, 1, 0, 3],
      [4, 0, 3, 1],
      [12, 1, 3, 6],
    ]);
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

test('Gradescope gets the share of the rules that count', () => {
  const results = (report, options) => JSON.parse(formatGradescope(report, options));
  expect(
    [PASSED, { ...PASSED, strict: true }, FAILED, NOT_JUDGED].map(
      (report) => results(report).score,
    ),
  ).toEqual([100, 66.67, 0, 0]);
  expect(results(PASSED, { points: 7.5 }).score).toBe(7.5);
  expect(results(FAILED).tests.map(({ name, status }) => [name, status])).toEqual([
    ['account.deposit', 'failed'],
    ['card.deposit', 'failed'],
    ['account.deposit.nan (not scored)', 'failed'],
  ]);
  expect(results(NOT_JUDGED).output).toContain('does not compile');
  expect(() => formatGradescope(STORED)).toThrow(/one submission/);
});
