import { CHOICES, type Choices } from '@x/atm/mutants';
import { isFailure } from './outcome.js';
import type { Trials } from './trials.js';
import {
  approach,
  differences,
  LANDMARKS,
  neighboursOf,
  optionsOf,
  type ChoiceName,
} from './variants.js';

/** Where a choice has three options, and a test rules out just one. */
const WITHOUT: Record<string, string> = {
  'login optional': 'a login is needed',
  'login each-call': 'a login lasts for more than one call',
};

/** What a test assumes, each as the end of "It assumes that…", given a variant where it passes. */
export async function findAssumptions(
  trials: Trials,
  test: string,
  home: Choices,
): Promise<string[]> {
  const exceptions = new Map<string, Choices>();
  async function fails(choices: Choices): Promise<boolean> {
    const outcome = await trials.outcome(test, { choices });
    if (outcome.exception && outcome.status === 'passed')
      exceptions.set(outcome.exception, choices);
    return isFailure(outcome);
  }

  await fails(home);
  const forbidden = new Map<ChoiceName, string[]>();
  for (const choices of neighboursOf(home)) {
    const name = differences(choices, home)[0]!;
    if (await fails(choices)) forbidden.set(name, [...(forbidden.get(name) ?? []), choices[name]]);
  }
  const assumptions = new Set([...forbidden].map(([name, options]) => word(name, options)));

  // Options that the test takes one at a time, but not together.
  const allowed = Object.fromEntries([...forbidden.keys()].map((name) => [name, home[name]]));
  for (const landmark of LANDMARKS) {
    if (!(await fails({ ...landmark, ...allowed }))) continue;
    const nearest = await approach({ ...landmark, ...allowed }, home, fails);
    const either = differences(nearest, home).map((name) => phrase(name, home[name]));
    assumptions.add(either.join(', or that '));
  }

  for (const [exception, choices] of exceptions) {
    if (isFailure(await trials.outcome(test, { choices, hasOwnException: true })))
      assumptions.add(`a refusal throws ${exception}`);
  }
  return [...assumptions];
}

/** What it means to make a choice this way, as the end of "It assumes that…". */
export function phrase(name: ChoiceName, option: string): string {
  return (CHOICES[name] as Record<string, string>)[option]!;
}

function word(name: ChoiceName, forbidden: string[]): string {
  const left = optionsOf(name).filter((option) => !forbidden.includes(option));
  const phrases = left.map((option) => phrase(name, option));
  return WITHOUT[[name, ...forbidden].join(' ')] ?? phrases.join(', or that ');
}
