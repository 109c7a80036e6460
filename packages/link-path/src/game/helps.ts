// What helps a player on: a shuffle, a hint, and taking a match back.
import { packed } from '../board/board.js';
import { isSettled } from '../board/grid.js';
import { scramble } from '../solve/scan-order.js';
import { mix, pairsOf } from '../deal/mix.js';
import { hint } from '../solve.js';
import { isOver, NO_COMBO, secondsAfter } from './clock.js';
import type { Game, GameEvent, StepResult } from './state.js';

type ShuffleReason = Extract<GameEvent, { type: 'shuffled' }>['reason'];

export const unchanged = (state: Game): StepResult => ({ state, events: [] });

/** Shuffles, unless walls leave no order of the tiles that can be won. */
export function shuffleTiles(game: Game, reason: ShuffleReason): StepResult {
  const shuffles = game.shuffles + 1;
  const contents = packed(game.board);
  // By their characters, because saving and loading a board gives its kinds other numbers.
  const symbolOf = (kind: number) => contents.symbols[kind]!;
  const kinds = pairsOf(contents.grid).sort(
    (a, b) => +(symbolOf(a) > symbolOf(b)) - +(symbolOf(a) < symbolOf(b)),
  );
  const seed = scramble(scramble(game.seed) + shuffles);
  const mixed =
    mix(game.board, kinds, { seed, settle: isSettled(contents.grid) }) ??
    mix(game.board, kinds, { seed });
  if (!mixed) return unchanged(game);
  const { board, slides } = mixed;
  const cost = reason === 'asked' && NO_COMBO;
  return {
    state: { ...game, ...cost, board, shuffles, selected: null, hinted: null },
    events: [{ type: 'shuffled', reason, slides }],
  };
}

export function showHint(game: Game): StepResult {
  // Asking again points at the same pair, and is free.
  if (!game.hinted && game.hintsLeft === 0) return unchanged(game);
  const move = game.hinted ?? hint(game.board).move;
  if (!move) {
    const rescued = shuffleTiles(game, 'unwinnable');
    if (rescued.state === game) return rescued;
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
