import {
  type Board,
  movesOf,
  packed,
  type Slide,
  slidesOf,
  spotOf,
  withTilesMoved,
} from '../board/board.js';
import {
  copyGrid,
  EMPTY,
  type Grid,
  isSettled,
  put,
  settled,
  spotsByKind,
  tileSpots,
} from '../board/grid.js';
import { createRandom, type Random } from '../solve/random.js';
import { arrange } from './arrange.js';
import type { Deal } from './fill.js';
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

/** The kind of each pair on a grid whose tiles all come in pairs. */
export const pairsOf = (grid: Grid): number[] =>
  spotsByKind(grid).flatMap((spots) => spots.slice(spots.length / 2).fill(grid.tiles[spots[0]!]!));
