import { Crowd, Tick } from '../tolerances.js';
import type { Island } from './island.js';

/** How finely a tick is solved. */
export interface Effort {
  substeps: number;
  /** The most passes over the rows in each substep. */
  passes: number;
  /** Overlaps are cleared until a pass finds none deeper than this, in radii. */
  depth: number;
}

const LEAST_SUBSTEPS = 4;
const MOST_SUBSTEPS = 16;
const PASSES = 16;

/**
 * A small island is solved until nothing changes. In a crowd, one pass in each of several substeps
 * does more for the same work, as Macklin and others showed in "Small Steps in Physics Simulation".
 */
export function effortFor({ discs, load }: Island, seconds: number): Effort {
  const needed = Math.floor(seconds * Math.sqrt(load / Tick.Squeeze)) + 1;
  const least = discs > Crowd.Discs ? LEAST_SUBSTEPS : 2;
  const substeps = Math.min(Math.max(needed, least), MOST_SUBSTEPS);
  return discs > Crowd.Discs
    ? { substeps, passes: 1, depth: Tick.Slop }
    : { substeps, passes: PASSES, depth: 0 };
}
