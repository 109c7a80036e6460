// Slow and obvious versions of the rules, on a board's plain cells.
import fc from 'fast-check';
import { expect } from 'vitest';
import { formatBoard, hint, parseBoard, removePair, SHIFTS } from '../src/index.js';

const HEADINGS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export const at = (row, col) => ({ row, col });
export const isTile = (symbol) => symbol !== '.' && symbol !== '#';
export const tilesOf = (board) =>
  board.cells.flatMap((line, row) => line.flatMap((s, col) => (isTile(s) ? [at(row, col)] : [])));
export const keyOf = ({ from, to }) => `${from.row},${from.col}-${to.row},${to.col}`;

function isOpen({ rows, cols, cells, outside }, row, col) {
  if (row >= 0 && row < rows && col >= 0 && col < cols) return cells[row][col] === '.';
  return outside && row >= -1 && row <= rows && col >= -1 && col <= cols;
}

/** Breadth-first by length, over (cell, heading, turns): the best way to each cell that blocks. */
function waysFrom(board, from, maxTurns) {
  const best = new Map();
  const fewest = new Map();
  const queue = HEADINGS.map((heading) => ({
    row: from.row,
    col: from.col,
    heading,
    turns: 0,
    length: 0,
  }));
  for (const { row, col, heading, turns, length } of queue) {
    const next = { row: row + heading[0], col: col + heading[1], length: length + 1 };
    const place = next.row * 100 + next.col;
    if (!isOpen(board, next.row, next.col)) {
      if (turns < (best.get(place)?.turns ?? Infinity))
        best.set(place, { turns, length: next.length });
      continue;
    }
    HEADINGS.forEach((onward, index) => {
      const total = turns + (onward === heading ? 0 : 1);
      if (total > maxTurns || total >= (fewest.get(place * 4 + index) ?? Infinity)) return;
      fewest.set(place * 4 + index, total);
      queue.push({
        row: next.row,
        col: next.col,
        heading: onward,
        turns: total,
        length: next.length,
      });
    });
  }
  return (to) => best.get(to.row * 100 + to.col);
}

/** Every legal move, with the turns and the length of its best path. */
export function slowMoves(board, maxTurns = 2) {
  const tiles = tilesOf(board);
  const kind = ({ row, col }) => {
    const face = board.cells[row][col];
    return board.groups?.find((group) => group.includes(face)) ?? face;
  };
  return tiles.flatMap((from, index) => {
    const wayTo = waysFrom(board, from, maxTurns);
    const partners = tiles.slice(index + 1).filter((to) => kind(to) === kind(from) && wayTo(to));
    return partners.map((to) => ({ from, to, ...wayTo(to) }));
  });
}

/** The turns and length of a path, or what is wrong with it. */
export function walk(board, path) {
  let length = 0;
  for (let i = 1; i < path.length; i++) {
    let { row, col } = path[i - 1];
    if ((row === path[i].row) === (col === path[i].col)) return 'a segment is not straight';
    while (row !== path[i].row || col !== path[i].col) {
      if (length++ > 0 && !isOpen(board, row, col)) return 'it is blocked';
      row += Math.sign(path[i].row - row);
      col += Math.sign(path[i].col - col);
    }
  }
  return { from: path[0], to: path.at(-1), turns: path.length - 2, length };
}

/** Removes a pair, and moves tiles one step at a time until none can move. */
export function slowRemove(board, { from, to }) {
  const cells = board.cells.map((line) => [...line]);
  cells[from.row][from.col] = cells[to.row][to.col] = '.';
  const top = (row) => row < Math.ceil(board.rows / 2);
  const left = (col) => col < Math.ceil(board.cols / 2);
  const [up, down, west, east] = HEADINGS;
  const pullAt = (row, col) =>
    ({
      down,
      up,
      left: west,
      right: east,
      'split-vertical': top(row) ? up : down,
      'gather-vertical': top(row) ? down : up,
      'split-horizontal': left(col) ? west : east,
      'gather-horizontal': left(col) ? east : west,
      'shear-vertical': left(col) ? up : down,
      'shear-horizontal': top(row) ? west : east,
    })[board.shift];
  for (let moved = board.shift !== 'none'; moved;) {
    moved = false;
    for (const { row, col } of tilesOf({ cells })) {
      const [dr, dc] = pullAt(row, col);
      const crossesMidline = top(row) !== top(row + dr) || left(col) !== left(col + dc);
      if (cells[row + dr]?.[col + dc] !== '.') continue;
      if (board.shift.startsWith('gather') && crossesMidline) continue;
      [cells[row + dr][col + dc], cells[row][col], moved] = [cells[row][col], '.', true];
    }
  }
  return { ...board, cells };
}

export function canBeWon(board, lost = new Set()) {
  if (tilesOf(board).length === 0) return true;
  const key = String(board.cells);
  if (lost.has(key)) return false;
  lost.add(key);
  return slowMoves(board).some((move) => canBeWon(slowRemove(board, move), lost));
}

export function expectToClear({ board, solution }) {
  expect(tilesOf(solution.reduce((now, move) => removePair(now, move), board))).toEqual([]);
}

export const throughText = (board) => parseBoard(formatBoard(board), board);

export const symbolsOf = (board) => board.cells.flat().filter(isTile).sort();

export function followHints(board) {
  for (;;) {
    const { status, move } = hint(throughText(board));
    if (status !== 'safe') return status;
    board = removePair(board, move);
  }
}

/** The cells after these tiles have moved, all at once. */
export function afterSlides({ cells }, slides) {
  const moved = cells.map((row) => [...row]);
  for (const { from } of slides) moved[from.row][from.col] = '.';
  for (const { from, to } of slides) moved[to.row][to.col] = cells[from.row][from.col];
  return moved;
}

export function failure(action) {
  try {
    action();
  } catch (error) {
    return `${error.name} ${error.code}: ${error.message}`;
  }
  return 'no error';
}

const rowsOf = (symbols, cols) =>
  symbols
    .join('')
    .match(new RegExp(`.{${cols}}`, 'g'))
    .join('\n');

export const anyRules = fc.record({ outside: fc.boolean(), shift: fc.constantFrom(...SHIFTS) });
export const anySeed = fc.nat(2 ** 32 - 1);

const MIXES = [
  'AB.',
  'AB#......',
  'ABCDEFGH',
  'A#..............',
  'ABCDEFGHIJKLMNOPQ.....',
  'A##...',
];

export const anyBoard = (min, max) =>
  fc
    .tuple(fc.integer({ min, max }), fc.integer({ min, max }), fc.constantFrom(...MIXES), anyRules)
    .chain(([rows, cols, mix, rules]) =>
      fc
        .array(fc.noBias(fc.constantFrom(...mix)), {
          minLength: rows * cols,
          maxLength: rows * cols,
        })
        .map((symbols) => parseBoard(rowsOf(symbols, cols), rules)),
    );

/** Small boards whose tiles come in pairs, so that whether they can be won is an open question. */
export const anyPairedBoard = fc
  .tuple(
    fc.constantFrom(
      ['AAAABBBBCCDD', 4],
      ['AAAABBBBCCCC', 3],
      ['AAAABBBBCC##', 6],
      ['AAAABBBBCCCC.###', 4],
      ['AAAAAABBBB', 10],
      ['AAAABBBB#', 3],
    ),
    anyRules,
  )
  .chain(([[symbols, cols], rules]) =>
    fc
      .noBias(fc.shuffledSubarray([...symbols], { minLength: symbols.length }))
      .map((mixed) => parseBoard(rowsOf(mixed, cols), rules)),
  );
