// Makes a winnable deal where chance rarely does: plays out blank tiles, and gives the pairs their
// kinds afterwards.
import { areNeighbors, copyGrid, type Grid, type Pair, STRIDE, takePair } from '../board/grid.js';
import { type Random, shuffled } from '../solve/random.js';
import { scanOrder } from '../solve/scan-order.js';
import { joined } from '../paths/two-turns.js';

/** A way to play blank tiles. It names each tile by the spot where the tile began. */
export interface Plan {
  pairs: Pair[];
  /** Tiles which, if equal, would lead the first line away from the plan. */
  rivals: Pair[];
}

/** A copy in which each tile is named by its spot, so that it can be followed as it slides. */
function named(shape: Grid): Grid {
  const grid = copyGrid(shape);
  for (const spot of scanOrder(grid, 0)) grid.tiles[spot] = spot;
  return grid;
}

/** The first tile in scan order that is joined to a stranger, with one of these at random. */
function choosePair(grid: Grid, rivals: Pair[], random: Random): Pair | undefined {
  const { tiles } = grid;
  const order = scanOrder(grid, 0);
  let neighbors: Pair | undefined;
  for (const [index, a] of order.entries()) {
    const partners = order.filter((b, later) => later > index && joined(grid, a, b));
    const strangers = partners.filter((b) => !areNeighbors(tiles[a]!, tiles[b]!));
    const chosen = strangers.length > 0 ? strangers[random(strangers.length)] : undefined;
    for (const b of partners) {
      if (b === chosen) return [a, b];
      rivals.push([tiles[a]!, tiles[b]!]);
      neighbors ??= [a, b];
    }
  }
  return neighbors;
}

/** Plays blank tiles for as long as any two are joined. */
export function playBlanks(shape: Grid, random: Random): Plan {
  const grid = named(shape);
  const plan: Plan = { pairs: [], rivals: [] };
  for (let pair; (pair = choosePair(grid, plan.rivals, random));) {
    plan.pairs.push([grid.tiles[pair[0]]!, grid.tiles[pair[1]]!]);
    takePair(grid, ...pair);
  }
  return plan;
}

/** The plan that a line of moves follows. */
export function planOf(shape: Grid, line: Pair[]): Plan {
  const grid = named(shape);
  const pairs = line.map(([a, b]): Pair => {
    const names: Pair = [grid.tiles[a]!, grid.tiles[b]!];
    takePair(grid, a, b);
    return names;
  });
  return { pairs, rivals: [] };
}

/** Gives each pair of the plan one of `kinds`: if it can, one that no rival or neighbour has. */
export function label(shape: Grid, plan: Plan, kinds: number[], random: Random): Grid {
  const avoided = new Map(
    plan.pairs.flat().map((spot) => [spot, [spot - STRIDE, spot - 1, spot + 1, spot + STRIDE]]),
  );
  for (const [a, b] of plan.rivals) {
    avoided.get(a)!.push(b);
    avoided.get(b)!.push(a);
  }
  const grid = copyGrid(shape);
  const labels = new Map<number, number>();
  const pool = shuffled(kinds, random);
  for (const pair of plan.pairs) {
    const taken = new Set(pair.flatMap((spot) => avoided.get(spot)!).map((at) => labels.get(at)));
    // With no free kind the index is −1, which takes the last.
    const free = pool.findIndex((kind) => !taken.has(kind));
    const kind = pool.splice(free, 1)[0]!;
    for (const spot of pair) labels.set(spot, (grid.tiles[spot] = kind));
  }
  return grid;
}
