// A code is `L1-` and a number in base 36. The number's digits, in mixed radix, are the seed and
// the places of the settings in their lists, which therefore must keep their order and length.
import { checkText } from '../checks.js';
import { LinkError } from '../errors.js';
import { SHIFTS } from '../shift.js';
import { CLOCKS, type GameOptions, LEVEL_NAMES, settingsOf } from './settings.js';

const DIGITS = 9;
// Every code is a multiple of this prime, which no wrong digit or swap of two digits leaves it.
const CHECK = 211;

/** A short code, such as `L1-0000036M8`, that gives the same deal in every release. */
export function formatGameCode(game: GameOptions): string {
  const { level, shift, clock, seed } = settingsOf(game);
  let value = seed * SHIFTS.length + SHIFTS.indexOf(shift);
  value = value * CLOCKS.length + CLOCKS.indexOf(clock);
  value = value * LEVEL_NAMES.length + LEVEL_NAMES.indexOf(level);
  return `L1-${(value * CHECK).toString(36).toUpperCase().padStart(DIGITS, '0')}`;
}

/** The options for `createGame` that a code stands for. Letter case and spaces do not matter. */
export function parseGameCode(code: string): Required<GameOptions> {
  const compact = checkText('the game code', code).replace(/\s/g, '');
  const [, version, digits = ''] = /^L([1-9]\d?)-([\dA-Z]+)$/i.exec(compact) ?? [];
  if (version && version !== '1') {
    const message = `the game code is of version ${version}, and this release reads version 1`;
    throw new LinkError('unsupported-version', message);
  }
  let value = parseInt(digits, 36) / CHECK;
  const whole = digits.length === DIGITS && Number.isInteger(value);
  const take = <T>(choices: readonly T[]): T => {
    const choice = choices[value % choices.length]!;
    value = Math.floor(value / choices.length);
    return choice;
  };
  const settings = { level: take(LEVEL_NAMES), clock: take(CLOCKS), shift: take(SHIFTS) };
  if (!whole || value >= 2 ** 32) {
    const form = `"L1-" and ${DIGITS} letters or digits`;
    throw new LinkError('invalid-code', `the game code is mistyped or cut short; it is ${form}`);
  }
  return { ...settings, seed: value };
}
