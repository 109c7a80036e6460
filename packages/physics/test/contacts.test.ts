import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createWorld, restoreWorld } from '../src/index.js';
import { anySeed, law } from './arbitraries.js';
import { collisionsTo, deepestOverlap, discsOf, energy, filled, pairs } from './helpers.js';
import { randomNumbers, sum } from './helpers.js';

const worldOf = (discs, more) =>
  filled(
    createWorld({ width: 100, height: 100, ...more }),
    discs.map((disc) => ({ y: 50, radius: 1, ...disc })),
  );
const close = (values) => values.map((value) => expect.closeTo(value, 9));

describe('contacts at one instant', () => {
  test('a corner of two segments takes its share of both parts of the velocity', () => {
    const world = worldOf([{ x: 50, vx: 10, vy: 10 }], { restitution: 0.5 });
    world.addSegment({ x1: 60, y1: 0, x2: 60, y2: 60 });
    world.addSegment({ x1: 0, y1: 60, x2: 60, y2: 60 });
    world.advance(1);
    expect(world.disc(0)).toMatchObject({ vx: -5, vy: -5 });
  });

  test.each([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])('a disc that lies on the wall towards (%d, %d) passes a blow on to it', (x, y) => {
    const at = (distance) => ({ x: 50 + distance * x, y: 50 + distance * y });
    const world = worldOf([at(49), { ...at(40), vx: 10 * x, vy: 10 * y }], { restitution: 0 });
    expect(collisionsTo(world, 1)).toHaveLength(2);
    expect(energy(world)).toBeCloseTo(0, 12);
  });

  test.each([
    [0, Array(6).fill(10 / 6)],
    [1, [0, 0, 0, 0, 0, 10]],
  ])('a row at restitution %d', (restitution, speeds) => {
    const row = [20, 22, 24, 26, 28].map((x) => ({ x }));
    const world = worldOf([{ x: 10, vx: 10 }, ...row], { restitution });
    expect(collisionsTo(world, 2)).toHaveLength(5);
    expect(discsOf(world).map(({ vx }) => vx)).toEqual(close(speeds));
  });

  const anyRestitution = fc.constantFrom(0, 0.5, 0.95, 1);
  law(
    'a rack hit on its axis stays symmetric',
    60,
    anySeed,
    anyRestitution,
    (seed, restitution) => {
      const random = randomNumbers(seed);
      const rack = [];
      for (let row = seed % 2; row <= 1 + (seed % 5); row++) {
        const mass = random(1, 5);
        for (let place = 0; place <= row; place++) {
          rack.push({ x: 50 + row * Math.sqrt(3), y: 50 + 2 * place - row, mass });
        }
      }
      rack.sort(() => random(-1, 1));
      const world = worldOf([{ x: 45, vx: 10, mass: 2 }, ...rack], { restitution });
      const before = energy(world);
      world.advanceTo(world.sweep({ ...world.disc(0), ignore: 0 }).time + 1e-9);
      const discs = discsOf(world);
      for (const { x, y, vx, vy } of discs) {
        const twin = discs.find((other) => Math.hypot(other.x - x, other.y + y - 100) < 1e-6);
        expect([twin.vx, -twin.vy]).toEqual(close([vx, vy]));
      }
      expect(sum(discs.map(({ vx, mass }) => vx * mass))).toBeCloseTo(20, 9);
      expect(energy(world) / before).toBeLessThan(1 + 1e-9);
      if (restitution === 1) expect(energy(world) / before).toBeCloseTo(1, 9);
    },
  );

  test('each is reported, across a snapshot too, unless a body of it has been removed', () => {
    const make = () =>
      worldOf([
        { x: 10, vx: 10 },
        { x: 20, y: 49 },
        { x: 20, y: 51 },
      ]);
    const saves = [];
    const world = make();
    world.advance(1, () => saves.push(JSON.stringify(world.snapshot())));
    expect(pairs(collisionsTo(restoreWorld(JSON.parse(saves[0])), 1))).toEqual(['0-2']);
    const other = make();
    other.advance(1, ({ a }) => other.remove(a));
    expect(other.collisions).toBe(1);
  });
});

