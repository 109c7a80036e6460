import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHOICES, mutantsOf } from '@x/atm/mutants';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkSubmission, formatFeedback, formatSuite, parseReport } from '../../src/index.js';
import { scoreTests } from '../../src/index.js';
import { markTests } from '../../src/judge/tests-mark.js';
import { EXAMPLES } from '../projects.js';
import { fileWith, folderWith } from '../scratch.js';
import { faultOf, nodeFile, resultOf } from './suites.js';

const anyFault = fc.record({
  method: fc.constantFrom('a', 'b', 'c'),
  status: fc.constantFrom('caught', 'crashed', 'missed'),
  counts: fc.boolean(),
});
const anyFaults = fc.array(anyFault, { maxLength: 12 });
const anyTarget = fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100);

test('every method weighs the same, however many faults it has', () => {
  fc.assert(
    fc.property(anyFaults, anyTarget, (faults, target) => {
      const copies = faults.filter(({ method }) => method === 'a');
      expect(markTests([...faults, ...copies], target)).toBe(markTests(faults, target));
    }),
  );
});

test('a fault that does not count changes no mark, and one more catch lowers none', () => {
  fc.assert(
    fc.property(anyFaults, anyFault, anyTarget, (faults, fault, target) => {
      const markWith = (change) => markTests([...faults, { ...fault, ...change }], target);
      expect(markWith({ counts: false })).toBe(markTests(faults, target));
      expect(markWith({ status: 'caught' })).toBeGreaterThanOrEqual(markWith({}));
      expect(markWith({ status: 'crashed' })).toBe(markWith({ status: 'missed' }));
    }),
  );
});

test.each([
  [0.8, 0.7813],
  [0.625, 1],
  [0.5, 1],
  [1, 0.625],
])('shares of 1 and 1/4 against a target of %s earn %s', (target, mark) => {
  const fault = (method, status) => ({ method, status, counts: true });
  const missed = fault('b', 'missed');
  const faults = [fault('a', 'caught'), fault('b', 'caught'), missed, missed, missed];
  expect(markTests(faults, target)).toBe(mark);
});

describe("a student's tests that count", () => {
  const assignment = { version: 1, testShare: 0.5, choices: { zeroAmount: 'refused' } };
  const source = nodeFile(`
    const ready = () => {
      const [card, atm] = [new CreditCard(), new Atm()];
      card.addAccount(new Account());
      return [card, atm];
    };
    for (const amount of [1, 2, 3]) {
      test('twice ' + amount, () => {
        const [card, atm] = ready();
        atm.checkPinAndLogIn(card, '0000');
        assert.ok(atm.depositFunds(card, amount) && atm.depositFunds(card, amount));
      });
    }
    test('class', () => assert.throws(() => new Account().withdrawFunds(1), RangeError));
    test('either', () => assert.equal(new Atm().accountStatus(new Account()), 0));
    test('double', () => new CreditCard().addAccount({ depositFunds() {} }));
    test('exits', () => process.exit(0));
    test.skip('later');`);
  let report;
  beforeAll(async () => {
    const code = readFileSync(join(EXAMPLES, 'correct.js'));
    const folder = folderWith({ 'atm.js': code, 'a.test.js': source });
    report = await checkSubmission(folder, { assignment, timeout: 4 });
  });

  test('lose nothing for faults that no handout mentions', () => {
    const counts = (id) => faultOf(report.tests, id).counts;
    const ids = ['account-deposit-nan', 'account-fee-after-fifty', 'account-overdraft'];
    expect(ids.map(counts)).toEqual([false, false, true]);
    expect(report.testsMark).toBe(markTests(report.tests.faults, 0.8));
  });

  test('are told the methods in which they catch nothing', () => {
    expect(report.tests.untested).toContain('IAtm.transfer');
    expect(report.tests.untested).not.toContain('IAccount.withdrawFunds');
    expect(formatSuite(report.tests)).toMatch(/Nothing is caught in .*IAtm.transfer\.\nMark for/);
    expect(formatFeedback(report)).toMatch(/No fault is caught in:.*IAtm.transfer/);
  });

  test('are grouped by what they assume', () => {
    const lines = formatFeedback(report).match(/<summary>They assume[^<]*/g);
    expect(lines[0]).toBe('<summary>They assume that a login lasts for more than one call (3)');
    expect(new Set(lines).size).toBe(lines.length);
  });

  test('read Polish throughout', () => {
    const page = formatFeedback(report, { language: 'pl' });
    const section = page.slice(page.indexOf('<h2>Twoje testy')).replace(/<code.*?<\/code>/g, '');
    expect(section).toContain('Zakładają, że jedno logowanie wystarcza na więcej');
    expect(section).toContain('Zakładają, że odmowa rzuca wyjątek RangeError');
    expect(section).toContain(' albo że ');
    expect(section).not.toMatch(/\b(the|is|it|its|that|an|of|not|with|undefined)\b/i);
  });

  test('stored as version 1 get no mark, and their assumptions back', () => {
    const tests = report.tests.tests.map((test) => ({ ...test, assumptions: undefined }));
    const stored = JSON.stringify({ ...report.tests, version: 1, mark: undefined, tests });
    const opened = parseReport(stored);
    expect(opened.tests).toEqual(report.tests.tests);
    expect(opened).not.toHaveProperty('mark');
  });
});

