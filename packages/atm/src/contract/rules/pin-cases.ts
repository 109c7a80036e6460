import * as fc from 'fast-check';

/** Any four digits. */
export const anyPin = fc
  .noBias(fc.integer({ min: 0, max: 9999 }))
  .map((n) => String(n).padStart(4, '0'));

/** PINs that a number, an octal reader or a check for weak PINs gets wrong. */
export const SPECIAL_PINS = [
  '0123',
  '9999',
  '0001',
  '1000',
  '0089',
  '1111',
  '1234',
  '0000',
  '5670',
];

const WRONG_LENGTH = ['123', '12345', '', '1', '01234', '123456', '12345678'];
const LETTERS = ['abcd', '12a4', 'a123', '123a', '123f', '1e10', '0x1F', 'ABCD', '1234a', 'a1234'];
const SIGNS = ['+123', '-123', '-000', '+1234', '-1234'];
const SPACES = [' 123', '123 ', '1 23', '    ', ' 1234', '1234 ', '12 34'];
// '/' and ':' are the neighbours of the digits in ASCII.
const PUNCTUATION = ['12.3', '1,23', '1_23', '12/4', '12:4', '****'];

/** Texts that are not four digits. */
export const MALFORMED_PINS = [...WRONG_LENGTH, ...LETTERS, ...SIGNS, ...SPACES, ...PUNCTUATION];

/** Four digits with one of them replaced by another character of the keyboard. */
export const anyMalformedPin = fc
  .tuple(anyPin, fc.nat(3), fc.noBias(fc.integer({ min: 32, max: 116 })))
  .map(([pin, at, code]) => {
    const notDigit = String.fromCharCode(code < 48 ? code : code + 10);
    return pin.slice(0, at) + notDigit + pin.slice(at + 1);
  });

/** Texts that some regular expressions and digit tests take for four digits. */
export const EXOTIC_PINS = ['1234\n', '123\n', '\n1234', '123\t', '١٢٣٤', '１２３４', '12²4', null];

/** A PIN with a leading zero, and texts that a number, a trim or a prefix test takes for it. */
export const ZERO_LED_PIN = '0123';
export const LOOKALIKES = [
  '+123',
  '123',
  ' 123',
  '00123',
  '123.',
  '0123 ',
  ' 0123',
  '01234',
  '012',
  '',
  '....',
];
export const EXOTIC_LOOKALIKES = ['0123\n', '٠١٢٣', '０１２３', null];

/** Wrong PINs for 4821: one digit off in each place, the same digits, and likely master PINs. */
export const NEAR_MISSES = [
  '5821',
  '4921',
  '4831',
  '4820',
  '4822',
  '1284',
  '8421',
  '0000',
  '1234',
  '9999',
];
