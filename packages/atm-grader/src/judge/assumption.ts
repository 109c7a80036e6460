import { CHOICES } from '@x/atm/mutants';
import type { Assumption } from './suite-report.js';

/** What it takes to word any assumption in one language. */
export interface AssumptionWords {
  option(choice: string, option: string): string;
  /** What joins options. */
  or: string;
  /** For a test that rules out just one of the three options of the login. */
  needsLogin: string;
  lastingLogin: string;
  exception(name?: string): string;
}

/** The words of a report's `assumes`. */
export const IN_ENGLISH: AssumptionWords = {
  option: (choice, option) => (CHOICES as Record<string, Record<string, string>>)[choice]![option]!,
  or: ', or that ',
  needsLogin: 'a login is needed',
  lastingLogin: 'a login lasts for more than one call',
  exception: (name = 'a particular error') => `a refusal throws ${name}`,
};

/** An assumption as the end of "It assumes that…". */
export function wordAssumption(assumption: Assumption, words: AssumptionWords): string {
  if (assumption.kind === 'exception') return words.exception(assumption.name);
  const key = assumption.anyOf.join();
  if (key === 'login,required,login,each-call') return words.needsLogin;
  if (key === 'login,optional,login,required') return words.lastingLogin;
  return assumption.anyOf.map(([choice, option]) => words.option(choice, option)).join(words.or);
}
