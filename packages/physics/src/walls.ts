import { between, demand, list, only, positive } from './check.js';
import { Side } from './layout.js';
import type { Wall, WorldOptions } from './types.js';

export const WALLS: readonly Wall[] = ['left', 'right', 'top', 'bottom'];

export const wallName = (side: number): Wall => WALLS[side - Side.Left]!;

/** The axis across a wall: 0 for x and 1 for y. */
export const axisOf = (side: number): number => (side - Side.Left) >> 1;

/** The direction along that axis from a wall into the world: 1 or -1. */
export const inwardsOf = (side: number): number => 1 - 2 * (side & 1);

/** The four walls. Each is an endless line. */
export function createWalls(options: WorldOptions) {
  const { width, height, restitution = 1, wallRestitution = {}, open = [] } = options;
  const closed = [0, positive('width', width), 0, positive('height', height)];
  /** Where each wall stands, in the order of `Side`. An open one is infinitely far. */
  const lines = new Float64Array(closed);
  const common = between('restitution', restitution, 0, 1);
  only('wallRestitution', wallRestitution, WALLS);
  const restitutions = Float64Array.from(WALLS, (wall) => {
    const { [wall]: own = common } = wallRestitution;
    return between(`wallRestitution.${wall}`, own, 0, 1);
  });

  function setOpen(wall: Wall, isOpen: boolean): void {
    const index = WALLS.indexOf(wall);
    demand(index >= 0, 'a wall', 'left, right, top or bottom', wall);
    lines[index] = isOpen ? (index & 1 ? Infinity : -Infinity) : closed[index]!;
  }

  /** Refuses a disc that cannot fit between two closed walls. */
  function admitRadius(radius: number): void {
    between('radius', radius, 0, (lines[1]! - lines[0]!) / 2);
    between('radius', radius, 0, (lines[3]! - lines[2]!) / 2);
  }

  for (const wall of list('open', open)) setOpen(wall, true);
  return {
    width,
    height,
    /** The world's, for each wall and body that names none. */
    restitution: common,
    restitutions,
    lines,
    setOpen,
    openWalls: () => WALLS.filter((_, index) => lines[index] !== closed[index]),
    admitRadius,
    /** Refuses that too, and a disc whose centre is past a closed wall. */
    admit(x: number, y: number, radius: number): void {
      between('x', x, lines[0]!, lines[1]!);
      between('y', y, lines[2]!, lines[3]!);
      admitRadius(radius);
    },
  };
}

export type Walls = ReturnType<typeof createWalls>;
