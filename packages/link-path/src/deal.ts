import { arrange } from './arrange.js';
import { parseBoard } from './board-text.js';
import { type Board, type BoardOptions, type Move, packed, withContents } from './board.js';
import { checkObject, checkSize, checkWhole } from './checks.js';
import { LinkError } from './errors.js';
import { tileSpots } from './grid.js';
import { LIMITS } from './limits.js';
import { createRandom } from './random.js';
import { movesOf } from './solve.js';

/** What to deal: a full rectangle of `rows` and `cols`, or a `shape`. */
export interface DealOptions extends BoardOptions {
  readonly rows?: number;
  readonly cols?: number;
  /** A board's text: `#` is a wall, `.` stays empty, and every other cell gets a tile. */
  readonly shape?: string;
  /** How many kinds of tile, at most one for each pair. */
  readonly kinds: number;
  /** A whole number from 0 to 2³² − 1. */
  readonly seed: number;
}

/** A board, and moves that clear it when played in order. */
export interface Deal {
  readonly board: Board;
  readonly solution: Move[];
}

const FIRST_SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
// From U+0100 on, there are enough Latin letters for a kind to each pair of the largest board.
const symbolOf = (index: number) =>
  FIRST_SYMBOLS[index] ?? String.fromCharCode(0x100 + index - FIRST_SYMBOLS.length);

function shapeOf(options: DealOptions): Board {
  const { rows, cols, shape } = options;
  if (shape === undefined) {
    const row = `${'x'.repeat(checkSize('cols', cols, LIMITS.side))}\n`;
    return parseBoard(row.repeat(checkSize('rows', rows, LIMITS.side)), options);
  }
  const board = parseBoard(shape, options);
  if ((rows ?? board.rows) !== board.rows || (cols ?? board.cols) !== board.cols) {
    const size = `${board.rows} × ${board.cols}`;
    throw new LinkError('invalid-argument', `the shape is ${size}; leave out rows and cols`);
  }
  return board;
}

/** A board that can be won, with its solution. The counts of its kinds differ by a pair at most. */
export function deal(options: DealOptions): Deal {
  const shape = shapeOf(checkObject('options', options));
  const { grid } = packed(shape);
  const tiles = tileSpots(grid).length;
  if (tiles === 0 || tiles % 2) {
    const message = `tiles come in pairs, but the board has room for ${tiles}`;
    throw new LinkError('invalid-argument', message);
  }
  const count = checkWhole('kinds', options.kinds, 1, tiles / 2);
  const kinds = Array.from({ length: tiles / 2 }, (_, pair) => (pair % count) + 1);
  const found = arrange(grid, kinds, createRandom(options.seed));
  if (!found) {
    const message = 'found no deal of this shape that can be won; do its walls shut tiles in?';
    throw new LinkError('no-deal', message);
  }
  const symbols = ['.', ...Array.from({ length: count }, (_, index) => symbolOf(index))];
  const board = withContents(shape, found.grid, symbols);
  return { board, solution: movesOf(found.line) };
}
