import type { Assignment } from '../assignment/assignment.js';
import { CHOICES, type Choices } from '../assignment/choices.js';
import { readAssignment } from '../assignment/read.js';
import { type Terms, termsOf } from '../assignment/terms.js';
import { AtmError } from '../error.js';
import { checkKeys, type KeysOf } from '../options.js';
import { DEFAULT_CHOICES } from './named-variants.js';

/** A correct implementation. */
export interface Variant {
  /** Those left out take their default. One that the assignment settles takes that option. */
  choices?: Partial<Choices>;
  /** In the second edition a card also has `init` and `getAccount`. 1 by default. */
  edition?: 1 | 2;
  /** The assignment that it solves. By default, the usual one. */
  assignment?: Assignment;
}

export const VARIANT_KEYS: KeysOf<Variant> = { choices: true, edition: true, assignment: true };

export function checkOneOf(name: string, value: unknown, known: readonly unknown[]): void {
  if (known.includes(value)) return;
  throw new AtmError(
    'invalid-argument',
    `${name} must be one of ${known.join(', ')}, not ${String(value)}`,
  );
}

/** The variant with its defaults filled in. */
export function checkVariant({ choices = {}, edition = 1, assignment }: Variant): {
  choices: Choices;
  edition: 1 | 2;
  terms: Terms;
} {
  checkOneOf('edition', edition, [1, 2]);
  checkKeys('choices', choices, CHOICES);
  for (const [name, option] of Object.entries(choices)) {
    checkOneOf(name, option, Object.keys(CHOICES[name as keyof Choices]));
  }
  const terms = termsOf(assignment === undefined ? undefined : readAssignment(assignment));
  return { choices: { ...DEFAULT_CHOICES, ...choices, ...terms.choices }, edition, terms };
}
