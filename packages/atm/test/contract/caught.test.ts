import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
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
import { anyVariant, blamedIn, isLong, objectionTo, resultOf, withStatus } from './helpers.js';

const byId = (id) => MUTANTS.find((mutant) => mutant.id === id);

test.each(MUTANTS)('$id fails its own rule, in a few lines that show it', async (mutant) => {
  const message = await objectionTo(mutant.rule, build([mutant]));
  expect(blamedIn(message)).toBe(mutant.rule);
  const lines = message.match(/(?<=^ {4}).*/gm);
  const [, actual] = /^Actual: +(.*)/m.exec(message);
  expect(await outcomeOf(lines.join('\n'), build([mutant]))).toBe(actual);
  expect(await outcomeOf(lines.join('\n'), build([], homeOf([mutant])))).not.toBe(actual);
  if (!mutant.rule.endsWith('sequences')) expect(lines.length).toBeLessThanOrEqual(13);
});

async function expectChargedOnce(mutant, mark) {
  const report = await judge([mutant]);
  expect(withStatus(report, 'failed')).toEqual([mutant.rule]);
  const { tier, harm } = resultOf(report, mutant.rule);
  expect([tier, report.passed]).toEqual([mutant.tier, tier === 'edge']);
  for (const { cause = mutant.rule } of report.rules) expect(cause).toBe(mutant.rule);
  if (harm !== 'useless') {
    expect(withStatus(report, 'skipped').length).toBeLessThanOrEqual(10);
    expect(report.mark).toBeGreaterThanOrEqual(0.75);
  }
  expect(report.mark).toBe(mark ?? report.mark);
}

describe('one fault is charged once', () => {
  test.each([
    ['account-status-drops-grosze', 0.8],
    ['account-deposit-replaces', 0.8],
    ['account-deposit-not-stored', 0.25],
    ['account-overflow', 0.8667],
    ['account-fee-after-fifty', 0.8667],
    ['card-static-pin', 0.75],
    ['card-locks-after-two', 0.9],
    ['card-pin-change-says-false', 0.94],
    ['card-leading-zero-lost', 0.88],
    ['card-init-ignored', 0.6563],
    ['card-link-lost', 0.4],
    ['card-links-a-copy', 0.8],
    ['card-withdraw-no-effect', 0.55],
    ['card-exact-says-false', 0.94],
    ['atm-failed-login-opens', 0.75],
    ['atm-withdraw-without-login', 0.75],
    ['transfer-pays-before-check', 0.8],
  ])('%s leaves %d', (id, mark) => expectChargedOnce(byId(id), mark));

  test.each(MUTANTS)('$id', { tags: ['long'] }, (mutant) => expectChargedOnce(mutant));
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
      numRuns: isLong ? 60 : 3,
      examples: [[['card-withdraw-no-effect', 'atm-withdraw-twice'].map(byId)]],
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
