import { type Board, type Cell, cellOf, packed, spotOf } from './board/board.js';
import { checkKeys, refuse } from './board/checks.js';
import { EMPTY } from './board/grid.js';
import { bestRoute } from './paths/route.js';

/** How far a path may bend. */
export interface PathOptions {
  /** A whole number from 0 up, or `Infinity`. Default: 2. */
  readonly maxTurns?: number;
}

export function maxTurnsOf(options: PathOptions, keys = ['maxTurns']): number {
  const { maxTurns = 2 } = checkKeys('options', options, keys);
  const valid = maxTurns === Infinity || (Number.isInteger(maxTurns) && maxTurns >= 0);
  return valid ? maxTurns : refuse('maxTurns', 'a whole number from 0 up, or Infinity', maxTurns);
}

/**
 * The path that joins two equal tiles, as `[from, ...corners, to]`: the one with the fewest turns,
 * and the shortest among those. It is `null` if there is none, or if they are not two equal tiles.
 */
export function findPath(
  board: Board,
  from: Cell,
  to: Cell,
  options: PathOptions = {},
): Cell[] | null {
  const { grid } = packed(board);
  const a = spotOf(board, 'from', from);
  const b = spotOf(board, 'to', to);
  const maxTurns = maxTurnsOf(options);
  if (a === b || grid.tiles[a]! <= EMPTY || grid.tiles[a] !== grid.tiles[b]) return null;
  return bestRoute(grid, a, b, maxTurns)?.map(cellOf) ?? null;
}
