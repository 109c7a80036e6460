import type { Scene, SceneDisc } from '../scenes.js';

export const FRAME = 1 / 60;

/** How hard a peer works: steps a frame, and solver iterations or substeps in each. */
export type Setting = readonly [steps: number, iterations: number];
export const CHEAPEST: Setting = [1, 1];

/** One scene in one engine. All lengths are the scene's, and free discs keep the order they came in. */
export interface Run {
  add(disc: SceneDisc): void;
  remove(index: number): void;
  /** Advances one frame, in so many steps if it takes steps, and reads every position. */
  frame(positions: Float64Array, steps: number): void;
  velocities(): { x: number; y: number }[];
  free(): void;
}

export interface Engine {
  name: string;
  /** In rising order of cost. */
  settings: Setting[];
  /** A world with the scene's walls and forces, and no discs yet. */
  open(scene: Scene, iterations: number): Run;
}

export function load(engine: Engine, scene: Scene, [, iterations] = CHEAPEST): Run {
  const run = engine.open(scene, iterations);
  for (const disc of scene.discs) run.add(disc);
  return run;
}

export const inOneStep = (...iterations: number[]) =>
  iterations.map((count): Setting => [1, count]);

/**
 * No peer has cloth. Their own damping stands in for it, which costs them nothing: this share of the
 * speed a second stops a break in about the same time.
 */
export const dampingOf = ({ game }: Scene) => (game?.deceleration ? 0.7 : 0);

/** Four thick slabs around the box, in an engine's units: centre and half sizes. */
export function slabs({ width, height }: Scene, unit: number) {
  const [x, y, half] = [(width * unit) / 2, (height * unit) / 2, 10 * unit];
  return [
    { x: -half, y, halfWidth: half, halfHeight: y + half },
    { x: 2 * x + half, y, halfWidth: half, halfHeight: y + half },
    { x, y: -half, halfWidth: x + half, halfHeight: half },
    { x, y: 2 * y + half, halfWidth: x + half, halfHeight: half },
  ];
}

/** The same disc in the units that an engine is tuned for. */
export function scaled(disc: SceneDisc, unit: number) {
  const { x, y, vx, vy, radius, spin = 0, bullet = false, fixed = false } = disc;
  const [position, velocity] = [
    { x: x * unit, y: y * unit },
    { x: vx * unit, y: vy * unit },
  ];
  return { position, velocity, radius: radius * unit, spin, bullet, fixed };
}
