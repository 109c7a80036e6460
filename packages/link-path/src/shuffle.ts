import { arrange } from './arrange.js';
import { type Board, packed, spotOf, withContents } from './board.js';
import { checkObject } from './checks.js';
import type { Deal } from './deal.js';
import { LinkError } from './errors.js';
import { copyGrid, EMPTY, type Grid, put, spotsByKind, tileSpots } from './grid.js';
import { createRandom, type Random } from './random.js';
import { movesOf } from './solve.js';
import { playBlanks } from './weave.js';

/** What decides a shuffle. */
export interface ShuffleOptions {
  /** A whole number from 0 to 2³² − 1. */
  readonly seed: number;
}

const RESEAT_ATTEMPTS = 12;

/** Other cells for the tiles: fills every free cell with blanks, and takes the first that go. */
function reseat(board: Board, pairs: number, random: Random): Grid | undefined {
  const grid = copyGrid(packed(board).grid);
  board.cells.forEach((line, row) => {
    line.forEach((symbol, col) => {
      if (symbol !== '#') put(grid, spotOf(board, 'cell', { row, col }), 1);
    });
  });
  const seats = new Set(playBlanks(grid, random).pairs.slice(0, pairs).flat());
  for (const spot of tileSpots(grid)) if (!seats.has(spot)) put(grid, spot, EMPTY);
  return seats.size === 2 * pairs ? grid : undefined;
}

/**
 * The same tiles in an order that can be won, with its solution. They stay on the cells that they
 * fill, unless walls leave no way to clear those cells.
 */
export function shuffle(board: Board, options: ShuffleOptions): Deal {
  const { grid, symbols } = packed(board);
  const random = createRandom(checkObject('options', options).seed);
  const kinds = spotsByKind(grid).flatMap((spots) => {
    const kind = grid.tiles[spots[0]!]!;
    if (spots.length % 2) {
      throw new LinkError('no-deal', `the board has an odd number of "${symbols[kind]!}" tiles`);
    }
    return spots.slice(spots.length / 2).fill(kind);
  });
  let found = arrange(grid, kinds, random);
  for (let attempt = 0; !found && attempt < RESEAT_ATTEMPTS; attempt++) {
    const seats = reseat(board, kinds.length, random);
    found = seats && arrange(seats, kinds, random);
  }
  if (!found) {
    throw new LinkError('no-deal', 'found no order of these tiles that can be won among the walls');
  }
  return { board: withContents(board, found.grid, symbols), solution: movesOf(found.line) };
}
