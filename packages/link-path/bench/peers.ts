// The peers. Both search from each tile, over states that are a cell and a heading. They use typed
// arrays that are made once, and are handed boards already in their own form.
import type { Board, Move } from '@x/link-path';

export interface FlatBoard {
  width: number;
  /** With the margin and a wall around it: 0 is empty, −1 a wall, and the rest are kinds. */
  cells: Int32Array;
}

export function flatten(board: Board): FlatBoard {
  const width = board.cols + 4;
  const cells = new Int32Array(width * (board.rows + 4)).fill(-1);
  for (let row = -1; row <= board.rows; row++) {
    for (let col = -1; col <= board.cols; col++) {
      const symbol = board.cells[row]?.[col] ?? '.';
      cells[(row + 2) * width + col + 2] = symbol === '.' ? 0 : symbol.charCodeAt(0);
    }
  }
  return { width, cells };
}

const MAX_CELLS = 34 * 34;
const seenIn = new Int32Array(MAX_CELLS * 4);
const pairedIn = new Int32Array(MAX_CELLS);
const queue = new Int32Array(MAX_CELLS * 16);
const turnsTo = new Uint8Array(MAX_CELLS * 4);
let search = 0;

const cellOf = (at: number, width: number) => ({
  row: Math.floor(at / width) - 2,
  col: (at % width) - 2,
});

/** A search that only this puzzle allows: whole segments at a time, and nothing to clear. */
export function rayCastingMoves({ width, cells }: FlatBoard): Move[] {
  const steps = [1, width, -1, -width];
  const moves: Move[] = [];
  for (let start = 0; start < cells.length; start++) {
    const kind = cells[start]!;
    if (kind <= 0) continue;
    search++;
    let head = 0;
    let tail = 0;
    for (let heading = 0; heading < 4; heading++) queue[tail++] = start * 4 + heading;
    for (let turns = 0; turns <= 2; turns++) {
      for (const end = tail; head < end; head++) {
        const heading = queue[head]! & 3;
        const step = steps[heading]!;
        let at = (queue[head]! >> 2) + step;
        for (; cells[at] === 0 && seenIn[at * 4 + heading] !== search; at += step) {
          seenIn[at * 4 + heading] = search;
          if (turns === 2) continue;
          queue[tail++] = at * 4 + ((heading + 1) & 3);
          queue[tail++] = at * 4 + ((heading + 3) & 3);
        }
        if (at > start && cells[at] === kind && pairedIn[at] !== search) {
          pairedIn[at] = search;
          moves.push({ from: cellOf(start, width), to: cellOf(at, width) });
        }
      }
    }
  }
  return moves;
}

/** A 0–1 breadth-first search: a step ahead is free, and a step after a turn costs 1. */
export function breadthFirstMoves({ width, cells }: FlatBoard): Move[] {
  const steps = [1, width, -1, -width];
  const moves: Move[] = [];
  for (let start = 0; start < cells.length; start++) {
    const kind = cells[start]!;
    if (kind <= 0) continue;
    search++;
    turnsTo.fill(3, 0, cells.length * 4);
    let head = queue.length / 2;
    let tail = head;
    for (let heading = 0; heading < 4; heading++) {
      turnsTo[start * 4 + heading] = 0;
      queue[tail++] = start * 4 + heading;
    }
    while (head < tail) {
      const state = queue[head++]!;
      for (let heading = 0; heading < 4; heading++) {
        const straight = heading === (state & 3);
        const turns = turnsTo[state]! + (straight ? 0 : 1);
        if (turns > 2) continue;
        const at = (state >> 2) + steps[heading]!;
        if (cells[at] === 0) {
          const next = at * 4 + heading;
          if (turns >= turnsTo[next]!) continue;
          turnsTo[next] = turns;
          queue[straight ? --head : tail++] = next;
        } else if (at > start && cells[at] === kind && pairedIn[at] !== search) {
          pairedIn[at] = search;
          moves.push({ from: cellOf(start, width), to: cellOf(at, width) });
        }
      }
    }
  }
  return moves;
}
