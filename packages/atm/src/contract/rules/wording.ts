const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** A count in words, where that is short. */
export const inWords = (count: number): string => NUMBERS[count] ?? String(count);

export const wrongPins = (count: number): string =>
  count === 1 ? 'one wrong PIN' : `${inWords(count)} wrong PINs in a row`;

export const zloty = (amount: number): string => amount.toFixed(Number.isInteger(amount) ? 0 : 2);
