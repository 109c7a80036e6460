import type { Choices } from '@x/atm/mutants';
import type { Assumption } from '../judge/suite-report.js';
import { isFailure } from './outcome.js';
import type { SuiteRuns } from './suite-runs.js';
import { approach, differences, optionsOf, type ChoiceName } from './variants.js';

/**
 * What a test assumes.
 * @param passing a variant on which it passes
 * @param others the variants to try beside that one's neighbours
 */
export async function findAssumptions(
  runs: SuiteRuns,
  test: string,
  passing: Choices,
  others: Choices[],
): Promise<Assumption[]> {
  const exceptions = new Map<string, Choices>();
  async function fails(choices: Choices): Promise<boolean> {
    const outcome = await runs.outcome(test, { choices });
    if (typeof outcome.exception === 'string' && outcome.status === 'passed')
      exceptions.set(outcome.exception, choices);
    return isFailure(outcome);
  }

  await fails(passing);
  const forbidden = new Map<ChoiceName, string[]>();
  for (const choices of runs.variants.neighboursOf(passing)) {
    const name = differences(choices, passing)[0]!;
    if (await fails(choices)) forbidden.set(name, [...(forbidden.get(name) ?? []), choices[name]]);
  }
  const assumptions = [...forbidden].map(([name, options]): Assumption => {
    const left = optionsOf(name).filter((option) => !options.includes(option));
    return { kind: 'choice', anyOf: left.map((option) => [name, option]) };
  });

  // Options that the test takes one at a time, but not together.
  const allowed = Object.fromEntries([...forbidden.keys()].map((name) => [name, passing[name]]));
  for (const other of others) {
    if (!(await fails({ ...other, ...allowed }))) continue;
    const nearest = await approach({ ...other, ...allowed }, passing, fails);
    const either = differences(nearest, passing);
    assumptions.push({ kind: 'choice', anyOf: either.map((name) => [name, passing[name]]) });
  }

  for (const [name, choices] of exceptions) {
    if (isFailure(await runs.outcome(test, { choices, hasOwnException: true })))
      assumptions.push({ kind: 'exception', ...(name && { name }) });
  }
  return [...new Map(assumptions.map((each) => [JSON.stringify(each), each])).values()];
}
