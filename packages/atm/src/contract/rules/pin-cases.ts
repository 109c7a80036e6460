import type { Terms } from '../../assignment/terms.js';
import { plainPins } from '../oracle/pins.js';
import { type Random, times } from './random.js';

const DIGITS = '1234567890'.repeat(3);
const USUAL_LENGTHS = [4, 6];

const replaceAt = (text: string, at: number, part: string): string =>
  text.slice(0, at) + part + text.slice(at + 1);

const inScript = (digits: string, zero: number): string =>
  digits.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
const inArabic = (digits: string) => inScript(digits, 0x660);
const inFullWidth = (digits: string) => inScript(digits, 0xff10);

/** Texts that are no PIN of that length. The comments show them for four digits. */
function malformedPins(length: number): string[] {
  const ofLength = (count: number) => DIGITS.slice(0, count);
  const [pin, short] = [ofLength(length), ofLength(length - 1)];
  const inside = (part: string) => replaceAt(pin, length - 2, part);
  const second = (part: string) => `1${part}${short.slice(1)}`;
  const letters = 'abcdefghijkl'.slice(0, length);
  const wrongLengths = [length - 1, length + 1, 0, 1, length + 2, length + 4, ...USUAL_LENGTHS];
  return [
    ...new Set([
      ...wrongLengths.filter((count) => count !== length).map(ofLength),
      `0${pin}`,
      ...[
        letters,
        letters.toUpperCase(),
        inside('a'),
        `a${short}`,
        `${short}a`,
        `${pin}a`,
        `a${pin}`,
      ],
      // 123f, 1e10 and 0x1F are numbers to some parsers.
      ...[`${short}f`, '1e'.padEnd(length - 1, '1') + '0', '0x'.padEnd(length - 1, '1') + 'F'],
      ...[`+${short}`, `-${short}`, '-'.padEnd(length, '0'), `+${pin}`, `-${pin}`],
      ...[` ${short}`, `${short} `, second(' '), ' '.repeat(length), ` ${pin}`, `${pin} `],
      `12 ${pin.slice(2)}`,
      // '/' and ':' are the neighbours of the digits in ASCII.
      ...[
        `12.${short.slice(2)}`,
        second(','),
        second('_'),
        inside('/'),
        inside(':'),
        '*'.repeat(length),
      ],
    ]),
  ];
}

/** The PINs and other texts that the rules try. The comments show them for four digits. */
export function pinCases(terms: Terms) {
  const { pinLength: length, defaultPin } = terms;
  const [plain] = plainPins(terms);
  const [pin, short] = [DIGITS.slice(0, length), DIGITS.slice(0, length - 1)];
  const zeroLed = `0${short}`;
  const signed = `+${short}`;
  const shifted = (at: number, by: number) =>
    replaceAt(plain, at, String((Number(plain[at]) + by + 10) % 10));
  const lastDigitOff = shifted(length - 1, -1);
  const oneDigitOff = [...times(length - 1, (at) => shifted(at, 1)), lastDigitOff];

  return {
    /** PINs that a number, an octal reader or a check for weak PINs gets wrong. */
    special: [
      zeroLed,
      '9'.repeat(length),
      '1'.padStart(length, '0'),
      '1'.padEnd(length, '0'),
      '89'.padStart(length, '0'),
      '1'.repeat(length),
      pin,
      defaultPin,
      `${DIGITS.slice(4, length + 3)}0`,
    ],
    malformed: malformedPins(length),
    /** A PIN with one of its digits replaced by another character of the keyboard. */
    anyMalformed(random: Random): string {
      const code = random.integer(32, 116);
      const notDigit = String.fromCharCode(code < 48 ? code : code + 10);
      return replaceAt(random.digits(length), random.integer(0, length - 1), notDigit);
    },
    /** Texts that some regular expressions and digit tests take for a PIN. */
    exotic: [
      ...[`${pin}\n`, `${short}\n`, `\n${pin}`, `${short}\t`],
      ...[inArabic(pin), inFullWidth(pin), replaceAt(pin, 2, '²'), null],
    ],
    /** 0123, then texts that a number, a trim or a prefix test takes for it. */
    zeroLed,
    signed,
    lookalikes: [
      ...[signed, short, ` ${short}`, `0${zeroLed}`, `${short}.`, `${zeroLed} `, ` ${zeroLed}`],
      ...[`${zeroLed}4`, zeroLed.slice(0, -1), '', '.'.repeat(length)],
    ],
    exoticLookalikes: [`${zeroLed}\n`, inArabic(zeroLed), inFullWidth(zeroLed), null],
    minusZero: '-'.padEnd(length, '0'),
    lastDigitOff,
    oneDigitOff,
    /** Wrong PINs for 4821: one digit off in each place, the same digits, and likely master PINs. */
    nearMisses: [
      ...oneDigitOff,
      shifted(length - 1, 1),
      Array.from(plain).reverse().join(''),
      plain[1]! + plain[0]! + plain.slice(2),
      ...[defaultPin, pin, '9'.repeat(length)],
    ],
  };
}
