import type { DiscOptions } from '@x/physics';
import { pachinko, pool } from './games.js';
import { HEIGHT, type Scene, WIDTH, worldOf } from './world.js';

const SPEED = 60;

/** About `count` equal discs that cover a share of a rectangle, each in a square of its own. */
function gas(count: number, share: number, width = WIDTH, speed = SPEED): DiscOptions[] {
  const columns = Math.ceil(Math.sqrt((count * width) / HEIGHT));
  const [pitchX, pitchY] = [width / columns, HEIGHT / Math.ceil(count / columns)];
  const radius = Math.min(pitchX, pitchY) * Math.sqrt(share / Math.PI);
  return Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * Math.random();
    return {
      x: (index % columns) * pitchX + radius + Math.random() * (pitchX - 2 * radius),
      y: Math.floor(index / columns) * pitchY + radius + Math.random() * (pitchY - 2 * radius),
      vx: speed * Math.cos(angle),
      vy: speed * Math.sin(angle),
      radius,
    };
  });
}

/** The large discs, and those of the gas that do not overlap them. */
function among(large: DiscOptions[], small: DiscOptions[]): DiscOptions[] {
  const clear = ({ x, y, radius }: DiscOptions) =>
    large.every((other) => Math.hypot(other.x - x, other.y - y) > other.radius + radius);
  return [...large, ...small.filter(clear)];
}

/** Each scene, for a number of discs. */
export const SCENES = {
  gas: (count) => ({ world: worldOf(gas(count, 0.2)) }),
  pool,
  pachinko,
  brownian(count) {
    const large = [1, 2, 3].map((n) => ({ x: 200 * n, y: 250, radius: 20 * n, mass: 300 * n }));
    return { world: worldOf(among(large, gas(count, 0.15))) };
  },
  leak(count) {
    const world = worldOf(gas(count, 0.35, WIDTH / 3));
    for (const y of [0, 280])
      world.addSegment({ x1: WIDTH / 3, y1: y, x2: WIDTH / 3, y2: y + 220 });
    return { world, obstacles: [count, count + 1] };
  },
  impact(count) {
    const cue = { x: 740, y: 240, vx: -220, radius: 30, mass: 30_000 };
    return { world: worldOf([cue, ...gas(count, 0.55, 500, 0)]) };
  },
  pegs(count) {
    const pegs = Array.from({ length: 20 }, (_, index) => ({
      x: 290 + 110 * (index % 5),
      y: 50 + 115 * Math.floor(index / 5) + 55 * ((index % 5) % 2),
      radius: 24,
      fixed: true,
    }));
    const stream = gas(count, 0.3, 240).map((disc) => ({ ...disc, vx: SPEED, vy: 0 }));
    return { world: worldOf([...pegs, ...stream]) };
  },
  cooling: (count) => ({
    world: worldOf(gas(count, 0.25, WIDTH, 2 * SPEED), { restitution: 0.7 }),
  }),
} satisfies Record<string, (count: number) => Scene>;

export type SceneName = keyof typeof SCENES;
