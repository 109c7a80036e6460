import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface SceneDisc {
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  /** Asks for continuous collision detection, where that is a choice. */
  bullet?: boolean;
  fixed?: boolean;
  spin?: number;
  /** Only our engine reads these. */
  mask?: number;
  rollX?: number;
}

/** Lengths are in radii of the common disc. */
export interface Scene {
  width: number;
  height: number;
  discs: SceneDisc[];
  /** For a game. Without it, discs are elastic and never slow down or sleep. */
  game?: {
    restitution: number;
    friction: number;
    gravity?: number;
    deceleration?: number;
    sliding?: number;
  };
}

/** The gases that are raced, with a turn's simulated seconds against peers, and frames against a release. */
export const GASES = [
  { count: 64, fraction: 0.15, seconds: 5, frames: 12_000 },
  { count: 1000, fraction: 0.15, seconds: 1, frames: 600 },
  { count: 10_000, fraction: 0.15, seconds: 0.1, frames: 60 },
  { count: 1000, fraction: 0.5, seconds: 0.25, frames: 120 },
];

export function randomNumbers(seed = 1): () => number {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Discs of these radii, in random places that do not overlap, at 10 to 20 units a second. */
function scatter(radii: number[], areaFraction: number): Scene {
  const random = randomNumbers();
  const area = radii.reduce((sum, radius) => sum + Math.PI * radius ** 2, 0);
  const side = Math.sqrt(area / areaFraction);
  const cells = new Map<number, SceneDisc[]>();
  const cellsUnder = ({ x, y, radius }: SceneDisc) => {
    const keys = [];
    for (let row = (y - radius) >> 2; row <= (y + radius) >> 2; row++) {
      for (let column = (x - radius) >> 2; column <= (x + radius) >> 2; column++) {
        keys.push(row * 0x8000 + column);
      }
    }
    return keys;
  };
  const discs = radii.map((radius) => {
    const angle = 2 * Math.PI * random();
    const speed = 10 + 10 * random();
    const disc = { x: 0, y: 0, vx: speed * Math.cos(angle), vy: speed * Math.sin(angle), radius };
    const overlaps = (other: SceneDisc) =>
      Math.hypot(other.x - disc.x, other.y - disc.y) < other.radius + radius;
    do {
      disc.x = radius + random() * (side - 2 * radius);
      disc.y = radius + random() * (side - 2 * radius);
    } while (cellsUnder(disc).some((key) => cells.get(key)?.some(overlaps)));
    for (const key of cellsUnder(disc)) cells.set(key, [...(cells.get(key) ?? []), disc]);
    return disc;
  });
  return { width: side, height: side, discs };
}

export function gas(count: number, areaFraction: number): Scene {
  return scatter(Array<number>(count).fill(1), areaFraction);
}

/** A gas at 15% whose first discs have the given radii. */
export function mixedGas(count: number, largeRadii: number[]): Scene {
  return scatter([...largeRadii, ...Array<number>(count - largeRadii.length).fill(1)], 0.15);
}

/** Pairs of a bullet and a resting target in its way, each pair in a field of its own. */
export function shootingRange(shots: number, seed: number): Scene {
  const random = randomNumbers(seed);
  const lanes = Math.ceil(Math.sqrt(shots));
  const pitch = 150;
  const discs = Array.from({ length: shots }, (_, shot) => {
    const x = ((shot % lanes) + 0.5) * pitch;
    const y = (Math.floor(shot / lanes) + 0.5) * pitch;
    const speed = 100 + 900 * random();
    const offset = 2 * random() - 1;
    const start = x - (speed / 60) * (0.5 + random()) - 1.25;
    return [
      { x: start, y: y + offset, vx: speed, vy: 0, radius: 0.25, bullet: true },
      { x, y, vx: 0, vy: 0, radius: 1 },
    ];
  });
  return { width: lanes * pitch, height: lanes * pitch, discs: discs.flat() };
}

/** A cue ball of 8 m/s with follow and side spin, and a touching rack, on a table of full size. */
export function poolBreak(): Scene {
  const discs: SceneDisc[] = [
    { x: 20, y: 19.9, vx: 280, vy: 0.3, radius: 1, rollX: 100, spin: 60 },
  ];
  for (let row = 0; row < 5; row++) {
    for (let place = 0; place <= row; place++) {
      discs.push({ x: 60 + row * Math.sqrt(3), y: 20 + 2 * place - row, vx: 0, vy: 0, radius: 1 });
    }
  }
  const game = { restitution: 0.9, friction: 0.1, deceleration: 5, sliding: 70 };
  return { width: 80, height: 40, discs, game };
}

/** Balls in rows, each a little out of line. */
function balls(count: number, columns: number, pitch: number): SceneDisc[] {
  const random = randomNumbers();
  return Array.from({ length: count }, (_, index) => ({
    x: ((index % columns) + 0.5) * pitch + 0.4 * (random() - 0.5),
    y: (Math.floor(index / columns) + 0.5) * pitch,
    vx: random() - 0.5,
    vy: 0,
    radius: 1,
  }));
}

export const PEG_SECONDS = 10;

/** 500 balls above 600 pegs. */
export function pachinko(): Scene {
  const pegs = Array.from({ length: 600 }, (_, index) => {
    const row = Math.floor(index / 30);
    const x = 4 + 8 * (index % 30) + 4 * (row % 2);
    return { x, y: 50 + 7 * row, vx: 0, vy: 0, radius: 1, fixed: true };
  });
  const game = { restitution: 0.5, friction: 0.1, gravity: 10 };
  return { width: 244, height: 400, discs: [...balls(500, 60, 4), ...pegs], game };
}

/** Discs that fall into a box, and lie about 20 deep. For 500 it is 25 discs wide. */
export function pile(restitution: number, friction: number, count = 500): Scene {
  const width = (51 * count) / 500;
  const game = { restitution, friction, gravity: 10 };
  const discs = balls(count, Math.floor(width / 3), 3);
  return { width, height: Math.max(100, discs.at(-1)!.y + 2), discs, game };
}
