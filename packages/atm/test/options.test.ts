import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkContract,
  faultInPolish,
  formatFault,
  methodName,
  parseAssignment,
  parseJson,
  registerContract,
  RULES,
  rulesOf,
  termsOf,
  withTests,
} from '../src/contract/index.js';
import { Account, CreditCard } from '../src/index.js';
import {
  buildAsyncImplementation,
  buildImplementation,
  mutantCounts,
  MUTANTS,
  mutantsOf,
} from '../src/mutants/index.js';

const bank = buildImplementation();
const USUAL = { version: 1 };

const refusalOf = async (call) => {
  try {
    await call();
  } catch ({ code, message }) {
    return `${code}: ${message}`;
  }
};

/** Each options object: a call that takes it, and one of its keys. */
const OPTIONS = {
  checkContract: [(options) => checkContract(bank, options), 'assignment'],
  registerContract: [(options) => registerContract(() => {}, bank, options), 'teardown'],
  notation: [(notation) => checkContract(bank, { notation }), 'language'],
  classNames: [(classNames) => checkContract(bank, { notation: { classNames } }), 'account'],
  typeNames: [(typeNames) => checkContract(bank, { notation: { typeNames } }), 'account'],
  methodNames: [
    (methodNames) => checkContract(bank, { notation: { methodNames } }),
    'atm.transfer',
  ],
  methodName: [(notation) => methodName('atm.login', notation), 'methodNames'],
  formatFault: [(notation) => formatFault(RULES[0], notation), 'classNames'],
  faultInPolish: [(notation) => faultInPolish(RULES[0], notation), 'classNames'],
  parseAssignment: [(options) => parseAssignment(USUAL, options), 'name'],
  termsOf: [(keys) => termsOf({ ...USUAL, ...keys }), 'testShare'],
  rulesOf: [(keys) => rulesOf({ ...USUAL, ...keys }), 'overdraft'],
  buildImplementation: [buildImplementation, 'mutant'],
  buildAsyncImplementation: [buildAsyncImplementation, 'guard'],
  mutantsOf: [mutantsOf, 'edition'],
  choices: [(choices) => mutantsOf({ choices }), 'zeroAmount'],
  mutantCounts: [(options) => mutantCounts(MUTANTS[0], options), 'strict'],
};

test.each(Object.entries(OPTIONS))(
  '%s refuses a stray key and suggests the nearest',
  async (_name, [call, key]) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(key.length - 1), fc.constantFrom('q', 'Z', '_'), async (at, slip) => {
        const stray = key.slice(0, at) + slip + key.slice(at + 1);
        expect(await refusalOf(() => call({ [stray]: 1 }))).toMatch(
          new RegExp(`^invalid-argument: .*"${stray}". Did you mean "${key}"`),
        );
      }),
      { numRuns: 10 },
    );
  },
);

test.each([
  () => checkContract(bank, {}, 3),
  () => registerContract(() => {}, bank, {}, 3),
  () => parseAssignment(USUAL, {}, 3),
  () => parseJson('1', 'a.json', 3),
  () => termsOf(USUAL, 3),
  () => rulesOf(USUAL, [], 3),
  () => withTests({ rules: [] }, [], 3),
  () => buildImplementation({}, undefined, 3),
  () => buildAsyncImplementation({}, 3),
  () => mutantsOf({}, 3),
  () => mutantCounts(MUTANTS[0], {}, 3),
])('a surplus argument is refused, case %#', async (call) => {
  expect(await refusalOf(call)).toMatch(/^invalid-argument: \w+ was given an argument too many/);
});

test.each([buildImplementation, buildAsyncImplementation, mutantsOf, mutantCounts])(
  '$name says that it is the one who refuses, and lets a surplus undefined pass',
  async (call) => {
    const first = call === mutantCounts ? [MUTANTS[0]] : [];
    const refusal = (...rest) => refusalOf(() => call(...first, ...rest));
    expect(await refusal(3)).toMatch(`invalid-argument: ${call.name}: the options must be`);
    expect(await refusal({}, 3)).toMatch(`invalid-argument: ${call.name} was given`);
    expect(await refusal({}, undefined)).toBeUndefined();
  },
);

test.each([
  [{ Account, CreditCard }, {}, /classes Account, CreditCard, Atm or .* this one lacks Atm$/],
  [{ createAccount() {}, createCard: 1 }, {}, /lacks createCard, createAtm$/],
  [undefined, {}, /lacks Account, CreditCard, Atm$/],
  [bank, 3, /must be an object/],
  [bank, null, /must be an object/],
  [bank, [], /must be an object/],
  [bank, { seed: -1 }, /seed must be a whole number from 0 to 4294967295, not -1/],
  [bank, { seed: 2 ** 32 }, /not 4294967296/],
  [bank, { seed: 1.5 }, /not 1.5/],
  [bank, { strict: 'no' }, /strict must be true or false, not no/],
  [bank, { teardown: true }, /teardown must be a function/],
  [bank, { notation: { language: 'cobol' } }, /javascript, java, python, not cobol/],
])(
  'bad input %# is refused with its cause, before any test',
  async (implementation, options, cause) => {
    expect(await refusalOf(() => checkContract(implementation, options))).toMatch(cause);
    expect(() => registerContract(expect.unreachable, implementation, options)).toThrow(cause);
  },
);

test.each([
  [{ guard: 'none' }, 'guard must be one of lock, queue'],
  [{ mutant: 'account-overdraft' }, 'there is no racy mutant'],
])('an asynchronous bank refuses %j', async (options, cause) => {
  expect(await refusalOf(() => buildAsyncImplementation(options))).toMatch(
    `invalid-argument: ${cause}`,
  );
});

describe('parseJson', () => {
  test('reads any JSON as JSON.parse does, with a BOM and CRLF too', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const text = JSON.stringify(value, null, 1);
        expect(parseJson(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(JSON.parse(text));
      }),
    );
  });

  test('takes a megabyte', () => {
    expect(parseJson('1'.padEnd(2 ** 20))).toBe(1);
  });

  test.each([
    [
      '[1,\n {"a": [{ "hp": 1,\n "hp": 2 }]}]',
      'b.json, line 3, column 2: "hp" is already given on line 2.',
    ],
    ['{\n "hp": 1,\n}', 'b.json, line 3, column 1: this is not valid JSON.'],
  ])('says where %j goes wrong', (text, message) => {
    expect(() => parseJson(text, 'b.json')).toThrow(message);
  });
});
