/** Dice of one size, added to a roll or taken from it. */
export interface Pool {
  sign: 1 | -1;
  count: number;
  faces: number;
  /** How many of them count. */
  kept: number;
  /** Which ones, if not all. */
  keep: 'highest' | 'lowest';
}

/** Results from 0 up, in rising order, each with a weight above zero. */
export interface Weighted {
  weights: readonly (readonly [result: number, weight: number])[];
}

export type Term = Pool | Weighted;

/** Any roll, in one form: the sum of its terms and a constant. */
export interface Dice {
  /** A range is written back as one, and a critical hit doubles its constant too. */
  isRange: boolean;
  terms: readonly Term[];
  constant: number;
  min: number;
  max: number;
}

/** Whether every die of the term counts, so that each can be rolled by itself. */
export function isPlain(term: Term): term is Pool {
  return 'count' in term && term.kept === term.count;
}

/** The lowest and the highest result of a term. */
export function endsOf(term: Term): [min: number, max: number] {
  if ('weights' in term) return [term.weights[0]![0], term.weights.at(-1)![0]];
  const { sign, kept, faces } = term;
  return sign > 0 ? [kept, kept * faces] : [-kept * faces, -kept];
}

export function sumOf(terms: readonly Term[], constant: number, isRange = false): Dice {
  let min = constant;
  let max = constant;
  for (const term of terms) {
    const ends = endsOf(term);
    min += ends[0];
    max += ends[1];
  }
  return { isRange, terms, constant, min, max };
}

/** A number that is not rolled. */
export function fixed(value: number): Dice {
  return sumOf([], value);
}

/** Every whole number from `min` to `max`, with equal chances. */
export function between(min: number, max: number): Dice {
  if (min === max) return sumOf([], min, true);
  const die: Pool = { sign: 1, count: 1, faces: max - min + 1, kept: 1, keep: 'highest' };
  return sumOf([die], min - 1, true);
}

/** The same dice with a fixed amount added. */
export function plus({ isRange, terms, constant, min, max }: Dice, amount: number): Dice {
  return { isRange, terms, constant: constant + amount, min: min + amount, max: max + amount };
}

/** The faces of each die that counts by itself. `| 0` keeps them integers in the engine. */
export function plainFaces({ terms }: Dice): number[] {
  const faces: number[] = [];
  for (const term of terms) {
    if (isPlain(term)) for (let die = 0; die < term.count; die++) faces.push(term.faces | 0);
  }
  return faces;
}
