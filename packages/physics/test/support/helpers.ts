import { readFileSync } from 'node:fs';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect } from 'vitest';
import { createWorld } from './library.js';

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));
export const throughJson = (value) => JSON.parse(JSON.stringify(value));
export const range = (length) => [...Array(length).keys()];
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const close = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));

/** Matches an object that has these numbers, to so many digits. */
export const about = (fields, digits = 9) =>
  expect.objectContaining(
    Object.fromEntries(Object.entries(fields).map(([key, n]) => [key, expect.closeTo(n, digits)])),
  );

export function expectWithin(actual, expected, tolerance, what = 'a value') {
  if (Math.abs(actual - expected) <= tolerance) return;
  expect.fail(`${what} is ${actual}, but should be within ${tolerance} of ${expected}`);
}

export function expectError(call, code, message) {
  const text =
    message instanceof RegExp ? expect.stringMatching(message) : expect.stringContaining(message);
  expect(call).toThrow(expect.objectContaining({ name: 'PhysicsError', code, message: text }));
}

/** Adds a disc, a segment or a box, as its keys say. */
export function addBody(world, body) {
  if ('radius' in body) return world.add(body);
  return 'x1' in body ? world.addSegment(body) : world.addBox(body);
}

export function worldOf(options, bodies = []) {
  const world = createWorld(options);
  for (const body of bodies) addBody(world, body);
  return world;
}

/** Discs of radius 1 that do not overlap, one in each square of a lattice. */
export function lattice(columns, rows, pitch, speed = 10) {
  const generator = xoroshiro128plus(1);
  generator.jump();
  const random = (min, max) => min + (max - min) * uniformFloat64(generator);
  return range(columns * rows).map((index) => ({
    x: (index % columns) * pitch + random(1, pitch - 1),
    y: Math.floor(index / columns) * pitch + random(1, pitch - 1),
    vx: random(-speed, speed),
    vy: random(-speed, speed),
    radius: 1,
  }));
}

export function collisionsTo(world, time) {
  const collisions = [];
  world.advanceTo(time, (collision) => collisions.push(collision));
  return collisions;
}

export function settle(world, mostSeconds = 60) {
  const end = world.time + mostSeconds;
  while (!world.atRest && world.time < end) world.advance(0.25);
  expect(world.atRest, `at rest after ${mostSeconds} s`).toBe(true);
}

export const pairs = (collisions) => collisions.map(({ a, b }) => `${a}-${b}`);
export const discsOf = (world) => world.ids().map((id) => world.disc(id));
export const bodiesOf = (world) => world.bodies().map((id) => ({ id, ...world.body(id) }));
export const isFree = ({ kind, fixed }) => kind === 'disc' && !fixed;
export const freeDiscsOf = (world) => bodiesOf(world).filter(isFree);
export const velocities = (world) => discsOf(world).flatMap(({ vx, vy }) => [vx, vy]);
export const momentum = (world, axis) => sum(freeDiscsOf(world).map((d) => d.mass * d[axis]));

/** Of flight, spin and height, for discs whose inertia is m r² / 2. */
export const energy = (world, gravity = 0) =>
  sum(
    freeDiscsOf(world).map(
      ({ y, vx, vy, spin, radius, mass }) =>
        mass * ((vx * vx + vy * vy) / 2 + (spin * radius) ** 2 / 4 - gravity * y),
    ),
  );
