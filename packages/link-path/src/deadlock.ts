import { copyGrid, EMPTY, type Grid, put, spotsByKind } from './grid.js';
import { joined } from './two-turns.js';

/**
 * Proves some boards lost, if their tiles do not slide. It plays an easier game, in which a tile
 * goes alone once it is joined to the cell of an equal one, even one that has gone. There a removal
 * never harms, so order is no matter, and a tile that stays would stay in the real game too.
 */
export function isDeadlocked(start: Grid): boolean {
  const grid = copyGrid(start);
  let waiting = spotsByKind(grid).flatMap((kin) => kin.map((spot) => ({ spot, kin })));
  for (;;) {
    const staying = waiting.filter(({ spot, kin }) => {
      const partner = kin.find((other) => other !== spot && joined(grid, spot, other));
      if (partner) put(grid, spot, EMPTY);
      return !partner;
    });
    if (staying.length === waiting.length) return staying.length > 0;
    waiting = staying;
  }
}
