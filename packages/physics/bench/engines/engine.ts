import type { Scene } from '../scenes.js';

export const FRAME = 1 / 60;

/** One scene in one engine. All lengths are the scene's. */
export interface Run {
  /** Advances one frame, in so many steps if it takes steps, and reads every position. */
  frame(positions: Float64Array, steps: number): void;
  velocities(): { x: number; y: number }[];
  free(): void;
}

export interface Engine {
  name: string;
  load(scene: Scene): Run;
}

/**
 * No peer has a constant deceleration. Their own damping stands in for it, which costs them nothing:
 * this share of the speed a second stops a break in about the same time.
 */
export const dampingOf = ({ game }: Scene) => (game?.deceleration ? 0.5 : 0);

/** Four thick slabs around the box: centre and half sizes. */
export function slabs({ width, height }: Scene) {
  const half = 10;
  return [
    { x: -half, y: height / 2, halfWidth: half, halfHeight: height / 2 + half },
    { x: width + half, y: height / 2, halfWidth: half, halfHeight: height / 2 + half },
    { x: width / 2, y: -half, halfWidth: width / 2 + half, halfHeight: half },
    { x: width / 2, y: height + half, halfWidth: width / 2 + half, halfHeight: half },
  ];
}

/** The same scene in the units that an engine is tuned for. */
export function scaled(scene: Scene, unit: number): Scene {
  return {
    width: scene.width * unit,
    height: scene.height * unit,
    game: scene.game && {
      ...scene.game,
      gravity: scene.game.gravity * unit,
      deceleration: scene.game.deceleration * unit,
    },
    discs: scene.discs.map(({ x, y, vx, vy, radius, bullet, fixed }) => ({
      x: x * unit,
      y: y * unit,
      vx: vx * unit,
      vy: vy * unit,
      radius: radius * unit,
      bullet,
      fixed,
    })),
  };
}
