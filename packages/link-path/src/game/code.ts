import { checkText } from '../board/checks.js';
import { LinkError } from '../board/errors.js';
import { fromLongCode, toLongCode } from './long-code.js';
import { type GameOptions, settingsOf } from './settings.js';
import { fromShortCode, SHORT_DIGITS, toShortCode } from './short-code.js';

/**
 * A code that gives the same game in every release: `L1-0000036M8` for a named level, and a longer
 * one that starts with `L2-` for a level of your own.
 */
export function formatGameCode(game: GameOptions): string {
  const settings = settingsOf(game);
  const short = toShortCode(settings);
  return short ? `L1-${short}` : `L2-${toLongCode(settings)}`;
}

/** The options for `createGame` that a code stands for. Letter case and spaces do not matter. */
export function parseGameCode(code: string): Required<GameOptions> {
  const compact = checkText('the game code', code).replace(/\s/g, '').toUpperCase();
  // Editors and phone keyboards turn a hyphen into a dash.
  const [, version, digits = ''] = /^L([1-9]\d?)\p{Pd}([\dA-Z]+)$/u.exec(compact) ?? [];
  if (Number(version) > 2) {
    const message = `the game code is of version ${version!}, and this release reads versions 1 and 2`;
    throw new LinkError('unsupported-version', message);
  }
  const settings = version === '2' ? fromLongCode(digits) : fromShortCode(digits);
  if (settings) return settings;
  const form = compact.startsWith('L2')
    ? ''
    : `; it is "L1-" and ${SHORT_DIGITS} letters or digits`;
  throw new LinkError('invalid-code', `the game code is mistyped or cut short${form}`);
}
