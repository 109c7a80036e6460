import { checkChoice, checkObject, checkSize, checkWhole, refuse } from './checks.js';
import { EMPTY, type Grid, put, spotAt, STRIDE, tileSpots, WALL } from './grid.js';
import { LIMITS } from './limits.js';
import { lanesOf, type Shift, SHIFTS } from './shift.js';

/** A place on the board, from 0. The margin is at −1, `rows` and `cols`. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** Two tiles to remove. */
export interface Move {
  readonly from: Cell;
  readonly to: Cell;
}

/** The rules that a board carries. */
export interface BoardOptions {
  /** Whether a path may run in a one-cell margin around the board. Default: `true`. */
  readonly outside?: boolean;
  /** How tiles slide after a removal. Default: `'none'`. */
  readonly shift?: Shift;
}

/** A position and its rules, as frozen plain data. A copy through JSON is a board too. */
export interface Board extends Required<BoardOptions> {
  readonly rows: number;
  readonly cols: number;
  /** `cells[row][col]` is `'.'` if empty, `'#'` for a wall, or else the kind of the tile. */
  readonly cells: readonly (readonly string[])[];
}

/** A board's grid, which its readers must not change, and the character of each kind in it. */
export interface Packed {
  readonly grid: Grid;
  readonly symbols: readonly string[];
  /** The kinds as bit sets: for each bit of a kind's number, the rows of the tiles that have it. */
  readonly planes: Int32Array;
}

function packedOf(grid: Grid, symbols: readonly string[]): Packed {
  const height = grid.openRows.length;
  const planes = new Int32Array(height * (32 - Math.clz32(symbols.length - 1)));
  for (const spot of tileSpots(grid)) {
    for (let kind = grid.tiles[spot]!, at = spot >> 5; kind; kind >>= 1, at += height) {
      planes[at]! |= (kind & 1) << (spot & 31);
    }
  }
  return { grid, symbols, planes };
}

// Our own boards are frozen, so their bit sets can be kept beside them.
const packedBoards = new WeakMap<Board, Packed>();

const isListOf = (list: unknown, length: number, isItem: (item: unknown) => boolean) =>
  Array.isArray(list) && list.length === length && Array.from(list).every(isItem);

function pack(board: Board): Packed {
  const { cells, outside, shift } = checkObject('board', board);
  const rows = checkSize('board.rows', board.rows, LIMITS.side);
  const cols = checkSize('board.cols', board.cols, LIMITS.side);
  checkChoice('outside', outside, [true, false]);
  checkChoice('shift', shift, SHIFTS);
  const isSymbol = (symbol: unknown) => typeof symbol === 'string' && symbol !== '';
  if (!isListOf(cells, rows, (line) => isListOf(line, cols, isSymbol))) {
    refuse('board.cells', `${rows} × ${cols} characters`, cells);
  }
  const tiles = new Int16Array((rows + 2) * STRIDE).fill(WALL);
  const openRows = new Int32Array(rows + 2);
  const openCols = new Int32Array(cols + 2);
  const grid: Grid = { tiles, openRows, openCols, lanes: [] };
  const symbols = ['.'];
  for (let row = -1; row <= rows; row++) {
    for (let col = -1; col <= cols; col++) {
      const symbol = cells[row]?.[col] ?? (outside ? '.' : '#');
      if (symbol === '#') continue;
      if (!symbols.includes(symbol)) symbols.push(symbol);
      put(grid, spotAt(row, col), symbols.indexOf(symbol));
    }
  }
  return packedOf({ ...grid, lanes: lanesOf(tiles, rows, cols, shift) }, symbols);
}

/** Checks a board that came from elsewhere, and gives the working form of any board. */
export const packed = (board: Board): Packed => packedBoards.get(board) ?? pack(board);

function seal(board: Board, contents: Packed): Board {
  for (const part of [board, board.cells, ...board.cells]) Object.freeze(part);
  packedBoards.set(board, contents);
  return board;
}

export function createBoard(cells: string[][], options: BoardOptions): Board {
  const { outside = true, shift = 'none' } = checkObject('options', options);
  const board = { rows: cells.length, cols: cells[0]!.length, outside, shift, cells };
  return seal(board, pack(board));
}

/** A board of the same size and rules, with other contents. */
export function withContents(
  { rows, cols, outside, shift }: Board,
  grid: Grid,
  symbols: readonly string[],
): Board {
  const cells = [];
  for (let row = 0; row < rows; row++) {
    const line = [];
    for (let col = 0; col < cols; col++) {
      const tile = grid.tiles[spotAt(row, col)]!;
      line.push(tile < EMPTY ? '#' : symbols[tile]!);
    }
    cells.push(line);
  }
  return seal({ rows, cols, outside, shift, cells }, packedOf(grid, symbols));
}

export function spotOf(board: Board, name: string, cell: Cell): number {
  const { row, col } = checkObject(name, cell);
  return spotAt(
    checkWhole(`${name}.row`, row, 0, board.rows - 1),
    checkWhole(`${name}.col`, col, 0, board.cols - 1),
  );
}

// Shared, and so frozen: making two cells for each move would cost more than finding the move.
const CELLS = /* @__PURE__ */ Array.from({ length: STRIDE * STRIDE }, (_, spot) =>
  Object.freeze({ row: (spot >> 5) - 1, col: (spot & 31) - 1 }),
);

export const cellOf = (spot: number): Cell => CELLS[spot]!;

export const moveOf = (a: number, b: number): Move => ({ from: cellOf(a), to: cellOf(b) });
