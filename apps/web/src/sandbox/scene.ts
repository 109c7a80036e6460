import { type CollisionListener, createWorld, type DiscOptions } from '@x/physics';
import type { SweepOptions, World, WorldOptions } from '@x/physics';

export const WIDTH = 800;
export const HEIGHT = 500;

export interface Point {
  x: number;
  y: number;
}

export type Count =
  'discs' | 'energy' | 'potted' | 'shots' | 'balls' | 'resting' | 'score' | 'fruit';

/** A body's `data` may hold its `color`. */
export interface Scene {
  world: World;
  width?: number;
  /** The figures that mean something in this scene. */
  counts: () => Partial<Record<Count, number>>;
  press: (point: Point) => void;
  /** What a press there would launch. */
  aim?: (point: Point) => SweepOptions | undefined;
  listener?: CollisionListener;
}

export const range = (length: number) => [...Array(length).keys()];
export const clamp = (value: number, min: number, max: number) =>
  Math.max(min, Math.min(value, max));

export function worldOf(discs: DiscOptions[], options?: Partial<WorldOptions>): World {
  const world = createWorld({ width: WIDTH, height: HEIGHT, ...options });
  for (const disc of discs) world.add(disc);
  return world;
}
