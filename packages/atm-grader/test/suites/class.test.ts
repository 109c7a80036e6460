import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { formatCsv, formatHtml, formatJUnit, gradeClass, LIMITS } from '../../src/index.js';
import { EXAMPLES, zip } from '../projects.js';
import { folderWith } from '../scratch.js';

const example = (name) => readFileSync(join(EXAMPLES, name), 'utf8');
// It imports the student's own module, for which the mutants and the others' code stand in.
const TESTS = `import assert from 'node:assert'; import test from 'node:test';
  import { Account, Atm, CreditCard } from './atm.js';
  test('<b>overdraft', () => {
    const [account, recipient, card, atm] = [new Account(), new Account(), new CreditCard(), new Atm()];
    card.addAccount(account);
    atm.checkPinAndLogIn(card, '0000');
    try { atm.transfer(card, recipient, 5); } catch {}
    assert.equal(recipient.accountStatus(), 0);
  });
  test('unfair', () => assert.throws(() => new Atm().accountStatus(new Account())));`;

let report;
const stages = [];
beforeAll(async () => {
  const folder = folderWith({
    '=Careful.zip': zip({ 'atm.js': example('correct.js'), 'atm.test.js': TESTS }),
    'Careless.js': example('faulty.js'),
    'Empty/README.md': '',
  });
  const onProgress = ({ stage }) => stages.push(stage);
  report = await gradeClass(folder, { cross: true, timeout: 4, onProgress });
}, 240_000);

test('each submission gets a score for its tests, or the reason for none', () => {
  const [careful, careless, empty] = report.submissions;
  expect(careful).toMatchObject({ verdict: 'passed', tests: { name: '=Careful' } });
  expect(careful.tests.caught).toBeGreaterThan(0);
  for (const { tests } of [careless, empty]) {
    expect(tests).toMatchObject({ caught: 0, error: { code: 'no-tests' } });
  }
  expect(stages).toEqual(['grade', 'grade', 'grade', 'cross']);
});

test('in the cross, a fair test fails only on the faulty implementation', () => {
  const fairFailures = report.cross.map(({ tests, implementation, total, failures }) => [
    tests,
    implementation,
    total,
    failures.filter(({ fair }) => fair).map(({ test }) => test),
  ]);
  expect(fairFailures).toEqual([
    ['=Careful', '=Careful', 2, []],
    ['=Careful', 'Careless.js', 2, ['<b>overdraft']],
  ]);
});

test('every report holds the score, and names stay text', () => {
  const { caught, total } = report.submissions[0].tests;
  const html = formatHtml(report);
  expect(html).toContain(`Caught ${caught} of ${total} faults`);
  expect(html).toMatch(/tests fail on the code of Careless.js.*\n.*&#60;b&#62;overdraft/);
  expect(html).not.toContain('<b>overdraft');

  const [head, row] = formatCsv(report)
    .split('\r\n')
    .map((line) => line.split(','));
  expect(Object.fromEntries(head.map((column, index) => [column, row[index]]))).toMatchObject({
    faults_caught: String(caught),
    faults_total: String(total),
    tests_unfair: '1',
    cross_finds_fault_in: '1',
    cross_found_faulty_by: '0',
  });
  expect(formatJUnit(report)).toContain(`<property name="faults.caught" value="${caught}"/>`);
});

test('a class too large for a cross is refused at once', async () => {
  const names = Array.from({ length: LIMITS.crossSubmissions + 1 }, (_, index) => [
    `${index}.js`,
    '',
  ]);
  await expect(
    gradeClass(folderWith(Object.fromEntries(names)), { cross: true }),
  ).rejects.toMatchObject({
    code: 'limit-exceeded',
  });
});
