import { expect, test } from 'vitest';
import { checkContract } from '../../src/contract/index.js';
import { buildWithFaults } from '../../src/mutants/build.js';
import { buildImplementation, MUTANTS, mutantsOf } from '../../src/mutants/index.js';
import fc from 'fast-check';
import {
  anyVariant,
  homeOf,
  isLong,
  isMutationRun,
  resultOf,
  testSample,
  withStatus,
} from './helpers.js';

/** Runs printed code, and gives the value of its last line. */
function outcomeOf(code, implementation) {
  const lines = code.split('\n');
  const last = lines.pop().replace(/^const \w+ = /, '');
  const run = new Function(...Object.keys(implementation), `${lines.join('\n')}\nreturn ${last}`);
  return String(run(...Object.values(implementation)));
}

testSample(
  MUTANTS,
  ({ id }) => `${id} fails its own rule alone`,
  async (mutant) => {
    const build = () => buildImplementation({ ...homeOf(mutant), mutant: mutant.id });
    const report = await checkContract(build());
    expect(withStatus(report, 'failed')).toEqual([mutant.rule]);
    const { tier, harm, counterexample } = resultOf(report, mutant.rule);
    expect(tier).toBe(mutant.tier);
    expect(report.passed).toBe(tier === 'edge');

    const skipped = report.rules.filter(({ status }) => status === 'skipped');
    for (const { cause } of skipped) expect(cause).toBe(mutant.rule);
    if (tier === 'edge') expect(report.mark).toBe(1);
    else if (harm === 'useless') expect(report.mark).toBeLessThan(0.7);
    else {
      expect(skipped.filter((rule) => rule.tier === 'core').length).toBeLessThanOrEqual(10);
      expect(report.mark).toBeGreaterThanOrEqual(0.65);
      expect(report.mark).toBeLessThanOrEqual(0.95);
    }

    const { code, expected, actual } = counterexample;
    expect(outcomeOf(code, build())).toBe(actual);
    expect(outcomeOf(code, buildImplementation(homeOf(mutant)))).not.toBe(actual);
    expect(`${code}\n${actual}, not ${expected}\n${harm}, mark ${report.mark}`).toMatchSnapshot();
  },
);

test.skipIf(isMutationRun)('a mutant is a fault on any variant, at any seed', async () => {
  await fc.assert(
    fc.asyncProperty(anyVariant, fc.nat(), fc.nat(), async (variant, pick, seed) => {
      const mutants = mutantsOf(variant);
      const { id, tier } = mutants[pick % mutants.length];
      const mutant = buildImplementation({ ...variant, mutant: id });
      expect((await checkContract(mutant, { seed, strict: tier === 'edge' })).passed, id).toBe(
        false,
      );
    }),
    { numRuns: isLong ? 40 : 5, endOnFailure: true },
  );
});

test.each([
  ['account-opens-with-money', 'transfer-exact-refused'],
  ['account-static-balance', 'transfer-never-arrives'],
  ['account-deposit-replaces', 'atm-deposit-no-effect'],
  ['account-deposit-not-stored', 'transfer-from-unlinked'],
  ['account-withdraw-adds', 'atm-withdraw-twice'],
  ['account-overdraft', 'card-overdraft-says-true'],
  ['card-default-pin-1234', 'atm-old-pin-ignored'],
  ['card-static-pin', 'card-confirmation-ignored'],
  ['card-locks-after-two', 'atm-login-master-pin'],
  ['card-deposit-no-effect', 'atm-deposit-unlinked'],
])('%s does not hide %s', async (...ids) => {
  const report = await checkContract(buildWithFaults(ids));
  const rules = ids.map((id) => MUTANTS.find((mutant) => mutant.id === id).rule);
  expect(withStatus(report, 'failed')).toEqual(rules);
});
