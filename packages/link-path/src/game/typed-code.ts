import { checkText } from '../board/checks.js';
import { formatGameCode, parseGameCode } from './code.js';
import { fromLongCode } from './long-code.js';
import { fromShortCode } from './short-code.js';

// Each reading that is tried is another chance for a mistyped code to pass its check.
const MAX_STARTS = 8;
const MAX_WORDS = 16;
const MAX_DOUBTFUL = 5;

/** Every way to read the letters O of a code, which may each be a zero. */
function readingsOf(digits: string): string[] {
  const [first = '', ...rest] = digits.split('O');
  if (rest.length > MAX_DOUBTFUL) return [];
  return rest.reduce(
    (heads, part) => heads.flatMap((head) => [`${head}O${part}`, `${head}0${part}`]),
    [first],
  );
}

function settingsIn(version: string, digits: string) {
  const read = version === '1' ? fromShortCode : fromLongCode;
  const likely = read(digits) ?? read(digits.replaceAll('O', '0'));
  if (likely) return likely;
  const [only, rival] = readingsOf(digits).flatMap((reading) => read(reading) ?? []);
  return rival ? undefined : only;
}

/**
 * The game code in what a person typed or pasted, as {@link formatGameCode} writes it. The code may
 * stand in a sentence or a link, have a space for its dash, or have the letter O for a zero.
 */
export function findGameCode(text: string): string {
  const upper = checkText('the game code', text).toUpperCase();
  const starts = [...upper.matchAll(/(?<![\dA-Z])L([12])/g)].slice(0, MAX_STARTS);
  for (const { 1: version, index } of starts) {
    let digits = '';
    for (const word of upper.slice(index + 2).split(/[^\dA-Z]+/, MAX_WORDS)) {
      const settings = settingsIn(version!, (digits += word));
      if (settings) return formatGameCode(settings);
    }
  }
  // This reads a long code that was wrapped over many lines, or else says what is wrong.
  return formatGameCode(parseGameCode(text));
}
