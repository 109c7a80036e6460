import { type Grid, tileSpots } from './grid.js';

/** A grid with its kinds as bit sets, which `twoTurnPairs` reads. */
export interface PlanedGrid {
  readonly grid: Grid;
  /** The kinds in the grid are numbered from 1 to this. */
  readonly kinds: number;
  /** For each bit of a kind's number, the rows of the tiles that have it. */
  readonly planes: Int32Array;
}

/** Adds a tile to the planes, or takes it out of them. */
export function togglePlanes({ grid, planes }: PlanedGrid, spot: number, kind: number): void {
  for (let at = spot >> 5; kind; kind >>= 1, at += grid.openRows.length) {
    planes[at]! ^= (kind & 1) << (spot & 31);
  }
}

export function withPlanes(grid: Grid): PlanedGrid {
  const spots = tileSpots(grid);
  const kinds = spots.reduce((most, spot) => Math.max(most, grid.tiles[spot]!), 0);
  const planes = new Int32Array(grid.openRows.length * (32 - Math.clz32(kinds)));
  const planed = { grid, kinds, planes };
  for (const spot of spots) togglePlanes(planed, spot, grid.tiles[spot]!);
  return planed;
}
