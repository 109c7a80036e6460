import { type Board, pack } from './board/board.js';
import { checkKeys, checkSize } from './board/checks.js';
import { LIMITS } from './board/limits.js';
import { playAtRandom } from './solve/random-play.js';
import { createRandom } from './solve/random.js';

/** How {@link rate} samples. */
export interface RateOptions {
  /** A whole number from 0 to 2³² − 1. Default: 1. */
  readonly seed?: number;
  /** How many games to play. Default: 1000. */
  readonly games?: number;
}

/** How a board treats a player who makes uniformly random legal moves, and never shuffles. */
export interface Rating {
  /**
   * How much searching a move takes: the mean number of pairs of tiles that the player, trying them
   * in random order, looks at before one is a move or none is left. Higher is harder, whatever the
   * sizes of the boards.
   */
  readonly effort: number;
  /** The share of games that cleared the board, from 0 to 1. */
  readonly winRate: number;
  /** The mean number of legal moves, over all the moves made. A larger board has more. */
  readonly meanChoices: number;
}

/** Measures how hard a board is, by playing it at random. Compare boards by their `effort`. */
export function rate(board: Board, options: RateOptions = {}): Rating {
  // The order of the moves follows the numbers of the kinds, so equal boards must get equal ones.
  const renumbered = pack(board);
  const { seed = 1, games = 1000 } = checkKeys('options', options, ['seed', 'games']);
  checkSize('games', games, LIMITS.games);
  const { moves, choices, deadEnds, looks } = playAtRandom(renumbered, games, createRandom(seed));
  return {
    effort: looks && looks / (moves + deadEnds),
    winRate: (games - deadEnds) / games,
    meanChoices: moves && choices / moves,
  };
}
