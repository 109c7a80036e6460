import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { counterexampleOf } from '../../src/contract/counterexample.js';
import { checkContract, RULES } from '../../src/contract/index.js';
import { play } from '../../src/contract/play.js';
import { defineRules } from '../../src/contract/rules/all.js';
import { scriptsOf } from '../../src/contract/rules/definition.js';
import { shrink, withoutLooks } from '../../src/contract/shrink.js';
import { examine } from '../../src/contract/subject.js';
import { buildImplementation, MUTANTS, mutantsOf } from '../../src/mutants/index.js';
import { anyVariant, homeOf, isMutationRun, withStatus } from './helpers.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const build = (mutant, variant = homeOf(mutant)) =>
  buildImplementation({ ...variant, mutant: mutant.id });
const rules = new Map(defineRules().map((rule) => [rule.id, rule]));

/** Runs printed code, and gives the value of its last line. */
function outcomeOf(code, implementation) {
  const lines = code.split('\n');
  const last = lines.pop().replace(/^const \w+ = /, '');
  const run = new Function(...Object.keys(implementation), `${lines.join('\n')}\nreturn ${last}`);
  return String(run(...Object.values(implementation)));
}

/**
 * Plays only the scripts that aim at the mutant's rule. A full run plays them too, unless it has
 * failed already, so this shows a catch at a fraction of the cost.
 */
async function findFault(mutant, seed, variant) {
  const rule = rules.get(mutant.rule);
  const setting = { subject: await examine(build(mutant, variant)), brokenDown: new Set() };
  const aimed = rule.scripts
    ? [rule]
    : [...rule.needs, 'account.withdraw.overdraft'].map((id) => rules.get(id));
  for (const script of aimed.flatMap((each) => scriptsOf(each, seed))) {
    const { faults } = await play(script, setting);
    const fault = faults.find((each) => each.rule === rule.id || rule.ownsFaults);
    if (fault) return { fault, setting, rule };
  }
}

describe.each(MUTANTS.map(({ id }, index) => [id, index]))('%s', (_id, index) => {
  // Shrinking the one fault that takes fifty calls is slow.
  test.skipIf(isMutationRun && MUTANTS[index].rule.endsWith('sequences'))(
    'is shown by a few calls, which do otherwise on the correct variant',
    async () => {
      const mutant = MUTANTS[index];
      const { fault, setting, rule } = await findFault(mutant, 1);
      const shown = rule.showAsFound ? withoutLooks(fault) : await shrink(fault, setting);
      const { code, expected, actual } = counterexampleOf(shown, { factories: true });
      expect(outcomeOf(code, build(mutant))).toBe(actual);
      expect(outcomeOf(code, buildImplementation(homeOf(mutant)))).not.toBe(actual);
      expect(`${code}\n${actual}, not ${expected}`).toMatchSnapshot();
    },
  );

  test.skipIf(isMutationRun)('fails its own rule and few others, at each of 20 seeds', async () => {
    const mutant = MUTANTS[index];
    const report = await checkContract(build(mutant));
    const failed = withStatus(report, 'failed');
    expect(failed).toContain(mutant.rule);
    expect(failed.length).toBeLessThanOrEqual(3);
    expect(report.passed).toBe(mutant.tier === 'edge');
    expect(RULES.find(({ id }) => id === mutant.rule).tier).toBe(mutant.tier);
    for (const { status, cause } of report.rules) {
      if (status === 'skipped') expect(failed).toContain(cause);
    }
    for (const seed of SEEDS) expect(await findFault(mutant, seed), `seed ${seed}`).toBeDefined();
  });
});

test.skipIf(isMutationRun)('a mutant is a fault on whichever variant it is built', async () => {
  await fc.assert(
    fc.asyncProperty(anyVariant, async (variant) => {
      for (const mutant of mutantsOf(variant)) {
        if (await findFault(mutant, 1, variant)) continue;
        const strict = mutant.tier === 'edge';
        expect((await checkContract(build(mutant, variant), { strict })).passed, mutant.id).toBe(
          false,
        );
      }
    }),
    { numRuns: 12, endOnFailure: true },
  );
});
