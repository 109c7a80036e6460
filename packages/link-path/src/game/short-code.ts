// Version 1 of a game code, for the named levels: a number in base 36. Its digits, in mixed radix,
// are the seed and the places of the settings in their lists, which must keep order and length.
import { SHIFTS } from '../board/shift.js';
import { LEVEL_NAMES } from './level.js';
import { CLOCKS, type Settings } from './settings.js';

export const SHORT_DIGITS = 9;
// Every code is a multiple of this prime, which no wrong digit or swap of two digits leaves it.
const CHECK = 211;
// A mode that is added to `SHIFTS` must not change the radix. Its games get a long code.
const SHORT_SHIFTS = SHIFTS.slice(0, 11);

/** The digits of a short code, if the settings fit one. */
export function toShortCode({ level, shift, clock, seed }: Settings): string | undefined {
  if (typeof level === 'object' || !SHORT_SHIFTS.includes(shift)) return undefined;
  let value = seed * SHORT_SHIFTS.length + SHORT_SHIFTS.indexOf(shift);
  value = value * CLOCKS.length + CLOCKS.indexOf(clock);
  value = value * LEVEL_NAMES.length + LEVEL_NAMES.indexOf(level);
  return (value * CHECK).toString(36).toUpperCase().padStart(SHORT_DIGITS, '0');
}

export function fromShortCode(digits: string): Settings | undefined {
  let value = parseInt(digits, 36) / CHECK;
  if (digits.length !== SHORT_DIGITS || !Number.isInteger(value)) return undefined;
  const take = <T>(choices: readonly T[]): T => {
    const choice = choices[value % choices.length]!;
    value = Math.floor(value / choices.length);
    return choice;
  };
  const settings = { level: take(LEVEL_NAMES), clock: take(CLOCKS), shift: take(SHORT_SHIFTS) };
  return value < 2 ** 32 ? { ...settings, seed: value } : undefined;
}
