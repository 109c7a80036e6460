import { VARIANTS } from '@x/atm/mutants';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hasJUnit } from '../../../../scripts/tools.js';
import { scoreTests } from '../../src/index.js';
import { findCatches } from '../../src/suites/catches.js';
import { record } from '../../src/suites/recording.js';
import { SuiteRuns } from '../../src/suites/suite-runs.js';
import { fileWith } from '../scratch.js';
import { junitClass, nodeFile } from './suites.js';

vi.setConfig({ testTimeout: 240_000 });
const ACCOUNTS_ONLY = { version: 1, off: ['card.*', 'atm.*'] };

const REQUESTS = [
  { op: 'create', class: 'Account' },
  ...[10.5, -1, 0.07].map((sum) => ({ op: 'call', ref: 1, method: 'depositFunds', args: [sum] })),
  ...[-1, 3, 100].map((sum) => ({ op: 'call', ref: 1, method: 'withdrawFunds', args: [sum] })),
];

/** Scores tests that all make the same calls. Each says whether it fails, given its run and the answers. */
async function score(verdicts, seed) {
  const runsOf = {};
  async function run({ group: name }, answer) {
    const calls = [];
    for (const request of REQUESTS) calls.push({ ...(await record(answer, request)), test: name });
    const answers = calls.slice(1).map(({ reply }) => reply.result);
    const fails = verdicts[name]((runsOf[name] = (runsOf[name] ?? 0) + 1), answers);
    const outcomes = new Map([[name, { status: fails ? 'failed' : 'passed' }]]);
    return { calls, outcomes, outermost: new Set([name]), fatal: [] };
  }
  const settings = { timeout: Infinity, seed, assignment: ACCOUNTS_ONLY };
  const process = { edition: 1, groups: async () => Object.keys(verdicts), run };
  const runs = new SuiteRuns(process, settings);
  await runs.discover();
  const tests = runs.tests.map((name) => ({ name, status: 'fair', scored: true }));
  const found = await findCatches(runs, { choices: VARIANTS.plain, tests }, settings);
  return { ...found, caught: found.faults.filter(({ status }) => status === 'caught') };
}

const honest = (_run, answers) => answers[0] !== 10.5;
// The first two runs find the test. The next dozen or so are on mutants.
const anyCounter = fc.oneof(
  fc.integer({ min: 3, max: 14 }).map((from) => (run) => run >= from),
  fc.integer({ min: 3, max: 12 }).map((until) => (run) => run >= 3 && run <= until),
  fc.integer({ min: 0, max: 1 }).map((odd) => (run) => run >= 3 && run % 2 === odd),
);

test('a test that counts its runs, and looks at no result, adds no catch to an honest one', () =>
  fc.assert(
    fc.asyncProperty(anyCounter, fc.nat(), async (counter, seed) => {
      const alone = await score({ honest }, seed);
      const both = await score({ counter, honest }, seed);
      expect(alone.caught.length).toBeGreaterThan(0);
      expect(both.faults).toEqual(alone.faults);
      expect(both.tests).toMatchObject([{ status: 'unstable', catches: 0 }, alone.tests[0]]);
    }),
    { numRuns: 25 },
  ));

const JS_CALLS = `const account = new Account();
  for (const sum of [10.5, -1, 0.07, 100]) try { account.depositFunds(sum); account.withdrawFunds(sum + 1); } catch {}`;

test('in JavaScript, no count outlives a run, or else its test is unstable', async () => {
  const counters = {
    global: '(globalThis.runs = (globalThis.runs ?? 0) + 1)',
    environment: '+(process.env.RUNS = +(process.env.RUNS ?? 0) + 1)',
    prototype: '(Array.prototype[Symbol.for("n")] = ([][Symbol.for("n")] ?? 0) + 1)',
    file: '(appendFileSync("runs", "."), statSync("runs").size)',
    hidden: '(appendFileSync.runs = (appendFileSync.runs ?? 0) + 1)',
  };
  const tests = Object.entries(counters).map(
    ([name, count]) => `test('${name}', () => { ${JS_CALLS} assert.ok(${count} < 8); });`,
  );
  const source = nodeFile(`import { appendFileSync, statSync } from 'node:fs';${tests.join('')}`);
  const options = { assignment: ACCOUNTS_ONLY, timeout: 4 };
  const report = await scoreTests(fileWith('a.test.mjs', source), options);
  expect(report).toMatchObject({ caught: 0, mark: 0 });
  expect(report.tests.map(({ status }) => status).join()).toBe('fair,fair,fair,fair,unstable');
});

test.runIf(hasJUnit())('and so in Java', { tags: 'long' }, async () => {
  const source = junitClass(
    'Counting',
    `static int runs;
     static String next(String count) { return String.valueOf(count.matches("\\\\d+") ? Integer.parseInt(count) + 1 : 1); }
     void check(String count) {
       IAccount account = new Account();
       for (double sum : new double[] {10.5, -1, 0.07, 100}) try { account.DepositFunds(sum); account.WithdrawFunds(sum + 1); } catch (Exception any) {}
       assertTrue(Integer.parseInt(count) < 8);
     }
     @Test public void field() { check("" + ++runs); }
     @Test public void property() { System.setProperty("runs", next(System.getProperty("runs", ""))); check(System.getProperty("runs")); }
     @Test public void hidden() { Thread self = Thread.currentThread(); self.setName(next(self.getName())); check(self.getName()); }`,
  );
  const options = { assignment: ACCOUNTS_ONLY, timeout: 4 };
  const report = await scoreTests(fileWith('Counting.java', source), options);
  expect(report).toMatchObject({ caught: 0, mark: 0 });
  expect(Object.fromEntries(report.tests.map(({ name, status }) => [name, status]))).toEqual({
    'Counting.field': 'fair',
    'Counting.property': 'fair',
    'Counting.hidden': 'unstable',
  });
});
