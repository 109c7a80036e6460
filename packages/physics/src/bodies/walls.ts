import { between, demand, list, only, positive } from '../check.js';
import type { Wall, WorldOptions } from '../types.js';
import { Side } from './layout.js';

export const WALLS: readonly Wall[] = ['left', 'right', 'top', 'bottom'];

export const wallName = (side: number): Wall => WALLS[side - Side.Left]!;

export function sideOf(wall: Wall): number {
  demand(WALLS.includes(wall), 'a wall', 'left, right, top or bottom', wall);
  return WALLS.indexOf(wall) + Side.Left;
}

/** The axis across a wall: 0 for x and 1 for y. */
export const axisOf = (side: number): number => (side - Side.Left) >> 1;

/** The direction along that axis from a wall into the world: 1 or -1. */
export const inwardsOf = (side: number): number => 1 - 2 * (side & 1);

/** The four walls. Each is an endless line. */
export interface Walls {
  readonly width: number;
  readonly height: number;
  /** The world's, for each wall and body that names none. */
  readonly restitution: number;
  /** In the order of `Side`. */
  readonly restitutions: readonly number[];
  /** Where each wall stands, in that order. An open one is infinitely far. */
  readonly lines: Float64Array;
}

/** How far a point lies within a wall. */
export const distanceTo = ({ lines }: Walls, side: number, x: number, y: number): number =>
  inwardsOf(side) * ((axisOf(side) === 0 ? x : y) - lines[side - Side.Left]!);

export function createWalls(options: WorldOptions): Walls {
  const { width, height, restitution = 1, wallRestitution = {}, open = [] } = options;
  only('wallRestitution', wallRestitution, WALLS);
  const walls = {
    width: positive('width', width),
    height: positive('height', height),
    restitution: between('restitution', restitution, 0, 1),
    restitutions: WALLS.map((wall) => {
      const { [wall]: own = restitution } = wallRestitution;
      return between(`wallRestitution.${wall}`, own, 0, 1);
    }),
    lines: Float64Array.of(0, width, 0, height),
  };
  for (const wall of list('open', open)) setOpen(walls, sideOf(wall), true);
  return walls;
}

export const copyWalls = (walls: Walls): Walls => ({ ...walls, lines: walls.lines.slice() });

export function setOpen({ lines, width, height }: Walls, side: number, open: boolean): void {
  const index = side - Side.Left;
  lines[index] = open ? -inwardsOf(side) * Infinity : [0, width, 0, height][index]!;
}

/** Refuses a disc that cannot fit between two closed walls. */
export function admitRadius({ lines }: Walls, radius: number): void {
  between('radius', radius, 0, (lines[1]! - lines[0]!) / 2);
  between('radius', radius, 0, (lines[3]! - lines[2]!) / 2);
}

/** Refuses that too, and a disc whose centre is past a closed wall. */
export function admit(walls: Walls, x: number, y: number, radius: number): void {
  between('x', x, walls.lines[0]!, walls.lines[1]!);
  between('y', y, walls.lines[2]!, walls.lines[3]!);
  admitRadius(walls, radius);
}
