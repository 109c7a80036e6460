import { charactersOf } from './characters.js';
import { checkChoice, checkFlag, checkObject, checkSize, checkWhole, refuse } from './checks.js';
import { EMPTY, type Grid, type Pair, put, spotAt, STRIDE, WALL } from './grid.js';
import { kindsByGroup } from './groups.js';
import { LIMITS } from './limits.js';
import { type PlanedGrid, withPlanes } from './planes.js';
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

/** A tile's journey in a shift or a shuffle. */
export interface Slide {
  readonly from: Cell;
  readonly to: Cell;
}

/** The rules that a board carries. */
export interface BoardOptions {
  /** Whether a path may run in a one-cell margin around the board. Default: `true`. */
  readonly outside?: boolean;
  /** How tiles slide after a removal. Default: `'none'`. */
  readonly shift?: Shift;
  /** Kinds that match each other, a string for each group: `['ab', 'xyz']`. Default: none. */
  readonly groups?: readonly string[];
}

export const RULE_KEYS = ['outside', 'shift', 'groups'];

/** A position and its rules, as frozen plain data. A copy through JSON is a board too. */
export interface Board extends BoardOptions {
  readonly outside: boolean;
  readonly shift: Shift;
  readonly rows: number;
  readonly cols: number;
  /** `cells[row][col]` is `'.'` if empty, `'#'` for a wall, or else the kind of the tile. */
  readonly cells: readonly (readonly string[])[];
}

/** A board's grid, which its readers must not change. In it, a whole group is one kind. */
export interface Packed extends PlanedGrid {
  /** The character of each kind in the grid. A group goes by its first. */
  readonly symbols: readonly string[];
}

const packedOf = (grid: Grid, symbols: readonly string[]): Packed => {
  const { kinds, planes } = withPlanes(grid);
  return { grid, kinds, planes, symbols };
};

// Our own boards are frozen, so their bit sets can be kept beside them.
const packedBoards = new WeakMap<Board, Packed>();

const isListOf = (list: unknown, length: number, isItem: (item: unknown) => boolean) =>
  Array.isArray(list) && list.length === length && Array.from(list).every(isItem);

/** Checks a board, and numbers its kinds in reading order. */
export function pack(board: Board): Packed {
  const { cells, outside, shift, groups } = checkObject('board', board);
  if ('board' in board && !('cells' in board))
    refuse('board', "a deal's or a game's .board", board);
  const rows = checkSize('board.rows', board.rows, LIMITS.side);
  const cols = checkSize('board.cols', board.cols, LIMITS.side);
  checkFlag('outside', outside);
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
  const leaders = new Map(kindsByGroup(groups).flatMap((kin) => kin.map((kind) => [kind, kin[0]])));
  for (let row = -1; row <= rows; row++) {
    for (let col = -1; col <= cols; col++) {
      const face = cells[row]?.[col] ?? (outside ? '.' : '#');
      if (face === '#') continue;
      const symbol = leaders.get(face) ?? face;
      if (!symbols.includes(symbol)) symbols.push(symbol);
      put(grid, spotAt(row, col), symbols.indexOf(symbol));
    }
  }
  return packedOf({ ...grid, lanes: lanesOf(tiles, rows, cols, shift) }, symbols);
}

/** Checks a board that came from elsewhere, and gives the working form of any board. */
export const packed = (board: Board): Packed => packedBoards.get(board) ?? pack(board);

function seal(board: Board, contents: Packed): Board {
  for (const part of [board, board.groups, board.cells, ...board.cells]) Object.freeze(part);
  packedBoards.set(board, contents);
  return board;
}

export function createBoard(cells: string[][], options: BoardOptions): Board {
  const { outside = true, shift = 'none' } = options;
  const groups = kindsByGroup(options.groups).map((kinds) => kinds.join(''));
  const rules = { outside, shift, ...(groups.length > 0 && { groups }) };
  const board = { rows: cells.length, cols: cells[0]!.length, ...rules, cells };
  return seal(board, pack(board));
}

/** A board from exactly what `formatBoard` wrote. */
export const boardFrom = (formatted: string, options: BoardOptions): Board =>
  createBoard(formatted.split('\n').map(charactersOf), options);

/** A board of the same size and rules, with the tiles of `grid`. `faceAt` tells what each shows. */
export function withContents(
  { rows, cols, outside, shift, groups }: Board,
  grid: Grid,
  symbols: readonly string[],
  faceAt: (spot: number) => string,
): Board {
  const cells = [];
  for (let row = 0; row < rows; row++) {
    const line = [];
    for (let col = 0; col < cols; col++) {
      const spot = spotAt(row, col);
      const tile = grid.tiles[spot]!;
      line.push(tile > EMPTY ? faceAt(spot) : tile === WALL ? '#' : '.');
    }
    cells.push(line);
  }
  const rules = { outside, shift, ...(groups && { groups: [...groups] }) };
  return seal({ rows, cols, ...rules, cells }, packedOf(grid, symbols));
}

/** The board after its tiles have moved to where `grid` has them. `origins` maps new spot to old. */
export function withTilesMoved(
  board: Board,
  grid: Grid,
  symbols: readonly string[],
  origins: ReadonlyMap<number, number>,
): Board {
  return withContents(board, grid, symbols, (spot) => {
    const { row, col } = cellOf(origins.get(spot) ?? spot);
    return board.cells[row]![col]!;
  });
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

export const movesOf = (line: Pair[]): Move[] =>
  line.map((pair) => moveOf(Math.min(...pair), Math.max(...pair)));

/** The journeys of tiles, from a map of new spot to old. */
export const slidesOf = (origins: ReadonlyMap<number, number>): Slide[] =>
  Array.from(origins, ([to, from]) => moveOf(from, to));
