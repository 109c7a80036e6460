// Version 2 of a game code, which holds a whole level. It is a list of numbers and three check
// digits. The numbers are the seed, the places of the shift and the clock in their lists, and for
// each key of the level its place and its value.
import { SHIFTS } from '../board/shift.js';
import { fromDigits, toDigits } from './digits.js';
import { LEVEL_KEYS, LEVELS, type OwnLevel } from './level.js';
import { CLOCKS, type Settings, settingsOf } from './settings.js';

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const CHECK_DIGITS = 3;
// The largest prime of three digits. A wrong digit, or two neighbours swapped, changes the remainder.
const CHECK = 46_649;

function withCheck(digits: string): string {
  let remainder = 1;
  for (const digit of digits) remainder = (remainder * 36 + parseInt(digit, 36)) % CHECK;
  return digits + remainder.toString(36).toUpperCase().padStart(CHECK_DIGITS, '0');
}

/** A whole number is doubled. Anything else is twice the length of its JSON plus 1, and that JSON. */
function numbersOf(value: unknown): number[] {
  if (Number.isInteger(value)) return [2 * (value as number)];
  const json = JSON.stringify(value);
  return [2 * json.length + 1, ...json.split('').map((unit) => unit.charCodeAt(0))];
}

function takeValue(numbers: number[]): unknown {
  const head = numbers.shift()!;
  if (head % 2 === 0) return head / 2;
  return JSON.parse(String.fromCharCode(...numbers.splice(0, (head - 1) / 2)));
}

export function toLongCode({ level, shift, clock, seed }: Settings): string {
  const values: OwnLevel = typeof level === 'object' ? level : LEVELS[level];
  const fields = LEVEL_KEYS.flatMap((key, place) =>
    key in values ? [place, ...numbersOf(values[key])] : [],
  );
  const numbers = [seed, SHIFTS.indexOf(shift), CLOCKS.indexOf(clock), ...fields];
  return withCheck(toDigits(numbers, ALPHABET));
}

export function fromLongCode(code: string): Settings | undefined {
  const digits = code.slice(0, -CHECK_DIGITS);
  if (withCheck(digits) !== code) return undefined;
  const [seed = NaN, shift = NaN, clock = NaN, ...fields] = fromDigits(digits, ALPHABET);
  const level: Record<string, unknown> = {};
  try {
    for (let keys = 0; keys < LEVEL_KEYS.length && fields.length > 0; keys++) {
      level[LEVEL_KEYS[fields.shift()!]!] = takeValue(fields);
    }
    const settings = settingsOf({ level, shift: SHIFTS[shift], clock: CLOCKS[clock], seed }, true);
    // A place past the end of its list has been read as the default.
    return toLongCode({ ...settings, level }) === code ? settings : undefined;
  } catch {
    return undefined;
  }
}
