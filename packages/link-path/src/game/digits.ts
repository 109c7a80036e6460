// Whole numbers as text, with nothing between them. A number is written lowest digit first, in a
// base of half the alphabet. A digit from the alphabet's upper half says that another follows.

export function toDigits(numbers: readonly number[], alphabet: string): string {
  const base = alphabet.length / 2;
  let text = '';
  for (let rest of numbers) {
    for (; rest >= base; rest = Math.floor(rest / base)) text += alphabet[base + (rest % base)]!;
    text += alphabet[rest]!;
  }
  return text;
}

/** The numbers in a text. They end with `NaN` where the text stops making sense. */
export function fromDigits(text: string, alphabet: string): number[] {
  const base = alphabet.length / 2;
  const numbers = [];
  let value = 0;
  let scale = 1;
  for (const character of text) {
    const digit = alphabet.indexOf(character);
    value += (digit % base) * scale;
    scale *= base;
    if (digit < 0 || !Number.isSafeInteger(value)) break;
    if (digit >= base) continue;
    numbers.push(value);
    value = 0;
    scale = 1;
  }
  return scale === 1 ? numbers : [...numbers, NaN];
}
