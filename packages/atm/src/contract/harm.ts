import type { Harm } from './report.js';

/** The part of the mark that one fault takes, by what it does. */
export const COSTS: Readonly<Record<Harm, number>> = {
  useless: 0.3,
  access: 0.25,
  money: 0.2,
  breakdown: 0.15,
  state: 0.12,
  refusal: 0.1,
  choice: 0.1,
  test: 0.1,
  answer: 0.06,
  edge: 0.02,
};

/** Whether it leaves every balance and PIN right, or at least as it was. */
export const isHarmless = (harm: Harm): boolean => harm === 'answer' || harm === 'refusal';
