import { signal } from '@preact/signals';
import { guardInput } from '../shell/guard.js';
import { design } from './design.js';
import { drafts } from './fields.js';
import type { Design } from './link.js';
import { redesign, snapshot } from './playback.js';
import { t } from './texts.js';

type Place = 'form' | 'solver';

const last = signal<{ place: Place; after: Design; undo: () => void } | undefined>(undefined);

/** Replaces the design, and any text being typed, in a way that the button at `place` can undo. */
export function redesignWithUndo(place: Place, after: Design): void {
  if (after !== design.value) last.value = { place, after, undo: snapshot() };
  drafts.value++;
  redesign(after);
  if (place === 'form') guardInput('double-tap');
}

/** It stays until the design is changed again. */
export function UndoButton({ place }: { place: Place }) {
  const shown = last.value?.place === place && last.value.after === design.value;
  return (
    <button class="button" hidden={!shown} onClick={() => last.value?.undo()}>
      {t('undo')}
    </button>
  );
}
