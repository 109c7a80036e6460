import { isDeadlocked } from './deadlock.js';
import { copyGrid, type Grid, type Pair, spotsByKind, takePair, tileSpots } from '../board/grid.js';
import { scanOrder, scramble } from './scan-order.js';
import { joined } from '../paths/two-turns.js';

export type Outcome = 'solved' | 'impossible' | 'gave-up';

export interface Findings {
  status: Outcome;
  /** The winning moves, if solved. */
  line: Pair[];
  /** How many positions were tried. */
  positions: number;
}

/** The legal moves: by their first tile in `order`, then by their second. */
function* movesInOrder(grid: Grid, order: number[]): Generator<Pair> {
  const nextOfKind = order.slice();
  const firstOfKind: number[] = [];
  for (let i = order.length - 1; i >= 0; i--) {
    const kind = grid.tiles[order[i]!]!;
    nextOfKind[i] = firstOfKind[kind] ?? 0;
    firstOfKind[kind] = i;
  }
  for (let i = 0; i < order.length; i++) {
    for (let j = nextOfKind[i]!; j; j = nextOfKind[j]!) {
      if (joined(grid, order[i]!, order[j]!)) yield [order[i]!, order[j]!];
    }
  }
}

/** 53 bits that stand for a position, in whichever order its tiles are listed. */
function fingerprint({ tiles }: Grid, spots: number[]): number {
  let high = 0;
  let low = 0;
  for (const spot of spots) {
    const hash = scramble(spot * 1024 + tiles[spot]!);
    high ^= hash;
    low ^= scramble(hash);
  }
  return high * 2 ** 21 + (low >>> 11);
}

/** The moves of the first line (see `scanOrder`), if it clears the grid. */
export function winningFirstLine(start: Grid): Pair[] | undefined {
  const grid = copyGrid(start);
  const line: Pair[] = [];
  for (let order; (order = scanOrder(grid, 0)).length > 0;) {
    const [pair] = movesInOrder(grid, order);
    if (!pair) return undefined;
    takePair(grid, ...pair);
    line.push(pair);
  }
  return line;
}

/**
 * A depth-first search that begins with the first line. An early mistake can hide a huge lost
 * subtree, so it often starts again in another order. It remembers lost positions across these
 * attempts, and so still comes to an end on a board that cannot be won.
 */
export function search(start: Grid, budget: number): Findings {
  const tilesStay = start.lanes.length === 0;
  const lost = new Set<number>();
  // One grid for each depth, since allocating a grid costs more than making a move.
  const grids = [start];
  const line: Pair[] = [];
  let positions = 0;
  let attempt = 0;
  let limit = 0;

  function explore(depth: number): Outcome {
    const grid = grids[depth]!;
    const order = scanOrder(grid, attempt);
    if (order.length === 0) return 'solved';
    const key = fingerprint(grid, order);
    if (lost.has(key)) return 'impossible';
    let mayBeDeadlocked = tilesStay;
    for (const pair of movesInOrder(grid, order)) {
      if (positions === limit) return 'gave-up';
      positions++;
      const next = copyGrid(grid, grids[depth + 1]);
      grids[depth + 1] = next;
      takePair(next, ...pair);
      const outcome = explore(depth + 1);
      if (outcome === 'solved') line.unshift(pair);
      if (outcome !== 'impossible') return outcome;
      // Where nothing slides, taking the last two of a kind cannot have been the mistake.
      if (tilesStay && !next.tiles.includes(grid.tiles[pair[0]]!)) break;
      if (mayBeDeadlocked && isDeadlocked(grid)) break;
      mayBeDeadlocked = false;
    }
    lost.add(key);
    return 'impossible';
  }

  const unpaired = spotsByKind(start).some((kin) => kin.length % 2);
  const hopeless = unpaired || (tilesStay && isDeadlocked(start));
  const tiles = tileSpots(start).length;
  let status: Outcome = hopeless ? 'impossible' : 'gave-up';
  for (; status === 'gave-up' && positions < budget; attempt++) {
    limit = Math.min(budget, positions + tiles * (1 + (attempt >> 3)));
    status = explore(0);
  }
  return { status, line, positions };
}

// A position costs time in proportion to the board's area, so a hint's budget is counted in cells.
const HINT_CELLS = 100_000;

/** The line that a hint follows: the first line, at no cost in positions, or a short search's. */
export function hintedLine(grid: Grid): Findings {
  const line = winningFirstLine(grid);
  if (line) return { status: 'solved', line, positions: 0 };
  const area = (grid.openRows.length - 2) * (grid.openCols.length - 2);
  return search(grid, Math.ceil(HINT_CELLS / area));
}
