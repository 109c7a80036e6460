// Game codes depend on every choice made here: see `scanOrder`.
import { copyGrid, type Grid, type Pair, STRIDE, tileSpots } from '../board/grid.js';
import { type Random, shuffled } from '../solve/random.js';
import { search, winningFirstLine } from '../solve/search.js';
import { label, planOf, playBlanks } from './weave.js';

export interface Arrangement {
  grid: Grid;
  line: Pair[];
}

const SCATTER_ATTEMPTS = 24;
const WEAVE_ATTEMPTS = 24;
const BLANK_BUDGET = 5000;

function equalNeighbors({ tiles }: Grid, spots: number[]): number {
  let count = 0;
  for (const spot of spots) {
    count += Number(tiles[spot] === tiles[spot + 1]) + Number(tiles[spot] === tiles[spot + STRIDE]);
  }
  return count;
}

function filled(shape: Grid, spots: number[], kindAt: (index: number) => number): Grid {
  const grid = copyGrid(shape);
  spots.forEach((spot, index) => (grid.tiles[spot] = kindAt(index)));
  return grid;
}

/** Plain shuffles, until one has no more equal neighbours than the average, and can be won. */
function scatter(blanks: Grid, kinds: number[], random: Random): Arrangement | undefined {
  const spots = tileSpots(blanks);
  const tiles = [...kinds, ...kinds];
  const counts = new Map<number, number>();
  for (const kind of tiles) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  // Of the n (n − 1) ways to draw two tiles, this many give equal ones.
  const equalDraws = tiles.reduce((sum, kind) => sum + counts.get(kind)! - 1, 0);
  const draws = tiles.length * (tiles.length - 1);
  const edges = equalNeighbors(blanks, spots);
  for (let attempt = 0; attempt < SCATTER_ATTEMPTS; attempt++) {
    const mixed = shuffled(tiles, random);
    const grid = filled(blanks, spots, (index) => mixed[index]!);
    if (equalNeighbors(grid, spots) * draws > edges * equalDraws) continue;
    const line = winningFirstLine(grid);
    if (line) return { grid, line };
  }
  return undefined;
}

function weave(blanks: Grid, kinds: number[], random: Random): Arrangement | undefined {
  for (let attempt = 0; attempt < WEAVE_ATTEMPTS; attempt++) {
    const plan = playBlanks(blanks, random);
    if (plan.pairs.length < kinds.length) continue;
    const grid = label(blanks, plan, kinds, random);
    const line = winningFirstLine(grid);
    if (line) return { grid, line };
  }
  return undefined;
}

/** For a maze of walls, where blank tiles can be cleared in only a few ways. */
function searchBlanks(blanks: Grid, kinds: number[], random: Random): Arrangement | undefined {
  const { status, line } = search(blanks, BLANK_BUDGET);
  if (status !== 'solved') return undefined;
  return { grid: label(blanks, planOf(blanks, line), kinds, random), line };
}

/** Puts a pair of each of `kinds` on the cells where `shape` has tiles, so that they can be won. */
export function arrange(shape: Grid, kinds: number[], random: Random): Arrangement | undefined {
  const blanks = filled(shape, tileSpots(shape), () => 1);
  return (
    scatter(blanks, kinds, random) ??
    weave(blanks, kinds, random) ??
    searchBlanks(blanks, kinds, random)
  );
}
