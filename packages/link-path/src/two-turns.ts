// The fast path. A path of at most two turns is across–down–across or down–across–down, where a
// segment may have no length. So two tiles are joined if their sideways spans share a column that
// is open in every row between them, or likewise with rows and columns swapped.
import { areNeighbors, EMPTY, type Grid, STRIDE } from './grid.js';

/** The bit at `index`, with the unbroken run of open bits on either side of it. */
export function span(open: number, index: number): number {
  const bit = 1 << index;
  const run = open | bit;
  const start = 1 << (32 - Math.clz32(~run & (bit - 1)));
  // Adding at the start of the run carries through exactly the run.
  return ((run + start) ^ run) & run;
}

/** Whether one of the `shared` bits is open in every line strictly between `a` and `b`. */
function bridged(lines: Int32Array, a: number, b: number, shared: number): boolean {
  const end = Math.max(a, b);
  for (let line = Math.min(a, b) + 1; shared && line < end; line++) shared &= lines[line]!;
  return shared !== 0;
}

/** Whether a path of at most two turns joins two spots, whatever they hold. */
export function joined({ openRows, openCols }: Grid, a: number, b: number): boolean {
  const rowA = a >> 5;
  const rowB = b >> 5;
  const colA = a & 31;
  const colB = b & 31;
  return (
    bridged(openRows, rowA, rowB, span(openRows[rowA]!, colA) & span(openRows[rowB]!, colB)) ||
    bridged(openCols, colA, colB, span(openCols[colA]!, rowA) & span(openCols[colB]!, rowB))
  );
}

// Scratch space, because allocating it would cost more than the search.
const SPOTS = STRIDE * STRIDE;
const across = new Int32Array(SPOTS);
const along = new Int32Array(SPOTS);
const previousOfKind = new Int16Array(SPOTS);
const latestOfKind = new Int16Array(SPOTS);

/** Every pair of equal tiles that at most two turns join, the earlier spot first. */
export function twoTurnPairs<T>(grid: Grid, kinds: number, make: (a: number, b: number) => T): T[] {
  const { tiles, openRows, openCols } = grid;
  const found: T[] = [];
  for (let kind = 1; kind <= kinds; kind++) latestOfKind[kind] = 0;
  for (let row = 1; row < openRows.length - 1; row++) {
    const open = openRows[row]!;
    // A tile with no open side can meet only its neighbours.
    const exposed = (open << 1) | (open >>> 1) | openRows[row - 1]! | openRows[row + 1]!;
    for (let col = 1; col < openCols.length - 1; col++) {
      const b = row * STRIDE + col;
      const kind = tiles[b]!;
      if (kind <= EMPTY) continue;
      if (tiles[b - STRIDE] === kind) found.push(make(b - STRIDE, b));
      if (tiles[b - 1] === kind) found.push(make(b - 1, b));
      if (!(exposed & (1 << col))) continue;
      const cols = (across[b] = span(open, col));
      const rows = (along[b] = span(openCols[col]!, row));
      for (let a = (previousOfKind[b] = latestOfKind[kind]!); a; a = previousOfKind[a]!) {
        const meet =
          bridged(openRows, a >> 5, row, cols & across[a]!) ||
          bridged(openCols, a & 31, col, rows & along[a]!);
        if (meet && !areNeighbors(a, b)) found.push(make(a, b));
      }
      latestOfKind[kind] = b;
    }
  }
  return found;
}
