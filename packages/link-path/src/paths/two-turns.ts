// A path of at most two turns is across–down–across or down–across–down, where a
// segment may have no length. So two tiles are joined if their sideways spans share a column that
// is open in every row between them, or likewise with rows and columns swapped.
import type { Grid } from '../board/grid.js';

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
