import { copyGrid, takePair, tileSpots } from '../board/grid.js';
import { type PlanedGrid, togglePlanes } from '../board/planes.js';
import { firstOf, secondOf, twoTurnPairs } from '../paths/two-turn-moves.js';
import type { Random } from './random.js';

interface Tally {
  moves: number;
  choices: number;
  /** Games that stopped with tiles left. */
  deadEnds: number;
  /** Pairs of tiles looked at, in finding the moves and the dead ends. */
  looks: number;
}

const pairsAmong = (tiles: number) => (tiles * (tiles - 1)) / 2;

/** Plays random games. The benchmark passes its own `listPairs`, to see what the fast one gains. */
export function playAtRandom(
  start: PlanedGrid,
  games: number,
  random: Random,
  listPairs: (position: PlanedGrid) => ArrayLike<number> = twoTurnPairs,
): Tally {
  const tally = { moves: 0, choices: 0, deadEnds: 0, looks: 0 };
  const tiles = tileSpots(start.grid).length;
  const position = { ...start, grid: copyGrid(start.grid), planes: start.planes.slice() };
  const { grid, planes } = position;
  const onSlide = (from: number, to: number) => {
    togglePlanes(position, from, grid.tiles[to]!);
    togglePlanes(position, to, grid.tiles[to]!);
  };
  for (let game = 0; game < games; game++) {
    copyGrid(start.grid, grid);
    planes.set(start.planes);
    let moves = 0;
    for (let pairs; (pairs = listPairs(position)).length > 0; moves++) {
      const pair = pairs[random(pairs.length)]!;
      const a = firstOf(pair);
      const b = secondOf(pair);
      togglePlanes(position, a, grid.tiles[a]!);
      togglePlanes(position, b, grid.tiles[b]!);
      takePair(grid, a, b, onSlide);
      tally.choices += pairs.length;
      // Among n things in random order, the first of m good ones is at (n + 1) / (m + 1) on average.
      tally.looks += (pairsAmong(tiles - 2 * moves) + 1) / (pairs.length + 1);
    }
    tally.moves += moves;
    tally.looks += pairsAmong(tiles - 2 * moves);
    if (tiles > 2 * moves) tally.deadEnds++;
  }
  return tally;
}
