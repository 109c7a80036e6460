import { signal } from '@preact/signals';
import type { Game } from '@x/physics/shooter';
import * as v from 'valibot';
import { createStore } from '../shell/storage.js';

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
type Saved = v.InferOutput<typeof Saved>;

const store = createStore('shooter', v.parser(Saved));

/** The visitor's options and best scores. */
export const saved = signal<Saved>(
  store.load() ?? {
    version: 1,
    aiming: false,
    bouncing: false,
    best: { classic: 0, aiming: 0, bouncing: 0, both: 0 },
  },
);

function contest({ aiming, bouncing }: Options): keyof Saved['best'] {
  if (aiming) return bouncing ? 'both' : 'aiming';
  return bouncing ? 'bouncing' : 'classic';
}

/** Starts from what is stored now, because another tab may have set a record meanwhile. */
function update(change: (old: Saved) => Partial<Saved>): void {
  const old = store.load() ?? saved.value;
  saved.value = { ...old, ...change(old) };
  store.save(saved.value);
}

export const bestScore = (options: Options): number => saved.value.best[contest(options)];

export function rememberOptions(options: Options): void {
  update(() => options);
}

/** Keeps a finished game's score if it is the best, and says whether it is. */
export function recordScore(game: Game): boolean {
  const name = contest(game);
  let isRecord = false;
  update(({ best }) => {
    isRecord = game.score > best[name];
    return { best: { ...best, [name]: Math.max(game.score, best[name]) } };
  });
  return isRecord;
}
