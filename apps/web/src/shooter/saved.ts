import { type Game, formatReplay, parseReplay, playGame } from '@x/physics/shooter';
import * as v from 'valibot';
import { createShared } from '../shell/storage.js';

/** The options that the visitor can choose. */
export type Options = Pick<Game, 'aiming' | 'bouncing'>;

const Score = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Saved = v.object({
  version: v.literal(1),
  aiming: v.boolean(),
  bouncing: v.boolean(),
  /** Each choice of options is its own contest. */
  best: v.object({ classic: Score, aiming: Score, bouncing: Score, both: Score }),
});
const Result = v.object({ version: v.literal(1), replay: v.string(), isRecord: v.boolean() });

/** The visitor's options and best scores. */
export const saved = createShared('shooter', v.parser(Saved), {
  version: 1,
  aiming: false,
  bouncing: false,
  best: { classic: 0, aiming: 0, bouncing: 0, both: 0 },
});

export function contest({ aiming, bouncing }: Options) {
  if (aiming) return bouncing ? 'both' : 'aiming';
  return bouncing ? 'bouncing' : 'classic';
}

export const bestScore = (options: Options): number => saved.value.best[contest(options)];

/** Keeps a finished game's result, and its score if it is the best. Says whether it is. */
export function recordResult(game: Game): boolean {
  let isRecord = false;
  saved.update((old) => {
    isRecord = game.score > old.best[contest(game)];
    return isRecord ? { ...old, best: { ...old.best, [contest(game)]: game.score } } : old;
  });
  // The tab's history keeps it through a reload, and shows it to no other tab.
  history.replaceState({ version: 1, replay: formatReplay(game), isRecord }, '');
  return isRecord;
}

/** The result that was on the screen before a reload. */
export function lastResult(): { game: Game; isRecord: boolean } | undefined {
  try {
    const { replay, isRecord } = v.parse(Result, history.state);
    return { game: { ...playGame(parseReplay(replay)), script: null }, isRecord };
  } catch {
    return undefined;
  }
}
