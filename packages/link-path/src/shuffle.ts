import { arrange } from './arrange.js';
import { type Board, type Packed, packed, spotOf, withTilesMoved } from './board.js';
import { checkFlag, checkObject } from './checks.js';
import type { Deal } from './deal.js';
import { LinkError } from './errors.js';
import {
  copyGrid,
  EMPTY,
  type Grid,
  isSettled,
  put,
  settled,
  spotsByKind,
  tileSpots,
} from './grid.js';
import { type Slide, slidesOf } from './moves.js';
import { createRandom, type Random } from './random.js';
import { movesOf } from './solve.js';
import { playBlanks } from './weave.js';

/** What decides a shuffle. */
export interface ShuffleOptions {
  /** A whole number from 0 to 2³² − 1. */
  readonly seed: number;
  /** Leaves no tile hanging in the air, even one that walls force to another cell. Default: `false`. */
  readonly settle?: boolean;
}

/** What {@link shuffle} gives. */
export interface Shuffled extends Deal {
  /** Where each tile that moved went. They all move at once, since they trade places. */
  readonly slides: Slide[];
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

/** Where each tile that moved came from. A tile stays if its cell gets the same kind again. */
function originsOf(before: Grid, after: Grid): Map<number, number> {
  const changed = (spot: number) => before.tiles[spot] !== after.tiles[spot];
  const leaving: number[][] = [];
  for (const spot of tileSpots(before).filter(changed)) {
    (leaving[before.tiles[spot]!] ??= []).push(spot);
  }
  const arriving = tileSpots(after).filter(changed);
  return new Map(arriving.map((spot) => [spot, leaving[after.tiles[spot]!]!.shift()!]));
}

/** A shuffle, if one is found. The order of `kinds`, one for each pair, takes part in the result. */
export function mix(board: Board, kinds: number[], options: ShuffleOptions): Shuffled | undefined {
  const { grid, symbols } = packed(board);
  const { seed, settle = false } = options;
  const random = createRandom(seed);
  const arrangeOn = (seats: Grid) => arrange(settle ? settled(seats) : seats, kinds, random);
  let found = arrangeOn(grid);
  for (let attempt = 0; !found && attempt < RESEAT_ATTEMPTS; attempt++) {
    const seats = reseat(board, kinds.length, random);
    found = seats && arrangeOn(seats);
  }
  if (!found) return undefined;
  const origins = originsOf(grid, found.grid);
  return {
    board: withTilesMoved(board, found.grid, symbols, origins),
    solution: movesOf(found.line),
    settled: isSettled(found.grid),
    slides: slidesOf(origins),
  };
}

/** The kind of each pair on the board. */
export function pairsOf({ grid, symbols }: Packed): number[] {
  return spotsByKind(grid).flatMap((spots) => {
    const kind = grid.tiles[spots[0]!]!;
    if (spots.length % 2) {
      throw new LinkError('no-deal', `the board has an odd number of "${symbols[kind]!}" tiles`);
    }
    return spots.slice(spots.length / 2).fill(kind);
  });
}

/**
 * The same tiles in an order that can be won, with its solution. They stay on the cells that they
 * fill, unless walls leave no way to clear those cells.
 */
export function shuffle(board: Board, options: ShuffleOptions): Shuffled {
  const contents = packed(board);
  checkFlag('settle', checkObject('options', options).settle ?? false);
  const result = mix(board, pairsOf(contents), options);
  if (result) return result;
  throw new LinkError('no-deal', 'found no order of these tiles that can be won among the walls');
}
