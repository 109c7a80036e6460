// Game codes depend on every choice made here, and on the order of `twoTurnPairs`.
import { arrange, type Arrangement } from './arrange.js';
import { copyGrid, type Grid, takePair } from '../board/grid.js';
import { withPlanes } from '../board/planes.js';
import type { Random } from '../solve/random.js';
import { playAtRandom } from '../solve/random-play.js';
import { hintedLine } from '../solve/search.js';

const CANDIDATES = 25;
// Each candidate is played for about this many moves: 16 games of Hard. A long game evens its
// luck out by itself, so a large board needs fewer.
const MOVES = 960;
const MAX_GAMES = 64;

/** Whether hints alone win. Only in a maze of walls may they fail to. */
function hintsWin(start: Grid): boolean {
  const grid = copyGrid(start);
  for (;;) {
    const { status, line, positions } = hintedLine(grid);
    if (status !== 'solved' || positions === 0) return status === 'solved';
    takePair(grid, ...line[0]!);
  }
}

/**
 * Arranges the tiles many times, and takes the arrangement at `difficulty` on the way from the
 * easiest to the hardest. They are ranked by the sum of a random player's choices, which falls
 * both when moves are scarce and when games are lost early.
 */
export function arrangeAt(
  difficulty: number,
  shape: Grid,
  kinds: number[],
  random: Random,
): Arrangement | undefined {
  const games = Math.min(MAX_GAMES, Math.ceil(MOVES / kinds.length));
  const ranked = [];
  for (let attempt = 0; attempt < CANDIDATES; attempt++) {
    const candidate = arrange(shape, kinds, random);
    if (!candidate) break;
    if (!hintsWin(candidate.grid)) continue;
    ranked.push({ ...candidate, ...playAtRandom(withPlanes(candidate.grid), games, random) });
  }
  ranked.sort((a, b) => b.choices - a.choices);
  return ranked[Math.round(difficulty * (ranked.length - 1))];
}
