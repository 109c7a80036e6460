import { signal } from '@preact/signals';
import { SHIFTS } from '@x/link-path';
import { CLOCKS, formatGame, type Game, type Level, LEVELS, parseGame } from '@x/link-path/game';
import * as v from 'valibot';
import { createStore } from '../shell/storage.js';

export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

const Mode = v.object({
  level: v.picklist(LEVEL_NAMES),
  shift: v.picklist(SHIFTS),
  clock: v.picklist(CLOCKS),
});
/** What the player chooses before a game. */
export type Mode = v.InferOutput<typeof Mode>;

export const modeOf = ({ level, shift, clock }: Mode): Mode => ({ level, shift, clock });

const modeStore = createStore(
  'link.mode',
  v.parser(v.object({ version: v.literal(1), ...Mode.entries })),
);

export const loadMode = (): Mode =>
  modeOf(modeStore.load() ?? { level: 'easy', shift: 'none', clock: 'timed' });

export const saveMode = (mode: Mode): void => modeStore.save({ version: 1, ...modeOf(mode) });

const gameStore = createStore('link.game', (json) => {
  parseGame(JSON.stringify(json));
  return json;
});

export function loadGame(): Game | undefined {
  const json = gameStore.load();
  return json ? parseGame(JSON.stringify(json)) : undefined;
}

export const isOver = ({ status }: Game): boolean => status === 'won' || status === 'lost';

/** Keeps a game in progress, and forgets one that is over. */
export function saveGame(game: Game): void {
  if (isOver(game)) gameStore.clear();
  else gameStore.save(JSON.parse(formatGame(game)));
}

const Best = v.object({ ...Mode.entries, score: v.pipe(v.number(), v.safeInteger()) });
const scoreStore = createStore(
  'link.best-scores',
  v.parser(v.object({ version: v.literal(1), scores: v.array(Best) })),
);
const bestScores = signal(scoreStore.load()?.scores ?? []);

const sameMode = (a: Mode, b: Mode) =>
  a.level === b.level && a.shift === b.shift && a.clock === b.clock;

export const bestScoreIn = (mode: Mode): number | undefined =>
  bestScores.value.find((best) => sameMode(best, mode))?.score;

/** Keeps the score of a finished game if it is the best in its mode, and tells whether it is. */
export function recordScore(game: Game): boolean {
  // Another tab may have set records since this one opened.
  bestScores.value = scoreStore.load()?.scores ?? bestScores.value;
  if (game.score <= (bestScoreIn(game) ?? 0)) return false;
  const others = bestScores.value.filter((best) => !sameMode(best, game));
  bestScores.value = [...others, { ...modeOf(game), score: game.score }];
  scoreStore.save({ version: 1, scores: bestScores.value });
  return true;
}
