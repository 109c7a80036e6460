import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect } from 'vitest';

export function randomNumbers(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (min = 0, max = 1) => min + (max - min) * uniformFloat64(generator);
}

/** Discs that do not overlap, one in each square of a lattice. */
export function lattice(columns, rows, pitch, seed, radius = (random) => random(0.5, 1)) {
  const random = randomNumbers(seed);
  return Array.from({ length: columns * rows }, (_, index) => {
    const r = radius(random);
    return {
      x: (index % columns) * pitch + random(r, pitch - r),
      y: Math.floor(index / columns) * pitch + random(r, pitch - r),
      vx: random(-10, 10),
      vy: random(-10, 10),
      radius: r,
    };
  });
}

export function filled(world, discs) {
  for (const disc of discs) world.add(disc);
  return world;
}

export function collisionsTo(world, time) {
  const collisions = [];
  world.advanceTo(time, (collision) => collisions.push(collision));
  return collisions;
}

export const pairs = (collisions) => collisions.map(({ a, b }) => `${a}-${b}`);
export const discsOf = (world) => world.ids().map((id) => world.disc(id));
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const energy = (world) =>
  sum(discsOf(world).map(({ vx, vy, mass }) => (mass * (vx * vx + vy * vy)) / 2));

/** The deepest overlap of two discs, or of a disc and a wall. */
export function deepestOverlap(world) {
  const { width, height } = world.snapshot();
  const discs = discsOf(world);
  let deepest = 0;
  discs.forEach(({ x, y, radius }, index) => {
    deepest = Math.max(deepest, radius - Math.min(x, y, width - x, height - y));
    for (const other of discs.slice(0, index)) {
      deepest = Math.max(deepest, radius + other.radius - Math.hypot(x - other.x, y - other.y));
    }
  });
  return deepest;
}

export function expectError(call, code, message) {
  expect(call).toThrow(expect.objectContaining({ name: 'PhysicsError', code }));
  expect(call).toThrow(message);
}
