import { LinkError } from '@x/link-path';
import { createGame, findGameCode, formatGameCode, parseGameCode } from '@x/link-path/game';
import { notify } from '../shell/notices.js';
import { type Deal, loadMode } from './stores.js';
import { t } from './texts.js';

/** The deal of a code, however it was typed or pasted. It throws unless the deal can be played. */
export function dealOf(text: string): Deal {
  const deal = parseGameCode(findGameCode(text));
  createGame(deal);
  return deal;
}

export const faultOf = (error: unknown) =>
  error instanceof LinkError && error.code === 'unsupported-version' ? 'later' : 'mangled';

/** The deal that the address names: by `?game=`, a game code, or by `?seed=`. */
export function readSharedDeal(): Deal | undefined {
  const query = new URLSearchParams(location.search);
  const code = query.get('game');
  const seed = query.get('seed');
  try {
    if (code !== null) return dealOf(code);
    if (seed === null) return undefined;
    return dealOf(formatGameCode({ ...loadMode(), seed: /^\d+$/.test(seed) ? Number(seed) : NaN }));
  } catch (error) {
    notify('link', () => t(`link.${faultOf(error)}`));
    return undefined;
  }
}
