import { type Board, type Cell, cellOf, packed, spotOf } from './board.js';
import { checkObject, refuse } from './checks.js';
import { EMPTY, type Grid, STRIDE } from './grid.js';
import { has, sightFrom } from './sight.js';

/** How far a path may bend. */
export interface PathOptions {
  /** A whole number from 0 up, or `Infinity`. Default: 2. */
  readonly maxTurns?: number;
}

export function maxTurnsOf(options: PathOptions): number {
  const { maxTurns = 2 } = checkObject('options', options);
  const valid = maxTurns === Infinity || (Number.isInteger(maxTurns) && maxTurns >= 0);
  return valid ? maxTurns : refuse('maxTurns', 'a whole number from 0 up, or Infinity', maxTurns);
}

interface Route {
  spots: number[];
  length: number;
}

const STEPS = [-STRIDE, -1, 1, STRIDE];

/**
 * On a path with the fewest turns, the nth corner is first seen after n segments, or a path with
 * fewer would exist. So the shortest such path is found by walking back one layer at a time.
 */
function bestRoute(grid: Grid, start: number, goal: number, maxTurns: number): number[] | null {
  const layers = sightFrom(grid, start, maxTurns);
  const segments = layers.findIndex((layer) => has(layer, goal));
  if (segments < 0) return null;
  const routes = new Map<number, Route>([[start, { spots: [start], length: 0 }]]);

  function routeTo(end: number, layer: number): Route {
    let best: Route = { spots: [], length: Infinity };
    for (const step of STEPS) {
      for (let spot = end + step, distance = 1; ; spot += step, distance++) {
        // On the widest boards, a step off one side of the margin would land on the other side.
        const wrapped = spot >> 5 !== end >> 5 && (spot & 31) !== (end & 31);
        if (wrapped || (spot !== start && grid.tiles[spot] !== EMPTY)) break;
        if (!has(layers[layer - 1]!, spot)) continue;
        const { spots, length } = routes.get(spot) ?? routeTo(spot, layer - 1);
        if (length + distance < best.length) {
          best = { spots: [...spots, end], length: length + distance };
        }
      }
    }
    routes.set(end, best);
    return best;
  }
  return routeTo(goal, segments).spots;
}

/**
 * The path that joins two equal tiles, as `[from, ...corners, to]`: the one with the fewest turns,
 * and the shortest among those. It is `null` if there is none, or if they are not two equal tiles.
 */
export function findPath(
  board: Board,
  from: Cell,
  to: Cell,
  options: PathOptions = {},
): Cell[] | null {
  const { grid } = packed(board);
  const a = spotOf(board, 'from', from);
  const b = spotOf(board, 'to', to);
  const maxTurns = maxTurnsOf(options);
  if (a === b || grid.tiles[a]! <= EMPTY || grid.tiles[a] !== grid.tiles[b]) return null;
  return bestRoute(grid, a, b, maxTurns)?.map(cellOf) ?? null;
}
