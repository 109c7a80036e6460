import { type Board, pack } from './board.js';
import { checkKeys, checkSize } from './checks.js';
import { copyGrid, takePair, tileSpots } from './grid.js';
import { LIMITS } from './limits.js';
import { type PlanedGrid, togglePlanes } from './planes.js';
import { createRandom, type Random } from './random.js';
import { firstOf, secondOf, twoTurnPairs } from './two-turn-moves.js';

/** How {@link rate} samples. */
export interface RateOptions {
  /** A whole number from 0 to 2³² − 1. Default: 1. */
  readonly seed?: number;
  /** How many games to play. Default: 1000. */
  readonly games?: number;
}

/** How a board treats a player who makes uniformly random legal moves, and never shuffles. */
export interface Rating {
  /** The share of games that cleared the board, from 0 to 1. */
  readonly winRate: number;
  /** The mean number of legal moves, over all the moves made. It is 0 if there was none. */
  readonly meanChoices: number;
}

interface Tally {
  wins: number;
  moves: number;
  choices: number;
}

/** Plays random games. The benchmark passes its own `listPairs`, to see what the fast one gains. */
export function playAtRandom(
  start: PlanedGrid,
  games: number,
  random: Random,
  listPairs: (position: PlanedGrid) => ArrayLike<number> = twoTurnPairs,
): Tally {
  const tally = { wins: 0, moves: 0, choices: 0 };
  const pairsToWin = tileSpots(start.grid).length / 2;
  const position = { ...start, grid: copyGrid(start.grid), planes: start.planes.slice() };
  const { grid, planes } = position;
  const onSlide = (from: number, to: number) => {
    togglePlanes(position, from, grid.tiles[to]!);
    togglePlanes(position, to, grid.tiles[to]!);
  };
  for (let game = 0; game < games; game++) {
    copyGrid(start.grid, grid);
    planes.set(start.planes);
    let moves = 0;
    for (let pairs; (pairs = listPairs(position)).length > 0; moves++) {
      const pair = pairs[random(pairs.length)]!;
      const a = firstOf(pair);
      const b = secondOf(pair);
      togglePlanes(position, a, grid.tiles[a]!);
      togglePlanes(position, b, grid.tiles[b]!);
      takePair(grid, a, b, onSlide);
      tally.choices += pairs.length;
    }
    tally.moves += moves;
    if (moves === pairsToWin) tally.wins++;
  }
  return tally;
}

/** Measures how hard a board is, by playing it at random. Lower figures mean a harder board. */
export function rate(board: Board, options: RateOptions = {}): Rating {
  // The order of the moves follows the numbers of the kinds, so equal boards must get equal ones.
  const renumbered = pack(board);
  const { seed = 1, games = 1000 } = checkKeys('options', options, ['seed', 'games']);
  checkSize('games', games, LIMITS.games);
  const { wins, moves, choices } = playAtRandom(renumbered, games, createRandom(seed));
  return { winRate: wins / games, meanChoices: moves && choices / moves };
}
