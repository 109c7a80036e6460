import { type Grid, tileSpots } from '../board/grid.js';

/** Spreads the bits of a number over a word (the finaliser of MurmurHash3). */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/**
 * The order in which a search tries tiles. Always playing the first move in the order of attempt 0
 * gives a board's *first line*. The order depends only on which cells hold tiles, so after a move
 * of the first line, the rest of it is the new board's first line. Deals are made so that their
 * first line wins, which is why hints alone win them, though `hint` remembers nothing.
 *
 * Game codes depend on this order: it cannot change without a new version of the code.
 */
export function scanOrder(grid: Grid, attempt: number): number[] {
  const spots = tileSpots(grid);
  const start = scramble(attempt * 1024 + spots.length) % spots.length;
  return spots.splice(start).concat(spots);
}
