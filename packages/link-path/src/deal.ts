import { arrange } from './arrange.js';
import { parseBoard } from './board-text.js';
import { type Board, type BoardOptions, type Move, packed, withContents } from './board.js';
import { checkFlag, checkNumber, checkObject, checkSize } from './checks.js';
import { arrangeAt } from './difficulty.js';
import { LinkError } from './errors.js';
import { isSettled, settled, tileSpots } from './grid.js';
import { LIMITS } from './limits.js';
import { createRandom, shuffled } from './random.js';
import { movesOf } from './solve.js';
import { familiesOf, spreadPairs } from './tile-set.js';

/** What to deal: a full rectangle of `rows` and `cols`, or a `shape`. */
export interface DealOptions extends BoardOptions {
  readonly rows?: number;
  readonly cols?: number;
  /** A board's text: `#` is a wall, `.` stays empty, and every other cell gets a tile. */
  readonly shape?: string;
  /** Lets the shape's tiles slide to rest before they are dealt. Default: `false`. */
  readonly settle?: boolean;
  /** From 0, the easiest of the deals with these options, to 1, the hardest. Default: any. */
  readonly difficulty?: number;
  /** How many kinds of tile, those in `groups` included. Each other kind needs a pair. */
  readonly kinds: number;
  /** A whole number from 0 to 2³² − 1. */
  readonly seed: number;
}

/** A board, and moves that clear it when played in order. */
export interface Deal {
  readonly board: Board;
  readonly solution: Move[];
  /** `false` if tiles hang in the air, and will all slide at the first match. See `settle`. */
  readonly settled?: boolean;
}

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

/** A board that can be won, with its solution. Kinds and groups share the pairs evenly. */
export function deal(options: DealOptions): Deal {
  const shape = shapeOf(checkObject('options', options));
  const { difficulty, settle = false } = options;
  const seats = checkFlag('settle', settle) ? settled(packed(shape).grid) : packed(shape).grid;
  const tiles = tileSpots(seats).length;
  if (tiles === 0) {
    const message =
      'the shape has no room for a tile: "#" is a wall and "." is empty, so draw it in "x"';
    throw new LinkError('invalid-argument', message);
  }
  if (tiles % 2) {
    const message = `tiles come in pairs, but the board has room for ${tiles}`;
    throw new LinkError('invalid-argument', message);
  }
  const families = familiesOf(options.kinds, shape.groups, tiles / 2);
  const kinds = spreadPairs(families, tiles / 2);
  const random = createRandom(options.seed);
  const found =
    difficulty === undefined
      ? arrange(seats, kinds, random)
      : arrangeAt(checkNumber('difficulty', difficulty, 0, 1), seats, kinds, random);
  if (!found) {
    const message = 'found no deal of this shape that can be won; do its walls shut tiles in?';
    throw new LinkError('no-deal', message);
  }
  const { grid, line } = found;
  const faces = families.map((family, index) => {
    const length = 2 * kinds.filter((kind) => kind === index + 1).length;
    const tiles = Array.from({ length }, (_, tile) => family[tile % family.length]!);
    return family.length > 1 ? shuffled(tiles, random) : tiles;
  });
  const symbols = ['.', ...families.map((family) => family[0]!)];
  const board = withContents(shape, grid, symbols, (spot) => faces[grid.tiles[spot]! - 1]!.pop()!);
  return { board, solution: movesOf(line), settled: isSettled(grid) };
}
