import type { DiscOptions, WorldOptions } from '@x/physics';
import { HEIGHT, type Scene, WIDTH, worldOf } from './scene.js';

const SPEED = 60;
const BLAST = { radius: 70, speed: 160 };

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

/** A scene in which a press pushes the discs around it away. */
function sceneOf(discs: DiscOptions[], options?: Partial<WorldOptions>): Scene {
  const world = worldOf(discs, options);
  const free = new Set(world.ids().filter((id) => !discs[id]!.fixed));
  const energy = () =>
    [...free].reduce((sum, id) => {
      const { vx, vy, mass } = world.disc(id);
      return sum + (mass * (vx * vx + vy * vy)) / 2;
    }, 0);
  let given = energy();
  return {
    world,
    counts: () => ({ discs: free.size, energy: energy() / given }),
    press({ x, y }) {
      for (const id of world.overlapping({ x, y, radius: BLAST.radius })) {
        if (!free.has(id)) continue;
        const disc = world.disc(id);
        const angle = Math.atan2(disc.y - y, disc.x - x);
        const impulse = disc.mass * BLAST.speed;
        world.push(id, impulse * Math.cos(angle), impulse * Math.sin(angle));
      }
      given = energy();
    },
  };
}

/** Each scene, for a number of discs. */
export const GASES = {
  gas: (count) => sceneOf(gas(count, 0.2)),
  brownian(count) {
    const large = [1, 2, 3].map((n) => ({ x: 200 * n, y: 250, radius: 20 * n, mass: 300 * n }));
    return sceneOf(among(large, gas(count, 0.15)));
  },
  leak(count) {
    const scene = sceneOf(gas(count, 0.35, WIDTH / 3));
    for (const y of [0, 280])
      scene.world.addSegment({ x1: WIDTH / 3, y1: y, x2: WIDTH / 3, y2: y + 220 });
    return scene;
  },
  impact(count) {
    const cue = { x: 740, y: 240, vx: -220, radius: 30, mass: 30_000 };
    return sceneOf([cue, ...gas(count, 0.55, 500, 0)]);
  },
  pegs(count) {
    const pegs = Array.from({ length: 20 }, (_, index) => ({
      x: 290 + 110 * (index % 5),
      y: 50 + 115 * Math.floor(index / 5) + 55 * ((index % 5) % 2),
      radius: 24,
      fixed: true,
    }));
    const stream = gas(count, 0.3, 240).map((disc) => ({ ...disc, vx: SPEED, vy: 0 }));
    return sceneOf([...pegs, ...stream]);
  },
  cooling: (count) => sceneOf(gas(count, 0.25, WIDTH, 2 * SPEED), { restitution: 0.7 }),
} satisfies Record<string, (count: number) => Scene>;
