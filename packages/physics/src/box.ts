import { between, demand, list, object, positive } from './check.js';
import { Side } from './layout.js';
import type { Wall, WorldOptions } from './types.js';

const WALLS: readonly Wall[] = ['left', 'right', 'top', 'bottom'];

export const wallName = (side: number): Wall => WALLS[side - Side.Left]!;

/** The four walls. Each is an endless line. */
export function createBox(options: WorldOptions) {
  const { width, height, restitution = 1, open = [] } = object('options', options);
  const closed = [0, positive('width', width), 0, positive('height', height)];
  /** Where each wall stands, in the order of `Side`. An open one is infinitely far. */
  const lines = new Float64Array(closed);

  function setOpen(wall: Wall, isOpen: boolean): void {
    const index = WALLS.indexOf(wall);
    demand(index >= 0, 'a wall', 'left, right, top or bottom', wall);
    lines[index] = isOpen ? (index & 1 ? Infinity : -Infinity) : closed[index]!;
  }

  for (const wall of list('open', open)) setOpen(wall, true);
  return {
    width,
    height,
    restitution: between('restitution', restitution, 0, 1),
    lines,
    setOpen,
    openWalls: () => WALLS.filter((_, index) => lines[index] !== closed[index]),
    /** Refuses a disc whose centre is past a closed wall, or which cannot fit between two. */
    admit(x: number, y: number, radius: number): void {
      between('x', x, lines[0]!, lines[1]!);
      between('y', y, lines[2]!, lines[3]!);
      between('radius', radius, 0, (lines[1]! - lines[0]!) / 2);
      between('radius', radius, 0, (lines[3]! - lines[2]!) / 2);
    },
  };
}
