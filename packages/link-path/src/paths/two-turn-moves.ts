// The fast path of `listMoves` and `rate`: the test of `joined`, for all pairs at once. It makes
// rating two to three times as fast: see `bench/third-search.ts`.
//
// Whether a pair is a move is a coin toss to the processor, so the loops do not branch on it: they
// write every candidate down, and count it only if it is a move. The 32s and 5s are `STRIDE`, spelled
// out because a bundler turns a module's constants into variables, which must be read at each use.
import { LIMITS } from '../board/limits.js';
import type { PlanedGrid } from '../board/planes.js';
import { span } from './two-turns.js';

const bySpot = () => new Int32Array(32 * 32);

// Made once, because allocating would cost more than the search.
const createScratch = () => ({
  across: bySpot(),
  along: bySpot(),
  previousOfKind: bySpot(),
  latestOfKind: bySpot(),
  betweenRows: bySpot(),
  betweenCols: bySpot(),
  // Room for every pair of cells, as two 10-bit spots.
  found: new Int32Array(LIMITS.side ** 4 / 2),
});

// A constant of this closure can be built into the compiled loops, which halves their time.
function createFinder() {
  const scratch = createScratch();
  const lowest = (bits: number) => 31 - Math.clz32(bits ^ (bits - 1));

  /** For each two lines, the bits that are open in every line strictly between them. */
  const fillBetween = (between: Int32Array, lines: Int32Array) => {
    const end = lines.length - 1;
    for (let a = 1; a < end; a++) {
      let open = (between[(a << 5) | a] = -1);
      for (let b = a + 1; b < end; b++) {
        between[(a << 5) | b] = between[(b << 5) | a] = open;
        open &= lines[b]!;
      }
    }
  };

  return ({ grid: { tiles, openRows, openCols }, kinds, planes }: PlanedGrid): Int32Array => {
    const { across, along, previousOfKind, latestOfKind, betweenRows, betweenCols, found } =
      scratch;
    const height = openRows.length;
    let count = 0;

    for (let row = 1; row < height - 1; row++) {
      // Equal neighbours are moves: they agree in every plane.
      let filled = 0;
      let likeLeft = -1;
      let likeAbove = -1;
      for (let at = row; at < planes.length; at += height) {
        const bits = planes[at]!;
        filled |= bits;
        likeLeft &= ~(bits ^ (bits << 1));
        likeAbove &= ~(bits ^ planes[at - 1]!);
      }
      likeLeft &= filled;
      likeAbove &= filled;
      do {
        const right = (row << 5) | lowest(likeLeft);
        found[count] = ((right - 1) << 10) | right;
        count += +(likeLeft !== 0);
        const below = (row << 5) | lowest(likeAbove);
        found[count] = ((below - 32) << 10) | below;
        count += +(likeAbove !== 0);
      } while ((likeLeft &= likeLeft - 1) | (likeAbove &= likeAbove - 1));

      // Only a tile with an open side can meet any other.
      const open = openRows[row]!;
      const exposed = (open << 1) | (open >>> 1) | openRows[row - 1]! | openRows[row + 1]!;
      for (let rest = filled & exposed; rest; rest &= rest - 1) {
        const col = lowest(rest);
        const spot = (row << 5) | col;
        const kind = tiles[spot]!;
        across[spot] = span(open, col);
        along[spot] = span(openCols[col]!, row);
        previousOfKind[spot] = latestOfKind[kind]!;
        latestOfKind[kind] = spot;
      }
    }

    fillBetween(betweenRows, openRows);
    fillBetween(betweenCols, openCols);
    for (let kind = 1; kind <= kinds; kind++) {
      for (let b = latestOfKind[kind]!, a; (a = previousOfKind[b]!); b = previousOfKind[b]!) {
        const cols = across[b]!;
        const rows = along[b]!;
        do {
          const shared =
            (cols & across[a]! & betweenRows[(b & ~31) | (a >> 5)]!) |
            (rows & along[a]! & betweenCols[((b & 31) << 5) | (a & 31)]!);
          found[count] = (a << 10) | b;
          count += +(shared !== 0) & +(b - a !== 1) & +(b - a !== 32);
        } while ((a = previousOfKind[a]!));
      }
      latestOfKind[kind] = 0;
    }

    return found.subarray(0, count);
  };
}

/** Every legal move, as a number. The next call overwrites them. */
export const twoTurnPairs = /* @__PURE__ */ createFinder();

export const firstOf = (pair: number): number => pair >> 10;
export const secondOf = (pair: number): number => pair & 1023;
