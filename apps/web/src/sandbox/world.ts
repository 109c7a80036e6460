import { type CollisionListener, createWorld, type DiscOptions } from '@x/physics';
import type { SweepOptions, World, WorldOptions } from '@x/physics';

export const WIDTH = 800;
export const HEIGHT = 500;

export interface Scene {
  world: World;
  /** The segments and boxes to draw. */
  obstacles?: number[];
  /** A game has these: what a press at a point does, and what it would launch. */
  press?: (x: number, y: number) => void;
  aim?: (x: number, y: number) => SweepOptions | undefined;
  listener?: CollisionListener;
  colorOf?: (id: number) => string;
}

export function worldOf(discs: DiscOptions[], options?: Partial<WorldOptions>): World {
  const world = createWorld({ width: WIDTH, height: HEIGHT, ...options });
  for (const disc of discs) world.add(disc);
  return world;
}
