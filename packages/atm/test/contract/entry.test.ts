import { describe, expect, test } from 'vitest';
import { checkContract, registerContract, RULES } from '../../src/contract/index.js';
import { Account, Atm, CreditCard } from '../../src/index.js';
import { buildImplementation } from '../../src/mutants/index.js';
import { about, isMutationRun } from './helpers.js';

describe.skipIf(isMutationRun)('in vitest', () => {
  registerContract(test, { Account, CreditCard, Atm }, { strict: true });
});

async function failuresOfRegistered(mutant, options) {
  const tests = [];
  registerContract(
    (name, run) => tests.push({ name, run }),
    buildImplementation({ mutant, edition: 2 }),
    options,
  );
  const failures = {};
  for (const { name, run } of tests) await run().catch((error) => (failures[name] = error));
  return { count: tests.length, failures };
}

test('a failed rule and the rules that it blocks fail their tests', async () => {
  about('card.init');
  const { count, failures } = await failuresOfRegistered('card-init-ignored', { seed: 7 });
  expect(count).toBe(RULES.filter(({ tier }) => tier === 'core').length);
  expect(Object.keys(failures)).toEqual([
    'card.init: Init gives a new card its PIN.',
    expect.stringMatching(/^card\.init\.malformed: /),
    expect.stringMatching(/^card\.init\.confirmation: /),
  ]);
  const [failed, skipped] = Object.values(failures);
  expect(failed.code).toBe('rule-broken');
  expect(failed.message).toMatch(
    /card\.isPinValid\("\d{4}"\);\n\nExpected: true\nActual: +false\nSeed: +7$/,
  );
  expect(skipped.message).toContain('card.init ');
});

test('an edge fault fails a test only when strict', async () => {
  about('atm.transfer.no-recipient');
  expect((await failuresOfRegistered('transfer-to-null')).failures).toEqual({});
  const { count, failures } = await failuresOfRegistered('transfer-to-null', { strict: true });
  expect([count, Object.keys(failures).length]).toEqual([RULES.length, 1]);
});

test.each([
  [
    { Account, CreditCard },
    {},
    /classes Account, CreditCard, Atm or .* createCard, createAtm; this one lacks Atm$/,
  ],
  [{ createAccount() {}, createCard: 1 }, {}, /lacks createCard, createAtm$/],
  [undefined, {}, /lacks Account, CreditCard, Atm$/],
  [buildImplementation(), { seed: -1 }, /seed must be a whole number from 0 to 4294967295, not -1/],
  [buildImplementation(), { seed: 2 ** 32 }, /not 4294967296/],
  [buildImplementation(), { seed: NaN }, /not NaN/],
  [
    buildImplementation(),
    { notation: { language: 'cobol' } },
    /javascript, java, python, not cobol/,
  ],
])('bad input %# is refused with its cause', async (implementation, options, message) => {
  await expect(checkContract(implementation, options)).rejects.toMatchObject({
    code: 'invalid-argument',
    message: expect.stringMatching(message),
  });
});

test('registering refuses a missing class at once', () => {
  expect(() => registerContract(test, { Account })).toThrow('lacks CreditCard, Atm');
});
