// Whether `two-turn-moves.ts` earns its place: it must make rating at least twice as fast as the
// test of one pair in `two-turns.ts` would. Deals and hints do not list moves at all.
import { packed } from '../src/board/board.js';
import { deal } from '../src/deal.js';
import { EMPTY, STRIDE, tileSpots } from '../src/board/grid.js';
import type { PlanedGrid } from '../src/board/planes.js';
import { createRandom } from '../src/solve/random.js';
import { playAtRandom } from '../src/solve/random-play.js';
import type { Shift } from '../src/board/shift.js';
import { twoTurnPairs } from '../src/paths/two-turn-moves.js';
import { joined } from '../src/paths/two-turns.js';
import { HARD, printTable, race, range } from './report.js';

const GAMES = 10;

/** Tests each pair of equal tiles, but for those that are shut in, which only a neighbour can meet. */
function pairByPair({ grid }: PlanedGrid): number[] {
  const { tiles } = grid;
  const pairs = [];
  const exposed: number[][] = [];
  for (const b of tileSpots(grid)) {
    const kind = tiles[b]!;
    if (tiles[b - 1] === kind) pairs.push(((b - 1) << 10) | b);
    if (tiles[b - STRIDE] === kind) pairs.push(((b - STRIDE) << 10) | b);
    const beside = tiles[b - 1] === EMPTY || tiles[b + 1] === EMPTY;
    if (!beside && tiles[b - STRIDE] !== EMPTY && tiles[b + STRIDE] !== EMPTY) continue;
    const earlier = (exposed[kind] ??= []);
    for (const a of earlier) {
      if (b - a !== 1 && b - a !== STRIDE && joined(grid, a, b)) pairs.push((a << 10) | b);
    }
    earlier.push(b);
  }
  return pairs;
}

function compare(kinds: number, shift: Shift): string[] {
  const boards = range(20).map((seed) => packed(deal({ ...HARD, kinds, shift, seed }).board));
  playAtRandom(boards[0]!, GAMES, createRandom(1), (position) => {
    const pairs = pairByPair(position);
    const fast = twoTurnPairs(position).toSorted();
    if (String(Int32Array.from(pairs).sort()) !== String(fast)) throw new Error('they disagree');
    return pairs;
  });
  const contenders = [twoTurnPairs, pairByPair].map((list) => () => {
    for (const board of boards) playAtRandom(board, GAMES, createRandom(1), list);
  });
  const [fast = 0, slow = 0] = race(7, contenders).map((ms) => ms / GAMES / boards.length);
  const times = [`${fast.toFixed(3)} ms`, `${slow.toFixed(3)} ms (${(slow / fast).toFixed(1)}×)`];
  return [`${kinds} kinds, \`${shift}\``, ...times];
}

export function benchThirdSearch(): void {
  printTable(
    ['A random game on 10 × 12', 'All pairs at once', 'Pair by pair'],
    [compare(10, 'none'), compare(10, 'down'), compare(20, 'none'), compare(20, 'down')],
  );
}
