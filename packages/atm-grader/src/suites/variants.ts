import { createHash } from 'node:crypto';
import { termsOf, type Assignment } from '@x/atm/contract';
import { CHOICES, VARIANTS, type Choices } from '@x/atm/mutants';

/** The name of a choice. */
export type ChoiceName = keyof Choices;

const NAMES = Object.keys(CHOICES) as ChoiceName[];
const THROWING = { accountRefusal: 'throws', cardRefusal: 'throws', atmRefusal: 'throws' } as const;

/** Changes that show only together. */
const PAIRED: Partial<Choices>[] = [
  // A balance that is refused quietly looks like an empty account.
  { login: 'required', atmRefusal: 'throws' },
  { login: 'each-call', atmRefusal: 'throws' },
  // A call with two grounds for refusal stays refused while either holds.
  { sameAccountTransfer: 'accepted', zeroAmount: 'accepted' },
  { sameAccountTransfer: 'accepted', fractionOfGrosz: 'accepted' },
];

/** The correct variants of one assignment: its settled choices, with any options of the others. */
export class Variants {
  /** The default option of each open choice. */
  readonly plain: Choices;
  /** Variants far apart, among which a choice that hides behind another comes to light. */
  readonly distant: Choices[];
  readonly #settled: Partial<Choices>;
  readonly #open: ChoiceName[];

  constructor(assignment?: Assignment) {
    this.#settled = termsOf(assignment).choices;
    this.#open = NAMES.filter((name) => this.#settled[name] === undefined);
    this.plain = this.#allowed(VARIANTS.plain);
    this.distant = [
      ...Object.values(VARIANTS),
      { ...VARIANTS.plain, ...THROWING },
      { ...VARIANTS.guarded, ...THROWING },
    ].map((choices) => this.#allowed(choices));
  }

  /** The variants that differ in one choice. */
  neighboursOf(choices: Choices): Choices[] {
    return this.#open.flatMap((name) =>
      optionsOf(name)
        .filter((option) => option !== choices[name])
        .map((option) => ({ ...choices, [name]: option })),
    );
  }

  /** The neighbours, and the variants that differ in a pair of choices that show only together. */
  near(choices: Choices): Choices[] {
    const paired = PAIRED.map((change) => this.#allowed({ ...choices, ...change }));
    return [...this.neighboursOf(choices), ...paired];
  }

  /** Variants that are spread evenly over all, and are the same every time. */
  sample(count: number): Choices[] {
    return Array.from({ length: count }, (_, index) => {
      const bytes = createHash('sha256').update(String(index)).digest();
      const picks = NAMES.map((name, at) => {
        const options = optionsOf(name);
        return [name, options[bytes[at]! % options.length]];
      });
      return this.#allowed(Object.fromEntries(picks) as Choices);
    });
  }

  #allowed(choices: Choices): Choices {
    return { ...choices, ...this.#settled };
  }
}

/** The options of a choice. */
export function optionsOf(name: ChoiceName): string[] {
  return Object.keys(CHOICES[name]);
}

/** The choices in which two variants differ. */
export function differences(a: Choices, b: Choices): ChoiceName[] {
  return NAMES.filter((name) => a[name] !== b[name]);
}

/** Moves from a variant towards another, choice by choice, as far as `holds` stays true. */
export async function approach(
  from: Choices,
  to: Choices,
  holds: (choices: Choices) => Promise<boolean>,
): Promise<Choices> {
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
