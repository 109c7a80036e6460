import {
  type Board,
  boardFrom,
  type BoardOptions,
  type Move,
  movesOf,
  packed,
  withContents,
} from '../board/board.js';
import { checkFlag, checkNumber, checkSize } from '../board/checks.js';
import { LinkError } from '../board/errors.js';
import { isSettled, settled, tileSpots } from '../board/grid.js';
import { LIMITS } from '../board/limits.js';
import { readShape } from '../board/text.js';
import { createRandom, shuffled } from '../solve/random.js';
import { arrange } from './arrange.js';
import { arrangeAt } from './difficulty.js';
import { familiesOf, spreadPairs } from './tile-set.js';

/** What to deal: a full rectangle of `rows` and `cols`, or a `shape`. */
export interface DealOptions extends BoardOptions {
  readonly rows?: number;
  readonly cols?: number;
  /** A board's text in which `x` gets a tile, `.` stays empty and `#` is a wall. */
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
  readonly settled: boolean;
}

function shapeOf(options: DealOptions): Board {
  const { rows, cols, shape } = options;
  if (shape === undefined) {
    const row = 'x'.repeat(checkSize('cols', cols, LIMITS.side));
    return boardFrom(
      Array(checkSize('rows', rows, LIMITS.side))
        .fill(row)
        .join('\n'),
      options,
    );
  }
  const board = boardFrom(readShape('the shape', shape), options);
  if ((rows ?? board.rows) !== board.rows || (cols ?? board.cols) !== board.cols) {
    const size = `${board.rows} × ${board.cols}`;
    throw new LinkError('invalid-argument', `the shape is ${size}; leave out rows and cols`);
  }
  return board;
}

export function fillShape(options: DealOptions): Deal {
  const shape = shapeOf(options);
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
