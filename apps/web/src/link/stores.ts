import { SHIFTS } from '@x/link-path';
import { CLOCKS, formatGame, LEVELS, parseGame } from '@x/link-path/game';
import type { Game, GameOptions, Level } from '@x/link-path/game';
import * as v from 'valibot';
import { createShared, createStore } from '../shell/storage.js';

export type Deal = Required<GameOptions>;
/** What the player chooses before a game. */
export type Mode = Omit<Deal, 'seed'>;

export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

const MODE = {
  level: v.picklist(LEVEL_NAMES),
  shift: v.picklist(SHIFTS),
  clock: v.picklist(CLOCKS),
};

const modeStore = createStore('link.mode', v.parser(v.object({ version: v.literal(1), ...MODE })));

export function loadMode(): Mode {
  const { level = 'easy', shift = 'none', clock = 'timed' } = modeStore.load() ?? {};
  return { level, shift, clock };
}

export function saveMode({ level, shift, clock }: Mode): void {
  if (typeof level === 'string') modeStore.save({ version: 1, level, shift, clock });
}

const gameStore = createStore<unknown>('link.game', (json) => parseGame(JSON.stringify(json)));

export const loadGame = () => gameStore.load() as Game | undefined;
export const followGame = (listener: () => void): void => gameStore.follow(listener);

export const isOver = (game?: Game): boolean => game?.status === 'won' || game?.status === 'lost';

/** Keeps a game in progress, and forgets one that is over. */
export function saveGame(game: Game): void {
  if (isOver(game)) gameStore.clear();
  else gameStore.save(JSON.parse(formatGame(game)));
}

const Best = v.object({ ...MODE, score: v.pipe(v.number(), v.safeInteger()) });
const bestScores = createShared(
  'link.best-scores',
  v.parser(v.object({ version: v.literal(1), scores: v.array(Best) })),
  { version: 1, scores: [] },
);

const sameMode = (a: Mode, b: Mode) =>
  a.level === b.level && a.shift === b.shift && a.clock === b.clock;

export const bestScoreIn = (mode: Mode): number | undefined =>
  bestScores.value.scores.find((best) => sameMode(best, mode))?.score;

/** Keeps the score of a won game if it is the best in its mode, and tells whether it is. */
export function recordScore(game: Game): boolean {
  const { status, level, shift, clock, score } = game;
  if (status !== 'won' || typeof level !== 'string') return false;
  let isBest = false;
  bestScores.update(({ version, scores }) => {
    isBest = !scores.some((best) => sameMode(best, game) && best.score >= score);
    const others = scores.filter((best) => !sameMode(best, game));
    return { version, scores: isBest ? [...others, { level, shift, clock, score }] : scores };
  });
  return isBest;
}
