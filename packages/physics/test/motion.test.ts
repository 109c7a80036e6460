import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../src/index.js';
import { anyGas, anySeed, law } from './arbitraries.js';
import { collisionsTo, deepestOverlap, discsOf, energy, filled } from './helpers.js';
import { lattice, randomNumbers, sum } from './helpers.js';
import { closings, gapAfter } from './oracles.js';

const OPEN = ['left', 'right', 'top', 'bottom'];
const falling = (more) =>
  createWorld({ width: 100, height: 100, gravity: { x: 0, y: 10 }, restitution: 0.5, ...more });

/** A disc and one other body of any kind, under any force, that start apart. */
function encounter(seed, sensor) {
  const random = randomNumbers(seed);
  const gravity = { x: random(-3, 3), y: random(-9, 9) };
  const forces = [{}, { gravity }, { gravity }, { deceleration: random(1, 4) }][seed % 4];
  const world = createWorld({ width: 9, height: 9, open: OPEN, ...forces });
  const size = () => random(0.3, 4);
  const [x, y] = [random(-8, 8), random(-8, 8)];
  world.add({ x, y, vx: random(-4, 4) - x, vy: random(-4, 4) - y, radius: size() / 2 });
  const kind = (seed >> 2) % 4;
  if (kind < 2) world.add({ x: 0, y: 0, radius: size(), fixed: kind === 1, sensor });
  else if (kind === 2) world.addBox({ x: 0, y: 0, width: size(), height: size(), sensor });
  else world.addSegment({ x1: -size(), y1: random(-3, 3), x2: size(), y2: random(-3, 3), sensor });
  if (random() < 0.5) world.set(1, { vx: random(-2, 2), vy: random(-2, 2) });
  const [disc, body] = [world.body(0), world.body(1)];
  const gap = (time) => gapAfter(disc, body, forces, time);
  fc.pre(gap(0) > 0);
  return { world, disc, gap };
}

law('the first contact, and a sweep, are where plain geometry puts them', 2000, anySeed, (seed) => {
  const { world, disc, gap } = encounter(seed, false);
  const swept = world.sweep({ ...disc, ignore: 0 })?.time ?? Infinity;
  let time = Infinity;
  world.advanceTo(4, (collision) => {
    time = collision.time;
    world.remove(1);
  });
  const [expected = Infinity] = closings(gap, 4);
  // The oracle's steps can miss a graze, so an earlier contact need only be a real one.
  const real = (at) => (at > 4 ? expected > 4 : at < expected + 1e-9 && Math.abs(gap(at)) < 1e-9);
  return real(time) && real(swept);
});

law('a sensor reports each visit once, on a curved path too', 1000, anySeed, (seed) => {
  const { world, gap } = encounter(seed, true);
  const times = collisionsTo(world, 4).map(({ time }) => time);
  return (
    closings(gap, 4).every((visit) => times.some((time) => Math.abs(time - visit) < 1e-7)) &&
    times.every((time) => Math.abs(gap(time)) < 1e-9 && gap(time - 1e-6) > 0) &&
    times.every((time, index) => index === 0 || time - times[index - 1] > 1e-6)
  );
});

law('elastic discs keep kinetic plus potential energy', 20, anyGas, ({ box, make }) => {
  const world = make({ gravity: { x: 0, y: 2 } });
  const height = () => sum(discsOf(world).map(({ y, mass }) => 2 * mass * (box.height - y)));
  const before = energy(world) + height();
  let slow = false;
  world.advance(0.5, ({ a, b, impulse }) => {
    slow ||= b === 'bottom' && impulse / world.disc(a).mass < 1;
  });
  fc.pre(!slow);
  expect(Math.abs((energy(world) + height()) / before - 1)).toBeLessThan(1e-9);
  expect(deepestOverlap(world)).toBeLessThan(1e-11);
});

