import { CHOICES, MUTANTS } from '@x/atm/mutants';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classifyTests } from '../../src/suites/classify.js';
import { VariantSearch } from '../../src/suites/variant-search.js';
import { serveBuiltIn } from '../../src/suites/built-in.js';
import { record } from '../../src/suites/recording.js';
import { SuiteRuns } from '../../src/suites/suite-runs.js';

const anyChoices = fc.record(
  Object.fromEntries(
    Object.entries(CHOICES).map(([name, options]) => [
      name,
      fc.constantFrom(...Object.keys(options)),
    ]),
  ),
);
const [ACCOUNT, OTHER, CARD, ATM] = [{ ref: 1 }, { ref: 2 }, { ref: 3 }, { ref: 4 }];
const call = ({ ref }, method, ...args) =>
  fc
    .tuple(...args.map((arg) => (arg instanceof fc.Arbitrary ? arg : fc.constant(arg))))
    .map((args) => ({ op: 'call', ref, method, args }));
const amount = fc.constantFrom(-1, 0, 0.001, 5, 10);
const pin = fc.constantFrom('0000', '1234');
const anyCalls = fc
  .array(
    fc.oneof(
      call(ACCOUNT, 'depositFunds', amount),
      call(ACCOUNT, 'withdrawFunds', amount),
      call(CARD, 'addAccount', ACCOUNT),
      call(CARD, 'changePin', pin, pin, pin),
      call(ATM, 'checkPinAndLogIn', CARD, pin),
      call(ATM, 'accountStatus', ACCOUNT),
      call(ATM, 'transfer', CARD, fc.constantFrom(ACCOUNT, OTHER), amount),
    ),
    { minLength: 1, maxLength: 6 },
  )
  .map((calls) => [
    ...['Account', 'Account', 'CreditCard', 'Atm'].map((name) => ({ op: 'create', class: name })),
    ...calls,
  ]);

/** Tests that expect exactly what their author's variant answers, and stop at the first surprise. */
async function writeSuite(scripts, choices, assignment?) {
  const tests = [];
  for (const requests of scripts) {
    const answer = serveBuiltIn({ choices }, 1, assignment);
    const expected = [];
    for (const request of requests) expected.push((await record(answer, request)).transcript);
    tests.push({ name: `test ${tests.length}`, requests, expected });
  }
  async function run({ only }, answer) {
    const { name, requests, expected } = tests.find((one) => one.name === only);
    const calls = [];
    for (const request of requests) {
      calls.push({ ...(await record(answer, request)), test: name });
      if (calls.at(-1).transcript !== expected[calls.length - 1]) break;
    }
    const status = calls.at(-1).transcript === expected[calls.length - 1] ? 'passed' : 'failed';
    return {
      calls,
      outcomes: new Map([[name, { status }]]),
      outermost: new Set([name]),
      fatal: [],
    };
  }
  const process = {
    edition: 1,
    groups: async () => tests.map(({ name }) => name),
    run: ({ group }, answer) => run({ only: group }, answer),
  };
  const runs = new SuiteRuns(process, { timeout: Infinity, assignment });
  await runs.discover();
  return {
    runs,
    runAfresh: async (name, builtIn) =>
      (await run({ only: name }, serveBuiltIn(builtIn, 1, assignment))).outcomes.get(name),
  };
}

test('a suite that some correct variant passes is scored on one that it passes', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(anyCalls, { minLength: 1, maxLength: 5 }),
      anyChoices,
      async (scripts, author) => {
        const { runs, runAfresh } = await writeSuite(scripts, author);
        const choices = await new VariantSearch(runs).findBest();
        for (const name of runs.tests)
          expect((await runAfresh(name, { choices })).status).toBe('passed');
      },
    ),
    { numRuns: 30 },
  ));

test('a test that is spared a run gets the outcome that the run would give', () =>
  fc.assert(
    fc.asyncProperty(anyCalls, anyChoices, async (script, choices) => {
      const { runs, runAfresh } = await writeSuite([script], choices);
      for (const { id: mutant } of MUTANTS) {
        const builtIn = { choices, mutant };
        expect(await runs.outcome('test 0', builtIn)).toEqual(await runAfresh('test 0', builtIn));
      }
    }),
    { numRuns: 10 },
  ));

test('a test is fair under an assignment that settles every choice its way', () =>
  fc.assert(
    fc.asyncProperty(anyCalls, anyChoices, async (script, choices) => {
      const { runs } = await writeSuite([script], choices, { version: 1, choices });
      expect(await classifyTests(runs)).toMatchObject({ choices, tests: [{ status: 'fair' }] });
    }),
    { numRuns: 20 },
  ));
