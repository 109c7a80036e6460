import { createGame, type GameOptions, parseReplay, PhysicsError } from '@x/physics/shooter';
import { notify } from '../shell/notices.js';
import { t } from './texts.js';

const query = new URLSearchParams(location.search);

function readReplay(): GameOptions | undefined {
  const code = query.get('replay');
  try {
    return code === null ? undefined : parseReplay(code);
  } catch (error) {
    const newer = error instanceof PhysicsError && error.code === 'unsupported-version';
    notify('link', () => t(newer ? 'link.newer' : 'link.damaged'));
    return undefined;
  }
}

function readSeed(): number | undefined {
  const text = query.get('seed');
  try {
    return text === null ? undefined : createGame({ seed: text.trim() ? +text : NaN }).seed;
  } catch {
    notify('seed', () => t('link.seed'));
    return undefined;
  }
}

/** What the page's address asks for. */
export const address = {
  replay: readReplay(),
  seed: readSeed(),
  threads: query.get('threads')?.toLowerCase() !== 'off',
};