describe('a driven body', () => {
  const PADDLES = {
    box: (world) => world.addBox({ x: 50, y: 80, width: 12, height: 2 }),
    segment: (world) => world.addSegment({ x1: 44, y1: 81, x2: 56, y2: 81 }),
    disc: (world) => world.add({ x: 50, y: 78, radius: 3, fixed: true }),
  };
  const FORCES = [
    {},
    { restitution: 0 },
    { restitution: 0.5, friction: 0.5 },
    { deceleration: 3, restitution: 0.9 },
    { gravity: { y: 10 }, restitution: 0.5 },
  ];

  describe.each(Object.keys(PADDLES))('%s', (kind) => {
    test('hands on its speed', () => {
      const world = worldOf([{ x: 50, y: 70 }]);
      world.set(PADDLES[kind](world), { vy: -5 });
      world.advance(3);
      expect([world.disc(0).vy, world.body(1).vy, world.body(1).kind]).toEqual([-10, -5, kind]);
    });

    test.each(FORCES)('stops before it crushes discs on a wall, with %j', (forces) => {
      for (const heights of [[90], [90, 93, 96]]) {
        const world = worldOf(
          heights.map((y) => ({ x: 50, y })),
          forces,
        );
        const paddle = PADDLES[kind](world);
        const start = world.body(paddle).y;
        let [blocks, fastest] = [0, 0];
        for (let frame = 0; frame < 70; frame++) {
          world.set(paddle, { vy: 20 });
          world.advance(1 / 60, ({ a, blocked }) => {
            if (blocked) blocks++;
            fastest = Math.max(fastest, Math.abs(world.disc(a).vy));
          });
        }
        expect(blocks).toBeGreaterThan(0);
        expect(fastest).toBeLessThan(200 + 1e-9);
        expect(world.collisions).toBeLessThan(1000);
        expect(world.body(paddle).y - start).toBeCloseTo(19 - 2 * heights.length, 1);
        expect(deepestOverlap(world)).toBeLessThan(1e-9);
      }
    });
  });

  law('a mallet that chases pucks into corners never jams or sinks in', 20, anySeed, (seed) => {
    const random = randomNumbers(seed);
    const forces = { ...FORCES[seed % 5], maxSpeed: seed % 3 ? undefined : 30 };
    const pucks = [3, 6, 9].map((x) => ({ x, y: 3 }));
    const world = worldOf(pucks, { width: 12, height: 12, eventBudget: 20_000, ...forces });
    const mallet = world.add({ x: 6, y: 9, radius: 2, fixed: true });
    for (let frame = 0; frame < 100; frame++) {
      const [from, to] = [world.body(mallet), world.disc(seed % 3)];
      const towards = (axis) =>
        (Math.max(2.6, Math.min(9.4, to[axis])) - from[axis]) * random(0, 25);
      world.set(mallet, { vx: towards('x'), vy: towards('y') });
      world.advance(1 / 30);
      expect(deepestOverlap(world)).toBeLessThan(1e-6);
    }
  });
});

test('a wall has its own restitution', () => {
  const world = worldOf([{ x: 50, vx: 10, vy: 10 }], { wallRestitution: { right: 0.2 } });
  world.advance(5);
  expect(world.disc(0)).toMatchObject({ vx: -2, vy: -10 });
});

test('discs that pass through each other still meet the bodies that they may', () => {
  const crowd = Array.from({ length: 300 }, (_, index) => ({
    x: 10 + index / 10,
    vx: 10,
    group: 2,
    mask: index % 2,
  }));
  const world = worldOf(crowd);
  world.addBox({ x: 50, y: 50, width: 2, height: 2 });
  expect(collisionsTo(world, 4).filter(({ b }) => b === 300)).toHaveLength(150);
});
