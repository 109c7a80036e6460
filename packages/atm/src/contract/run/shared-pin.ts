import { changesPin } from '../methods.js';
import { type Argument, isObject, valueOf } from './objects.js';
import type { ScriptRun } from './script-run.js';

/** Where all cards share one PIN, puts the first PIN back, which the next script's cards need. */
export async function restoreSharedPin({
  objects,
  setting,
  seen,
  state,
}: ScriptRun): Promise<void> {
  const { sharesPin, pinSource, firstPin, unusable } = setting;
  const isShared = sharesPin ?? seen.violations.some(({ rule }) => rule === 'card.independent');
  if (!isShared || pinSource.by !== 'default' || unusable.has('card.pin-change')) return;
  const changes = objects.lines.filter(({ method }) => method && changesPin(method));
  const newPins = new Set(changes.toReversed().map(({ args }) => args.at(-2)));

  let id = Math.max(0, ...state.card.keys());
  // Each try is on a new card, since a wrong one may lock it.
  const askNewCard = async (method: 'card.pin-check' | 'card.pin-change', ...args: Argument[]) =>
    !objects.hasBrokenDown &&
    isObject(valueOf(await objects.create('card', ++id))) &&
    objects.ask(id, method, ...args);
  for (const pin of newPins) {
    if (await askNewCard('card.pin-check', firstPin)) return;
    await askNewCard('card.pin-change', pin, firstPin, firstPin);
  }
}
