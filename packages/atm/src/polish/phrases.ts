// The parts of a sentence that depend on the assignment's numbers.
import type { Terms } from '../assignment/terms.js';

/** `500 zł` or `500,01 zł`. */
export const zloty = (amount: number): string =>
  `${amount.toFixed(2).replace('.00', '').replace('.', ',')} zł`;

/** `4 cyfry` or `6 cyfr`, for a count from 2 to 21. */
export const digits = (count: number): string => `${count} ${count < 5 ? 'cyfry' : 'cyfr'}`;

/** The phrases of one assignment, each in the case that its sentences need. */
export function phrasesOf({ pinLength, overdraft }: Terms) {
  const counting = '123456789012'.slice(0, pinLength);
  return {
    /** A PIN: 1234. */
    counting,
    /** One digit too few: 123. */
    short: counting.slice(0, -1),
    /** After "poniżej". */
    floor: overdraft ? `−${zloty(overdraft)}` : 'zera',
    /** After "ponad". */
    funds: overdraft ? 'saldo i debet' : 'saldo',
  };
}
