import { describe, expect, test } from 'vitest';
import { checkContract, registerContract, RULES } from '../../src/contract/index.js';
import { Account, Atm, CreditCard } from '../../src/index.js';
import { buildImplementation } from '../../src/mutants/index.js';
import { blamedIn, intercepted, replacing, testsOf } from './helpers.js';

describe('in vitest', () => {
  registerContract(test, { Account, CreditCard, Atm }, { strict: true });
});

async function failuresOf(tests) {
  const failures = {};
  for (const [id, run] of tests) {
    const message = await run();
    if (message) failures[id] = message;
  }
  return failures;
}

function counting(implementation) {
  const calls = [];
  const count = (name, args, original) => (calls.push(name), original(...args));
  return { calls, implementation: intercepted(implementation, count) };
}

const idsOf = (rules) => rules.map(({ id }) => id).sort();

test('there is a test for each rule that counts, with no timeout of its own', () => {
  const core = RULES.filter(({ tier }) => tier === 'core');
  expect([...testsOf(buildImplementation()).keys()].sort()).toEqual(idsOf(core));
  expect([...testsOf(buildImplementation(), { strict: true }).keys()].sort()).toEqual(idsOf(RULES));
  registerContract((...args) => expect(args).toHaveLength(2), buildImplementation());
});

test('a failed rule and the rules that it blocks fail their tests, and show the fault', async () => {
  const faulty = buildImplementation({ mutant: 'card-init-ignored', edition: 2 });
  const failures = await failuresOf(testsOf(faulty, { seed: 7 }));
  expect(Object.keys(failures)).toEqual([
    'card.init',
    'card.init.malformed',
    'card.init.confirmation',
  ]);
  expect(failures['card.init']).toMatch(
    /^CreditCard.init does not work at all.\nRule card.init: [^]*\nExpected: true\nActual: +false\nSeed: +7$/,
  );
  expect(failures['card.init.malformed']).toBe(
    `Cannot be judged until card.init passes.\n\n${failures['card.init']}`,
  );
});

test('a test runs only what its rule rests on, and all tests together run each rule once', async () => {
  const [whole, registered] = [1, 2].map(() => counting(buildImplementation()));
  await checkContract(whole.implementation);
  const tests = testsOf(registered.implementation, { strict: true });
  await tests.get('account.withdraw.negative')();
  expect(registered.calls.filter((name) => !name.startsWith('account.'))).toEqual([]);
  expect(registered.calls.length).toBeLessThan(whole.calls.length / 50);
  await failuresOf(tests);
  expect(registered.calls).toHaveLength(whole.calls.length);
});

test('a fault that shows only after its own test has passed fails the test that shows it', async () => {
  let hasAtm = false;
  const faulty = replacing({
    'account.depositFunds': (correct, amount) => (hasAtm ? -correct(amount) : correct(amount)),
  });
  const tests = testsOf({ ...faulty, createAtm: () => ((hasAtm = true), faulty.createAtm()) });
  expect(await tests.get('account.deposit.result')()).toBeUndefined();
  expect(blamedIn(await tests.get('atm.withdraw')())).toBe('account.deposit.result');
  expect(await tests.get('atm.deposit')()).toBeUndefined();
});

test('a test that the runner gives up on stops, and holds up only the tests that rest on it', async () => {
  let resume;
  const events = [];
  const slow = replacing({
    'account.depositFunds': async (correct, amount) => {
      if (amount < 0) await new Promise((resolve) => (resume = resolve));
      events.push('call');
      return correct(amount);
    },
  });
  const tests = testsOf(slow, { teardown: () => events.push('teardown') });
  const hung = tests.get('account.deposit.negative')();
  await expect.poll(() => resume).toBeDefined();
  events.length = 0;
  expect(await tests.get('account.withdraw.negative')()).toBeUndefined();
  expect(events[0]).toBe('teardown');
  expect(await tests.get('account.sequences')()).toContain(
    'account.deposit.negative, which did not finish',
  );
  events.length = 0;
  resume();
  expect(await hung).toContain('one at a time');
  expect(events).toEqual(['call']);
});

test.each([
  ['a static balance', buildImplementation({ mutant: 'account-static-balance' })],
  ['a PIN that takes many cards to look for', replacing({ 'card.isPinValid': () => false })],
])(
  'with %s, teardown is awaited after each case, and no object outlives it',
  async (_fault, bank) => {
    const [live, stale] = [new Set(), []];
    const faulty = intercepted(bank, (name, args, original, self) => {
      if (!live.has(self)) stale.push(name);
      return original(...args);
    });
    const tracked = Object.entries(faulty).map(([name, create]) => [
      name,
      () => [...live.add(create())].at(-1),
    ]);
    let most = 0;
    async function teardown() {
      for (let tick = 0; tick < 20; tick++) await null;
      most = Math.max(most, live.size);
      live.clear();
    }
    await checkContract(Object.fromEntries(tracked), { teardown });
    expect({ stale, left: live.size }).toEqual({ stale: [], left: 0 });
    expect(most).toBeLessThanOrEqual(10);
  },
);

test('an error in teardown is no fault of the implementation', async () => {
  const teardown = () => Promise.reject(new Error('no database'));
  await expect(checkContract(buildImplementation(), { teardown })).rejects.toThrow('no database');
});
