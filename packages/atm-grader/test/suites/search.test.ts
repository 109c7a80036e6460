import { CHOICES, MUTANTS } from '@x/atm/mutants';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fit } from '../../src/suites/fit.js';
import { serveModel } from '../../src/suites/model.js';
import { transcribe } from '../../src/suites/replay.js';
import { Trials } from '../../src/suites/trials.js';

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
async function writeSuite(scripts, choices) {
  const tests = [];
  for (const requests of scripts) {
    const answer = serveModel({ choices }, 1);
    const expected = [];
    for (const request of requests) expected.push(transcribe(request, await answer(request)));
    tests.push({ name: `test ${tests.length}`, requests, expected });
  }
  async function run({ only }, answer) {
    const { name, requests, expected } = tests.find((one) => one.name === only);
    const steps = [];
    for (const request of requests) {
      steps.push({ request, transcript: transcribe(request, await answer(request)), test: name });
      if (steps.at(-1).transcript !== expected[steps.length - 1]) break;
    }
    const status = steps.at(-1).transcript === expected[steps.length - 1] ? 'passed' : 'failed';
    return {
      steps,
      outcomes: new Map([[name, { status }]]),
      outermost: new Set([name]),
      fatal: [],
    };
  }
  const runner = {
    groups: async () => tests.map(({ name }) => name),
    run: ({ group }, answer) => run({ only: group }, answer),
  };
  const trials = new Trials(runner, 1, Infinity);
  await trials.discover();
  return {
    trials,
    runAfresh: async (name, model) =>
      (await run({ only: name }, serveModel(model, 1))).outcomes.get(name),
  };
}

test('a suite that some correct variant passes is scored on one that it passes', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(anyCalls, { minLength: 1, maxLength: 5 }),
      anyChoices,
      async (scripts, author) => {
        const { trials, runAfresh } = await writeSuite(scripts, author);
        const choices = await new Fit(trials).findBest();
        for (const name of trials.tests)
          expect((await runAfresh(name, { choices })).status).toBe('passed');
      },
    ),
    { numRuns: 30 },
  ));

test('a test that is spared a run gets the outcome that the run would give', () =>
  fc.assert(
    fc.asyncProperty(anyCalls, anyChoices, async (script, choices) => {
      const { trials, runAfresh } = await writeSuite([script], choices);
      for (const { id: mutant } of MUTANTS) {
        const model = { choices, mutant };
        expect(await trials.outcome('test 0', model)).toEqual(await runAfresh('test 0', model));
      }
    }),
    { numRuns: 10 },
  ));
