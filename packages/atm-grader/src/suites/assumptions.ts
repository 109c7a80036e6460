import { CHOICES, type Choices } from '@x/atm/mutants';
import { isFailure } from './outcome.js';
import type { SuiteRuns } from './suite-runs.js';
import { approach, differences, optionsOf, type ChoiceName } from './variants.js';

/** Where a choice has three options, and a test rules out just one. */
const WITHOUT: Record<string, string> = {
  'login optional': 'a login is needed',
  'login each-call': 'a login lasts for more than one call',
};

/**
 * What a test assumes, each as the end of "It assumes that…".
 * @param passing a variant on which it passes
 * @param others the variants to try beside that one's neighbours
 */
export async function findAssumptions(
  runs: SuiteRuns,
  test: string,
  passing: Choices,
  others: Choices[],
): Promise<string[]> {
  const exceptions = new Map<string, Choices>();
  async function fails(choices: Choices): Promise<boolean> {
    const outcome = await runs.outcome(test, { choices });
    if (outcome.exception && outcome.status === 'passed')
      exceptions.set(outcome.exception, choices);
    return isFailure(outcome);
  }

  await fails(passing);
  const forbidden = new Map<ChoiceName, string[]>();
  for (const choices of runs.variants.neighboursOf(passing)) {
    const name = differences(choices, passing)[0]!;
    if (await fails(choices)) forbidden.set(name, [...(forbidden.get(name) ?? []), choices[name]]);
  }
  const assumptions = new Set([...forbidden].map(([name, options]) => word(name, options)));

  // Options that the test takes one at a time, but not together.
  const allowed = Object.fromEntries([...forbidden.keys()].map((name) => [name, passing[name]]));
  for (const other of others) {
    if (!(await fails({ ...other, ...allowed }))) continue;
    const nearest = await approach({ ...other, ...allowed }, passing, fails);
    const either = differences(nearest, passing).map((name) => phrase(name, passing[name]));
    assumptions.add(either.join(', or that '));
  }

  for (const [exception, choices] of exceptions) {
    if (isFailure(await runs.outcome(test, { choices, hasOwnException: true })))
      assumptions.add(`a refusal throws ${exception}`);
  }
  return [...assumptions];
}

function phrase(name: ChoiceName, option: string): string {
  return (CHOICES[name] as Record<string, string>)[option]!;
}

function word(name: ChoiceName, forbidden: string[]): string {
  const left = optionsOf(name).filter((option) => !forbidden.includes(option));
  const phrases = left.map((option) => phrase(name, option));
  return WITHOUT[[name, ...forbidden].join(' ')] ?? phrases.join(', or that ');
}
