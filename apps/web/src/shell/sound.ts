import { muted } from './settings.js';

/** The parameters of a zzfx sound. */
export type Sound = readonly (number | undefined)[];

/** The synthesiser. It opens an AudioContext on import, so it must wait for a click or a key. */
export const loadSynthesiser = () => import('zzfx');

/** Plays a sound, unless it is muted or the visitor has not touched the page yet. */
export function playSound(sound: Sound): void {
  if (muted.peek() || !navigator.userActivation.hasBeenActive) return;
  void loadSynthesiser().then(({ zzfx }) => zzfx(...sound));
}
