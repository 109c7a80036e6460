import { EMPTY, type Grid, STRIDE } from '../board/grid.js';
import { has, sightFrom } from './sight.js';

interface Route {
  spots: number[];
  length: number;
}

const STEPS = [-STRIDE, -1, 1, STRIDE];

/**
 * On a path with the fewest turns, the nth corner is first seen after n segments, or a path with
 * fewer would exist. So the shortest such path is found by walking back one layer at a time.
 */
export function bestRoute(
  grid: Grid,
  start: number,
  goal: number,
  maxTurns: number,
): number[] | null {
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
