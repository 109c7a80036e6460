import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  build,
  extraCharges,
  falseCounterexamples,
  homeOf,
  judge,
  outcomeOf,
  pairsOf,
  setbacks,
} from '../../bench/laws.js';
import { checkContract } from '../../src/contract/index.js';
import { buildImplementation, MUTANTS, mutantsOf } from '../../src/mutants/index.js';
import { anyVariant, blemishes, isLong, resultOf, withStatus } from './helpers.js';

const byId = (id) => MUTANTS.find((mutant) => mutant.id === id);

/** Marks worked out from the harm of the fault, and from the methods that it takes with it. */
const MARKS = {
  'account-status-drops-grosze': 0.94,
  'account-deposit-replaces': 0.8,
  'account-deposit-not-stored': 0.25,
  'account-overflow': 0.8667,
  'account-fee-after-fifty': 0.8667,
  'card-static-pin': 0.75,
  'card-locks-after-two': 0.9,
  'card-pin-change-says-false': 0.94,
  'card-leading-zero-lost': 0.88,
  'card-init-ignored': 0.6563,
  'card-link-lost': 0.4,
  'card-links-a-copy': 0.8,
  'card-withdraw-no-effect': 0.55,
  'card-exact-says-false': 0.94,
  'atm-failed-login-opens': 0.75,
  'atm-withdraw-without-login': 0.75,
  'transfer-pays-before-check': 0.8,
};
const PHRASES = { refusal: /^(false|threw|\d)/, 'no-exception': /^(?!threw)/, object: /object/ };

test.each(MUTANTS)('$id is charged once, and shown in a few lines', async (mutant) => {
  const report = await judge([mutant]);
  expect(withStatus(report, 'failed')).toEqual([mutant.rule]);
  const { tier, harm, layer, counterexample } = resultOf(report, mutant.rule);
  expect([tier, report.passed]).toEqual([mutant.tier, tier === 'edge']);
  for (const { cause = mutant.rule } of report.rules) expect(cause).toBe(mutant.rule);
  if (harm !== 'useless') {
    expect(withStatus(report, 'skipped').length).toBeLessThanOrEqual(10);
    expect(report.mark).toBeGreaterThanOrEqual(0.75);
  }
  if (mutant.id in MARKS) expect(report.mark).toBe(MARKS[mutant.id]);
  const below = report.rules.slice(
    0,
    report.rules.findIndex((rule) => rule.layer === layer),
  );
  expect(blemishes({ rules: below })).toEqual([]);

  const { code, actual, expected, expectedCode } = counterexample;
  expect(await outcomeOf(code, build([mutant]))).toBe(actual);
  const right = await outcomeOf(code, build([], homeOf([mutant])));
  expect(right).not.toBe(actual);
  if (expectedCode) expect(right).toMatch(PHRASES[expectedCode]);
  else if (!mutant.rule.endsWith('unusual')) expect(right).toBe(expected);
  if (!mutant.rule.endsWith('sequences')) expect(code.split('\n').length).toBeLessThanOrEqual(13);
});

test('a mutant is a fault on any variant, at any seed', async () => {
  await fc.assert(
    fc.asyncProperty(anyVariant, fc.nat(), fc.nat(), async (variant, pick, seed) => {
      const mutants = mutantsOf(variant);
      const { id, tier } = mutants[pick % mutants.length];
      const mutant = buildImplementation({ ...variant, mutant: id });
      const { passed } = await checkContract(mutant, { seed, strict: tier === 'edge' });
      expect(passed, id).toBe(false);
    }),
    { numRuns: isLong ? 60 : 3 },
  );
});

test('of two faults each is charged once and shown truly, and mending one sets nothing back', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...pairsOf(MUTANTS)), async (pair) => {
      const report = await judge(pair);
      expect(extraCharges(report, pair)).toEqual([]);
      expect(await falseCounterexamples(report, () => build(pair))).toEqual([]);
      for (const left of pair) {
        expect(setbacks(report, await judge([left], homeOf(pair)))).toEqual([]);
      }
    }),
    {
      numRuns: isLong ? 60 : 5,
      examples: [
        [['card-withdraw-no-effect', 'atm-withdraw-twice'].map(byId)],
        [['card-any-pin-valid', 'card-pin-change-lost'].map(byId)],
        [['card-pin-by-identity', 'atm-pin-change-lost'].map(byId)],
      ],
    },
  );
});

test.each([
  ['account-opens-with-money', 'transfer-exact-refused'],
  ['account-static-balance', 'transfer-never-arrives'],
  ['account-deposit-not-stored', 'transfer-from-unlinked'],
  ['account-withdraw-adds', 'atm-withdraw-twice'],
  ['card-default-pin-1234', 'atm-old-pin-ignored'],
  ['card-static-pin', 'card-confirmation-ignored'],
  ['card-short-pin', 'card-init-malformed'],
  ['card-links-a-copy', 'transfer-replaces-balance'],
  ['transfer-negative', 'transfer-to-self-makes-money'],
])('%s does not hide %s', async (...ids) => {
  const pair = ids.map(byId);
  const report = await judge(pair);
  expect(withStatus(report, 'failed')).toEqual(pair.map(({ rule }) => rule));
  expect(await falseCounterexamples(report, () => build(pair))).toEqual([]);
});
