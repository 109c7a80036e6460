import { AtmError } from '../error.js';
import { CHOICES, type Choices } from '../assignment/choices.js';
import { DEFAULT_CHOICES } from './choices.js';

/** A correct implementation. */
export interface Variant {
  /** Those left out take their default. */
  choices?: Partial<Choices>;
  /** In the second edition a card also has `init` and `getAccount`. 1 by default. */
  edition?: 1 | 2;
}

function checkOneOf(name: string, value: unknown, known: readonly unknown[]): void {
  if (known.includes(value)) return;
  throw new AtmError(
    'invalid-argument',
    `${name} must be one of ${known.join(', ')}, not ${String(value)}`,
  );
}

/** The variant with its defaults filled in. */
export function checkVariant({ choices = {}, edition = 1 }: Variant): {
  choices: Choices;
  edition: 1 | 2;
} {
  checkOneOf('edition', edition, [1, 2]);
  for (const [name, option] of Object.entries(choices)) {
    checkOneOf('a choice', name, Object.keys(CHOICES));
    checkOneOf(name, option, Object.keys(CHOICES[name as keyof Choices]));
  }
  return { choices: { ...DEFAULT_CHOICES, ...choices }, edition };
}
