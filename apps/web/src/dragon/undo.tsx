import { batch, signal } from '@preact/signals';
import { guardInput } from '../shell/guard.js';
import type { Design } from './link.js';
import { redesign, snapshot } from './playback.js';
import { t } from './texts.js';

const MOST_STEPS = 100;

/** For each change of the set-up, a function that takes it back. */
const steps = signal<readonly (() => void)[]>([]);

/** Raising this drops the text that is being typed in every field. */
export const drafts = signal(0);

/** Gives a function that brings back the page as it is now, with what could be undone by now. */
export function checkpoint(): () => void {
  const [restore, earlier] = [snapshot(), steps.value];
  return () =>
    batch(() => {
      restore();
      steps.value = earlier;
    });
}

/** Lets Undo return to a checkpoint. It is one step, however many changes have followed it. */
export function offerUndo(back: () => void): void {
  if (steps.value.at(-1) !== back) steps.value = [...steps.value, back].slice(-MOST_STEPS);
}

/** Replaces the design, and any text being typed, as one step for Undo. */
export function edit(design: Design): void {
  const back = checkpoint();
  batch(() => {
    redesign(design);
    offerUndo(back);
    drafts.value++;
  });
}

/** The same for a button that moves others under the finger. */
export function rearrange(design: Design): void {
  edit(design);
  guardInput('double-tap');
}

/** It floats over the page while there is a change to take back. */
export function UndoButton() {
  function undo(): void {
    steps.value.at(-1)?.();
    drafts.value++;
    if (steps.value.length === 0) guardInput('double-tap');
  }
  return (
    <button class="button undo" hidden={steps.value.length === 0} onClick={undo}>
      {t('undo')}
    </button>
  );
}
