// The parts of a mutant's description that depend on the assignment.

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve';

/** `six` for 6. */
export const inWords = (count: number): string => NUMBERS.split(' ')[count] ?? String(count);

/** `third` for 3. It is right up to 20, the highest `lockAfter`. */
export const ordinal = (count: number): string =>
  ['first', 'second', 'third'][count - 1] ?? `${count}th`;

/** `1234` for 4. */
export const counting = (length: number): string => '123456789012'.slice(0, length);

/** `500` or `500.01`. */
export const zloty = (amount: number): string => amount.toFixed(2).replace('.00', '');

export const lowestBalance = (overdraft: number): string =>
  overdraft ? `−${zloty(overdraft)}` : 'zero';

export const funds = (overdraft: number): string =>
  overdraft ? 'the balance and the overdraft' : 'the balance';