test('a student with no tests gets 0 for them, even where no fault counts', async () => {
  const assignment = { version: 1, weights: { '*': 0 } };
  const report = await scoreTests(join(EXAMPLES, 'correct.js'), { assignment });
  expect(report).toMatchObject({ mark: 0, error: { code: 'no-tests' } });
});

test('edge faults count in a strict run', async () => {
  const report = await scoreTests(fileWith('a.test.js', ''), { strict: true });
  expect(report.faults.filter(({ counts }) => !counts)).toEqual([]);
});

describe('the second edition in JavaScript', () => {
  const source = nodeFile(`
    const ready = () => { const card = new CreditCard(); card.init('1234', '1234'); return card; };
    test('init', () => assert.ok(ready().isPinValid('1234')));
    test('linked', () => {
      const [card, account] = [ready(), new Account()];
      card.addAccount(account);
      assert.equal(card.getAccount(), account);
    });
    test('unlinked', () => assert.throws(() => ready().getAccount()));`);

  test('is known by what the tests call, and scored', async () => {
    const report = await scoreTests(fileWith('a.test.ts', source), { timeout: 4 });
    expect(report.edition).toBe(2);
    expect(report.tests.map(({ status }) => status)).toEqual(['fair', 'fair', 'unfair']);
    expect(resultOf(report, 'unlinked').assumes).toEqual([CHOICES.missingAccount.throws]);
    for (const id of ['card-init-ignored', 'card-hides-account']) {
      expect(faultOf(report, id).status).toBe('caught');
    }
  });

  test('or by the assignment, whose methods need tests too', async () => {
    const assignment = { version: 1, choices: { secondInit: 'ignored' } };
    const idle = fileWith('a.test.js', nodeFile(`test('idle', () => new Account());`));
    const report = await scoreTests(idle, { assignment, timeout: 4 });
    expect(report.total).toBe(mutantsOf({ assignment, edition: 2 }).length);
    expect(report.untested).toContain('ICreditCard.init');
  });

  test("but not by a getter that a student added to the first edition's card", async () => {
    const folder = folderWith({
      'atm.js': readFileSync(join(EXAMPLES, 'correct.js')),
      'a.test.js': nodeFile(`test('getter', () => new CreditCard().getAccount());`),
    });
    const report = await scoreTests(folder, { timeout: 4 });
    expect(report).toMatchObject({ edition: 1, tests: [{ status: 'outside' }] });
  });
});
