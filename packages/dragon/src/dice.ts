/** Any roll, in one form: `min`, plus 0 to `sides - 1` for each die. A range is a single die. */
export interface Dice {
  min: number;
  max: number;
  sides: readonly number[];
  /** Whether it was written as dice, and so should be written back as dice. */
  writtenAsDice: boolean;
}

/** Every whole number from `min` to `max`, with equal chances. */
export function between(min: number, max: number): Dice {
  return { min, max, sides: min === max ? [] : [max - min + 1], writtenAsDice: false };
}

/** The same dice with a fixed amount added. */
export function plus({ min, max, sides, writtenAsDice }: Dice, amount: number): Dice {
  return { min: min + amount, max: max + amount, sides, writtenAsDice };
}
