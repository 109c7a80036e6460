import { createWorld, type DiscOptions, type World } from '@x/physics';

export const WIDTH = 800;
export const HEIGHT = 500;
const SPEED = 60;

export type Line = [x1: number, y1: number, x2: number, y2: number];

/** What a scene starts with. */
interface Layout {
  discs: DiscOptions[];
  lines?: Line[];
  restitution?: number;
}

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
  gas: (count) => ({ discs: gas(count, 0.2) }),
  brownian(count) {
    const large = [1, 2, 3].map((n) => ({ x: 200 * n, y: 250, radius: 20 * n, mass: 300 * n }));
    return { discs: among(large, gas(count, 0.15)) };
  },
  leak: (count) => ({
    discs: gas(count, 0.35, WIDTH / 3),
    lines: [
      [WIDTH / 3, 0, WIDTH / 3, 220],
      [WIDTH / 3, 280, WIDTH / 3, HEIGHT],
    ],
  }),
  impact(count) {
    const cue = { x: 740, y: 240, vx: -220, radius: 30, mass: 30_000 };
    return { discs: [cue, ...gas(count, 0.55, 500, 0)] };
  },
  pegs(count) {
    const pegs = Array.from({ length: 20 }, (_, index) => ({
      x: 290 + 110 * (index % 5),
      y: 50 + 115 * Math.floor(index / 5) + 55 * ((index % 5) % 2),
      radius: 24,
      fixed: true,
    }));
    return {
      discs: [...pegs, ...gas(count, 0.3, 240).map((disc) => ({ ...disc, vx: SPEED, vy: 0 }))],
    };
  },
  cooling: (count) => ({ discs: gas(count, 0.25, WIDTH, 2 * SPEED), restitution: 0.7 }),
} satisfies Record<string, (count: number) => Layout>;

export type SceneName = keyof typeof SCENES;

/** A scene that is running. Its discs have the ids 0, 1, 2… */
export interface Scene {
  world: World;
  discs: DiscOptions[];
  lines: Line[];
  positions: Float32Array;
}

export function createScene(name: SceneName, count: number): Scene {
  const { discs, lines = [], restitution }: Layout = SCENES[name](count);
  const world = createWorld({ width: WIDTH, height: HEIGHT, restitution });
  for (const disc of discs) world.add(disc);
  for (const [x1, y1, x2, y2] of lines) world.addSegment({ x1, y1, x2, y2 });
  return { world, discs, lines, positions: new Float32Array(2 * discs.length) };
}
