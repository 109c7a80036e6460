import type * as Synthesiser from 'zzfx';
import { notify } from './notices.js';
import { muted } from './settings.js';
import { t } from './texts.js';

/** The parameters of a zzfx sound. */
export type Sound = readonly (number | undefined)[];

let failed = false;

/**
 * Loads the synthesiser and uses it. If that fails, the page says so once and goes on in silence.
 * It opens an AudioContext on import, so this must wait for a click or a key.
 */
export async function withSynthesiser<T>(
  use: (synthesiser: typeof Synthesiser) => T,
): Promise<T | undefined> {
  try {
    return failed ? undefined : use(await import('zzfx'));
  } catch {
    failed = true;
    notify('sound', () => t('noSound'));
    return undefined;
  }
}

/** Plays a sound, unless it is muted or the visitor has not touched the page yet. */
export function playSound(sound: Sound): void {
  if (muted.peek() || !navigator.userActivation.hasBeenActive) return;
  void withSynthesiser(({ zzfx }) => zzfx(...sound));
}
