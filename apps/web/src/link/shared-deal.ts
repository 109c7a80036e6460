import { LinkError } from '@x/link-path';
import { formatGameCode, type GameOptions, parseGameCode } from '@x/link-path/game';
import { notify } from '../shell/notices.js';
import { loadMode } from './stores.js';
import { t } from './texts.js';

export const shareQuery = (game: GameOptions) => ({ game: formatGameCode(game) });

/** The deal that the address names: by `?game=`, a game code, or by `?seed=`. */
export function readSharedDeal(): Required<GameOptions> | undefined {
  const query = new URLSearchParams(location.search);
  const code = query.get('game');
  const seed = query.get('seed');
  try {
    if (code !== null) return parseGameCode(code);
    if (seed === null) return undefined;
    return parseGameCode(
      formatGameCode({ ...loadMode(), seed: /^\d+$/.test(seed) ? Number(seed) : NaN }),
    );
  } catch (error) {
    const isLater = error instanceof LinkError && error.code === 'unsupported-version';
    notify('link', () => t(isLater ? 'link.later' : 'link.mangled'));
    return undefined;
  }
}

/** Takes the deal out of the address, so that a reload returns to the game in progress. */
export function forgetSharedDeal(): void {
  const url = new URL(location.href);
  url.searchParams.delete('game');
  url.searchParams.delete('seed');
  history.replaceState(null, '', url);
}
