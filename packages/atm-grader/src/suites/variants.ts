import { CHOICES, VARIANTS, type Choices } from '@x/atm/mutants';

/** The name of an open choice. */
export type ChoiceName = keyof Choices;

/** A question about a variant. */
export type Holds = (choices: Choices) => Promise<boolean>;

const NAMES = Object.keys(CHOICES) as ChoiceName[];
const THROWING = { accountRefusal: 'throws', cardRefusal: 'throws', atmRefusal: 'throws' } as const;

/** Variants far apart, among which a choice that hides behind another comes to light. */
export const LANDMARKS: Choices[] = [
  ...Object.values(VARIANTS),
  { ...VARIANTS.plain, ...THROWING },
  { ...VARIANTS.guarded, ...THROWING },
];

const HIDDEN: Partial<Choices>[] = [
  // A balance that is refused quietly looks like an empty account.
  { login: 'required', atmRefusal: 'throws' },
  { login: 'each-call', atmRefusal: 'throws' },
  // A call with two grounds for refusal stays refused while either holds.
  { sameAccountTransfer: 'accepted', zeroAmount: 'accepted' },
  { sameAccountTransfer: 'accepted', fractionOfGrosz: 'accepted' },
];

/** The options of a choice. */
export function optionsOf(name: ChoiceName): string[] {
  return Object.keys(CHOICES[name]);
}

/** The variants that differ in one choice. */
export function neighboursOf(choices: Choices): Choices[] {
  return NAMES.flatMap((name) =>
    optionsOf(name)
      .filter((option) => option !== choices[name])
      .map((option) => ({ ...choices, [name]: option })),
  );
}

/** The neighbours, and the changes that show only together. */
export function stepsFrom(choices: Choices): Choices[] {
  return [...neighboursOf(choices), ...HIDDEN.map((change) => ({ ...choices, ...change }))];
}

/** The choices in which two variants differ. */
export function differences(a: Choices, b: Choices): ChoiceName[] {
  return NAMES.filter((name) => a[name] !== b[name]);
}

/** Moves from a variant towards another, choice by choice, as far as `holds` stays true. */
export async function approach(from: Choices, to: Choices, holds: Holds): Promise<Choices> {
  for (const name of differences(from, to)) {
    const options = optionsOf(name);
    const distance = (option: string) =>
      Math.abs(options.indexOf(option) - options.indexOf(to[name]));
    for (const option of options.filter((one) => distance(one) < distance(from[name]))) {
      const nearer = { ...from, [name]: option };
      if (await holds(nearer)) return approach(nearer, to, holds);
    }
  }
  return from;
}
