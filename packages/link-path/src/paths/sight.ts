// Paths of any number of turns: a flood that moves a whole row of cells at a time.
import type { Grid } from '../board/grid.js';
import { span } from './two-turns.js';

/** A set of spots: by row, a bit for each column. */
export type Spots = readonly number[];

export const has = (spots: Spots, spot: number): boolean =>
  (spots[spot >> 5]! & (1 << (spot & 31))) !== 0;

/** What one straight segment from `sources` reaches, the tile or wall that ends it included. */
function look(openRows: Int32Array, sources: Spots): Spots {
  const seen = sources.map((bits, row) => {
    let runs = 0;
    while (bits & ~runs) runs |= span(openRows[row]!, 31 - Math.clz32(bits & ~runs));
    return runs | (runs << 1) | (runs >>> 1);
  });
  let falling = 0;
  let rising = 0;
  for (let down = 0, up = seen.length - 1; up >= 0; down++, up--) {
    seen[down]! |= falling;
    seen[up]! |= rising;
    falling = (falling & openRows[down]!) | sources[down]!;
    rising = (rising & openRows[up]!) | sources[up]!;
  }
  return seen;
}

/** For each n, the spots that n segments from `start` reach, until the turns or the room run out. */
export function sightFrom({ openRows }: Grid, start: number, maxTurns: number): Spots[] {
  const origin = Array.from(openRows, (_, row) => (row === start >> 5 ? 1 << (start & 31) : 0));
  const layers: Spots[] = [origin];
  let sources = origin;
  for (let turns = 0; turns <= maxTurns; turns++) {
    const seen = look(openRows, sources);
    layers.push(seen);
    const wider = sources.map((bits, row) => bits | (seen[row]! & openRows[row]!));
    if (wider.every((bits, row) => bits === sources[row])) break;
    sources = wider;
  }
  return layers;
}
