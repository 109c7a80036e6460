import { type Board, cellOf, type Move, movesOf, packed } from './board/board.js';
import { checkKeys, checkNoSurplus, checkSize } from './board/checks.js';
import { spotsByKind } from './board/grid.js';
import { LIMITS } from './board/limits.js';
import { listMoves } from './moves.js';
import { hintedLine, search } from './solve/search.js';

/** How hard {@link solve} tries. */
export interface SolveOptions {
  /** The most positions to try. Default: 200,000. */
  readonly budget?: number;
}

/** The answer of {@link solve}, with the number of positions that it tried. */
export type SolveResult =
  | { readonly status: 'solved'; readonly solution: Move[]; readonly positions: number }
  | {
      readonly status: 'impossible' | 'gave-up';
      readonly solution?: undefined;
      readonly positions: number;
    };

/**
 * The answer of {@link hint}. After a `safe` move the board can still be won; an `unproven` move
 * is legal, but the search ran out before it found a win.
 */
export type Hint =
  | { readonly status: 'safe' | 'unproven'; readonly move: Move }
  | { readonly status: 'unwinnable' | 'cleared'; readonly move?: undefined };

const DEFAULT_BUDGET = 200_000;

/** Looks for moves that clear the board. The same board and budget give the same answer. */
export function solve(board: Board, options: SolveOptions = {}): SolveResult {
  const { grid } = packed(board);
  const { budget = DEFAULT_BUDGET } = checkKeys('options', options, ['budget']);
  const { status, line, positions } = search(grid, checkSize('budget', budget, LIMITS.budget));
  return status === 'solved'
    ? { status, solution: movesOf(line), positions }
    : { status, positions };
}

/** A move that keeps the board winnable. Following hints alone clears a deal or a shuffle. */
export function hint(board: Board, ...surplus: []): Hint {
  checkNoSurplus(surplus);
  const { status, line } = hintedLine(packed(board).grid);
  if (status === 'impossible') return { status: 'unwinnable' };
  // A copy numbers its kinds afresh, so that equal boards list their moves in one order.
  if (status === 'gave-up') return { status: 'unproven', move: listMoves({ ...board })[0]! };
  const [move] = movesOf(line);
  return move ? { status: 'safe', move } : { status: 'cleared' };
}

/** The kinds with an odd number of tiles, which no play clears. A group goes by its first tile. */
export function unpairedKinds(board: Board): string[] {
  return spotsByKind(packed(board).grid)
    .filter((spots) => spots.length % 2)
    .map(([first]) => cellOf(first!))
    .map(({ row, col }) => board.cells[row]![col]!);
}
