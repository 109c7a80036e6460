import {
  type Board,
  type Cell,
  type Move,
  moveOf,
  type Packed,
  packed,
  type Slide,
  slidesOf,
  spotOf,
  withTilesMoved,
} from './board/board.js';
import { checkFlag, checkObject } from './board/checks.js';
import { LinkError } from './board/errors.js';
import { copyGrid, type Grid, spotsByKind, takePair } from './board/grid.js';
import { findPath, maxTurnsOf, type PathOptions } from './path.js';
import { has, sightFrom } from './paths/sight.js';
import { firstOf, secondOf, twoTurnPairs } from './paths/two-turn-moves.js';

/** All that a move does, for drawing it. */
export interface PlayedMove {
  /** The board afterwards. */
  readonly board: Board;
  /** The path that joined the two tiles. */
  readonly path: Cell[];
  /** Each tile that then moved. Applied in this order, none lands on another. */
  readonly slides: Slide[];
}

function twoTurnMoves(contents: Packed): Move[] {
  const pairs = twoTurnPairs(contents);
  const moves = new Array<Move>(pairs.length);
  for (let i = 0; i < pairs.length; i++) moves[i] = moveOf(firstOf(pairs[i]!), secondOf(pairs[i]!));
  return moves;
}

function movesBySight(grid: Grid, maxTurns: number): Move[] {
  return spotsByKind(grid).flatMap((spots) =>
    spots.flatMap((a) => {
      const seen = sightFrom(grid, a, maxTurns).at(-1)!;
      return spots.filter((b) => b > a && has(seen, b)).map((b) => moveOf(a, b));
    }),
  );
}

const LIST_KEYS = ['maxTurns', 'paths'];

/** Every legal move, each pair once, with `from` before `to` in reading order. */
export function listMoves(board: Board, options?: PathOptions & { paths?: false }): Move[];
/** Every legal move, each with its `path` as {@link findPath} gives it. */
export function listMoves(
  board: Board,
  options: PathOptions & { paths: true },
): (Move & { path: Cell[] })[];
export function listMoves(board: Board, options: PathOptions & { paths?: boolean } = {}): Move[] {
  const contents = packed(board);
  const maxTurns = maxTurnsOf(options, LIST_KEYS);
  const moves = maxTurns === 2 ? twoTurnMoves(contents) : movesBySight(contents.grid, maxTurns);
  if (!checkFlag('paths', options.paths ?? false)) return moves;
  return moves.map(({ from, to }) => ({ from, to, path: findPath(board, from, to, { maxTurns }) }));
}

/** Like {@link removePair}, but also tells the path, and which tile slid where. */
export function playMove(board: Board, move: Move, options: PathOptions = {}): PlayedMove {
  const { from, to } = checkObject('move', move);
  const path = findPath(board, from, to, options);
  if (!path) {
    const pair = `(${from.row}, ${from.col}) and (${to.row}, ${to.col})`;
    const rule = `two equal tiles joined by a path of at most ${maxTurnsOf(options)} turns`;
    throw new LinkError('illegal-move', `${pair} are not ${rule}`);
  }
  const { grid: before, symbols } = packed(board);
  const grid = copyGrid(before);
  const origins = new Map<number, number>();
  takePair(grid, spotOf(board, 'from', from), spotOf(board, 'to', to), (a, b) => origins.set(b, a));
  return { board: withTilesMoved(board, grid, symbols, origins), path, slides: slidesOf(origins) };
}

/** The board after a move, with its tiles shifted. An illegal move throws `illegal-move`. */
export function removePair(board: Board, move: Move, options?: PathOptions): Board {
  return playMove(board, move, options).board;
}
