// What helps a player on: a shuffle, a hint, and taking a match back.
import { scramble } from '../scan-order.js';
import { shuffle } from '../shuffle.js';
import { hint } from '../solve.js';
import { isOver, NO_COMBO, secondsAfter } from './clock.js';
import type { Game, GameEvent, StepResult } from './state.js';

type ShuffleReason = Extract<GameEvent, { type: 'shuffled' }>['reason'];

export const unchanged = (state: Game): StepResult => ({ state, events: [] });

export function shuffleTiles(game: Game, reason: ShuffleReason): StepResult {
  const shuffles = game.shuffles + 1;
  const { board } = shuffle(game.board, { seed: scramble(scramble(game.seed) + shuffles) });
  const cost = reason === 'asked' && NO_COMBO;
  return {
    state: { ...game, ...cost, board, shuffles, selected: null, hinted: null },
    events: [{ type: 'shuffled', reason }],
  };
}

export function showHint(game: Game): StepResult {
  // Asking again points at the same pair, and is free.
  if (!game.hinted && game.hintsLeft === 0) return unchanged(game);
  const move = game.hinted ?? hint(game.board).move;
  if (!move) {
    const rescued = shuffleTiles(game, 'unwinnable');
    const { state, events } = showHint(rescued.state);
    return { state, events: [...rescued.events, ...events] };
  }
  const hintsLeft = game.hintsLeft - (game.hinted ? 0 : 1);
  return {
    state: { ...game, hinted: move, hintsLeft, selected: null },
    events: [{ type: 'hinted', move }],
  };
}

export function undo(game: Game): StepResult {
  const before = game.history.at(-1);
  // The seconds that the match won go back too, and an undo must not be what loses the game.
  const secondsLeft = secondsAfter(game, -1);
  if (!before || isOver(secondsLeft)) return unchanged(game);
  const state: Game = {
    ...game,
    ...before,
    ...NO_COMBO,
    secondsLeft,
    pairsLeft: game.pairsLeft + 1,
    history: game.history.slice(0, -1),
    selected: null,
    hinted: null,
  };
  return { state, events: [{ type: 'undone' }] };
}
