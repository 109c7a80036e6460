// The working form of a board. A spot numbers a cell of the board or of its margin:
// (row + 1) × 32 + (col + 1).

export const STRIDE = 32;
export const EMPTY = 0;
export const WALL = -1;

export interface Grid {
  /** By spot: `EMPTY`, `WALL`, or a kind of tile from 1 up. */
  readonly tiles: Int16Array;
  /** By row, a bit for each column: set where a path may run. */
  readonly openRows: Int32Array;
  /** The same bits by column. */
  readonly openCols: Int32Array;
  /** The runs of spots along which tiles slide, each listed from the end where they stop. */
  readonly lanes: readonly (readonly number[])[];
}

/** The spots of two tiles. */
export type Pair = readonly [number, number];

export const spotAt = (row: number, col: number): number => (row + 1) * STRIDE + col + 1;

export const areNeighbors = (a: number, b: number): boolean =>
  Math.abs(a - b) === 1 || Math.abs(a - b) === STRIDE;

/** A copy, written over `spare` if there is one of the same shape. */
export function copyGrid({ tiles, openRows, openCols, lanes }: Grid, spare?: Grid): Grid {
  spare?.tiles.set(tiles);
  spare?.openRows.set(openRows);
  spare?.openCols.set(openCols);
  return (
    spare ?? { tiles: tiles.slice(), openRows: openRows.slice(), openCols: openCols.slice(), lanes }
  );
}

export function put({ tiles, openRows, openCols }: Grid, spot: number, content: number): void {
  if ((tiles[spot] === EMPTY) !== (content === EMPTY)) {
    openRows[spot >> 5]! ^= 1 << (spot & 31);
    openCols[spot & 31]! ^= 1 << (spot >> 5);
  }
  tiles[spot] = content;
}

/** The spots that hold tiles, in reading order. */
export function tileSpots({ tiles }: Grid): number[] {
  const spots = [];
  for (let spot = 0; spot < tiles.length; spot++) if (tiles[spot]! > EMPTY) spots.push(spot);
  return spots;
}

/** The spots of each kind of tile. */
export function spotsByKind(grid: Grid): number[][] {
  const groups: number[][] = [];
  for (const spot of tileSpots(grid)) (groups[grid.tiles[spot]!] ??= []).push(spot);
  return groups.filter(Boolean);
}

type OnSlide = (from: number, to: number) => void;

/** Takes two tiles off the grid, and lets the others slide. */
export function takePair(grid: Grid, a: number, b: number, onSlide?: OnSlide): void {
  put(grid, a, EMPTY);
  put(grid, b, EMPTY);
  slideTiles(grid, onSlide);
}

/** A copy in which no tile can slide any further. */
export function settled(start: Grid): Grid {
  const grid = copyGrid(start);
  slideTiles(grid);
  return grid;
}

export const isSettled = (grid: Grid): boolean =>
  settled(grid).openRows.every((open, row) => open === grid.openRows[row]);

export function slideTiles(grid: Grid, onSlide?: OnSlide): void {
  for (const lane of grid.lanes) {
    let packed = 0;
    for (const from of lane) {
      const tile = grid.tiles[from]!;
      if (tile === EMPTY) continue;
      const to = lane[packed++]!;
      if (to === from) continue;
      put(grid, to, tile);
      put(grid, from, EMPTY);
      onSlide?.(from, to);
    }
  }
}