describe('closed forms', () => {
  test('a projectile lands after 2v/g', () => {
    const world = filled(falling(), [{ x: 5, y: 99, vx: 3, vy: -20, radius: 1 }]);
    expect(collisionsTo(world, 4)).toMatchObject([{ time: 4, b: 'bottom', normalY: -1 }]);
    expect(world.disc(0).x).toBe(17);
  });

  test('a ball rises to e² of each height, and stops after (1 + e)/(1 − e) falls', () => {
    const world = filled(falling(), [{ x: 5, y: 79, radius: 1 }]);
    const heights = [];
    let last;
    world.advance(20, ({ time }) => {
      heights.push(world.disc(0).vy ** 2 / 20);
      last = time;
    });
    expect(heights.slice(0, 4)).toEqual([5, 1.25, 0.3125, 0.078125]);
    expect(Math.abs(last - 6)).toBeLessThan(0.1);
    expect([world.atRest, world.disc(0).y]).toEqual([true, 99]);
  });

  test('a disc on cloth stops after v²/2a', () => {
    const world = createWorld({ width: 99, height: 99, deceleration: 2 });
    world.add({ x: 5, y: 5, vx: 6, vy: 8, radius: 1 });
    world.advance(4.999);
    expect(world.atRest).toBe(false);
    world.advance(1);
    expect(world.disc(0)).toMatchObject({ x: expect.closeTo(20, 12), y: expect.closeTo(25, 12) });
    expect(world.resting(0)).toBe(true);
  });

  test.each([
    [0.6, 0],
    [0.6, 0.3],
    [0.6, 0.7],
    [0.6, 0.9],
    [0.02, 0],
  ])('a slope of sine %d and friction %d gives g(sin − μ cos)', (sin, friction) => {
    const cos = Math.sqrt(1 - sin * sin);
    const world = falling({ restitution: 0, friction });
    world.add({ x: 10 * cos + sin, y: 10 + 10 * sin - cos, radius: 1 });
    world.addSegment({ x1: 0, y1: 10, x2: 90 * cos, y2: 10 + 90 * sin });
    world.advance(3);
    const expected = Math.max(0, 45 * (sin - friction * cos));
    const slid = world.disc(0).x * cos + (world.disc(0).y - 10) * sin - 10;
    // Sliding is a run of hops 0.002 radii high. Friction acts as each lands, half a hop late.
    const lead = expected > 0 ? 3 * friction * Math.sqrt(2 * 10 * cos * 0.002) : 0;
    expect(Math.abs(slid - expected - lead)).toBeLessThan(0.03);
    expect(world.atRest).toBe(expected === 0);
  });

  test('a falling disc never passes maxSpeed, and ends falling straight down', () => {
    const world = falling({ maxSpeed: 8, open: OPEN });
    world.add({ x: 0, y: 0, vx: 50, radius: 1 });
    for (let step = 0; step < 300; step++) {
      world.advance(0.07);
      expect(Math.hypot(world.disc(0).vx, world.disc(0).vy)).toBeLessThan(8 + 1e-9);
    }
    expect(world.disc(0).vy).toBeCloseTo(8, 9);
  });
});

describe('rest', () => {
  /** A tower of three on a shelf. */
  function tower() {
    const world = filled(
      falling(),
      [48, 45.9, 43.8].map((y) => ({ x: 50, y, radius: 1 })),
    );
    world.addBox({ x: 50, y: 51, width: 10, height: 2 });
    world.advance(5);
    expect(world.atRest).toBe(true);
    return world;
  }

  test.each([
    ['its shelf is removed', (world) => world.remove(3)],
    ['its shelf is driven away', (world) => world.set(3, { vx: 9 })],
    ['its shelf is put elsewhere', (world) => world.set(3, { x: 9 })],
    ['its foot is removed', (world) => world.remove(0)],
    ['its foot is pushed', (world) => world.push(0, 40, 0)],
    ['its foot shrinks', (world) => world.resize(0, 0.2)],
    ['its foot is shot away', (world) => world.add({ x: 47, y: 49, vx: 40, radius: 1 })],
  ])('a tower falls when %s', (_, disturb) => {
    const world = tower();
    disturb(world);
    world.advance(3);
    expect(world.disc(2).y).toBeGreaterThan(46);
  });

  test('a disc that grows climbs out of its shelf', () => {
    const world = tower();
    for (const id of [1, 2]) world.remove(id);
    world.resize(0, 2);
    world.advance(9);
    expect(world.disc(0)).toMatchObject({ y: expect.closeTo(48, 6), mass: Math.PI });
  });

  test.each([
    [2, { gravity: { y: 10 } }],
    [6, { gravity: { x: 2, y: 10 } }],
    [6, { gravity: undefined, deceleration: 5 }],
  ])('rows that fill a width of %d exactly come to rest, with %j', (width, forces) => {
    const world = falling({ width, height: 12, eventBudget: 50_000, ...forces });
    for (const y of [3, 6]) {
      for (let x = 1; x < width; x += 2) world.add({ x, y, vx: 1, vy: x, radius: 1 });
    }
    while (!world.atRest && world.time < 60) world.advance(0.1);
    expect(world.atRest).toBe(true);
    expect(deepestOverlap(world)).toBeLessThan(1e-9);
  });

  law('a pile settles apart, costs nothing, and falls when the floor opens', 3, anySeed, (seed) => {
    const world = falling({ width: 12, height: 20, friction: (seed % 3) / 5 });
    filled(world, lattice(4, 6, 3, seed, seed % 2 ? () => 1 : undefined));
    while (!world.atRest && world.time < 120) world.advance(1);
    expect(collisionsTo(world, 200)).toEqual([]);
    expect(deepestOverlap(world)).toBeLessThan(1e-9);
    world.openWall('bottom');
    world.advance(3);
    expect(discsOf(world).filter(({ y }) => y < 20)).toEqual([]);
  });
});
