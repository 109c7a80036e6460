import { copyGrid, EMPTY, type Grid, put, spotsByKind } from '../board/grid.js';
import { joined } from '../paths/two-turns.js';

/**
 * Proves some boards lost, if their tiles do not slide. It plays an easier game, in which a tile
 * goes alone once it is joined to the cell of an equal one, even one that has gone. There a removal
 * never harms, so order is no matter, and a tile that stays would stay in the real game too.
 */
export function isDeadlocked(start: Grid): boolean {
  const grid = copyGrid(start);
  const kinds = spotsByKind(grid);
  for (;;) {
    let gone = false;
    let staying = false;
    for (const kin of kinds) {
      for (const spot of kin) {
        if (grid.tiles[spot] === EMPTY) continue;
        if (kin.some((other) => other !== spot && joined(grid, spot, other))) {
          put(grid, spot, EMPTY);
          gone = true;
        } else staying = true;
      }
    }
    if (!gone) return staying;
  }
}
