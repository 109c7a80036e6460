import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { about, collisionsTo, discsOf, expectWithin, range } from './support/helpers.js';
import { settle, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { deepestOverlap } from './support/oracles.js';
import { anyTilt, DOWN, FLOOR, ON_FLOOR, tilted, turn } from './support/tilted.js';
import { listOf, number, oneOf, record, WALLS } from './support/values.js';

const ROOM = { width: 100, height: 100 };
/** The lowest point of each is at (50, 81). */
const PADDLES = {
  box: { x: 50, y: 80, width: 12, height: 2 },
  segment: { x1: 44, y1: 81, x2: 56, y2: 81 },
  disc: { x: 50, y: 78, radius: 3, fixed: true },
};
const FORCES = [
  {},
  { restitution: 0 },
  { restitution: 0.5, friction: 0.5 },
  { deceleration: 3, restitution: 0.9 },
  { sliding: 9, deceleration: 3, restitution: 0.9 },
  { gravity: { y: 10 }, restitution: 0.5 },
];
const blocks = (collisions) => collisions.filter(({ blocked }) => blocked);

describe.each(Object.entries(PADDLES))('a driven %s', (_, paddle) => {
  test('hands on its speed, and keeps it', () => {
    const world = worldOf(ROOM, [{ x: 50, y: 70, radius: 1 }, paddle]);
    world.set(1, { vy: -5 });
    world.advance(3);
    expect([world.disc(0).vy, world.body(1).vy]).toEqual([-10, -5]);
  });

  test('can be driven from the start, and its world is at rest only when it stops', () => {
    const world = worldOf(ROOM, [{ ...paddle, vx: 30, vy: -1 }]);
    const { x, y } = world.body(0);
    expect(collisionsTo(world, 4)).toEqual([]);
    expect(world.body(0)).toMatchObject({ x: x + 120, y: y - 4 });
    expect([world.atRest, world.resting(0)]).toEqual([false, false]);
    world.set(0, { vx: 0, vy: 0 });
    expect([world.atRest, world.resting(0)]).toEqual([true, true]);
  });

  test.each(FORCES)('stops before it crushes discs on a wall, with %j', (forces) => {
    for (const heights of [[90], [90, 93, 96]]) {
      const discs = heights.map((y) => ({ x: 50, y, radius: 1 }));
      const world = worldOf({ ...ROOM, ...forces }, [paddle, ...discs]);
      const start = world.body(0).y;
      const collisions = range(90).flatMap((frame) => {
        world.set(0, { vy: 20 });
        return collisionsTo(world, (frame + 1) / 60);
      });
      expect(new Set(blocks(collisions).map(({ b }) => b))).toEqual(new Set([0]));
      expectWithin(world.body(0).y - start, 19 - 2 * heights.length, 0.1 * heights.length);
      expect(deepestOverlap(world, ROOM)).toBeLessThan(0.1);
    }
  });

  test('is blocked once, and stays where it stopped', () => {
    const options = { ...ROOM, gravity: { y: 10 }, restitution: 0.5 };
    const world = worldOf(options, [
      { x: 50, y: 99, radius: 1 },
      { ...paddle, vy: 2 },
    ]);
    const [block, ...more] = blocks(collisionsTo(world, 20));
    expect([block, more]).toEqual([about({ a: 0, b: 1, time: 8.5, normalY: 1 }, 0), []]);
    expect([world.body(1).vy, world.atRest]).toEqual([0, true]);
    expect(deepestOverlap(world, ROOM)).toBeLessThan(0.05);
  });
});

test.each([0, 0.3])(
  'a slow lift raises two discs in a narrow shaft, at friction %d',
  (friction) => {
    const shaft = { width: 3.5, height: 20, open: ['top'], gravity: { y: 10 } };
    const world = worldOf({ ...shaft, restitution: 0.5, friction }, [
      { x: 1, y: 17, radius: 1 },
      { x: 2.5, y: 17 - Math.sqrt(1.75), radius: 1 },
      { x: 1.75, y: 19, width: 3.5, height: 2, vy: -0.25 },
    ]);
    expect(blocks(collisionsTo(world, 10))).toEqual([]);
    expect(world.body(2).y).toBe(16.5);
    expectWithin(world.disc(0).y, 14.5, 0.05);
    expectWithin(world.disc(1).y, 14.5 - Math.sqrt(1.75), 0.1);
  },
);

test.each([true, false])('a box pushes two discs on along an open floor; spins: %s', (spins) => {
  const floor = { width: 800, height: 100, gravity: { y: 980 }, friction: 0.3, restitution: 0 };
  const world = worldOf({ ...floor, spins }, [
    ...[60, 90].map((x) => ({ x, y: 90, radius: 10 })),
    { x: 20, y: 80, width: 20, height: 40, vx: 30 },
  ]);
  expect(blocks(collisionsTo(world, 10))).toEqual([]);
  expect(world.body(2)).toMatchObject({ x: 320, vx: 30 });
  expectWithin(world.disc(0).x, 340, 0.5);
  expect(world.disc(1).x).toBeGreaterThan(359);
});

test('a belt carries a disc along by friction', () => {
  const options = { ...ROOM, gravity: { y: 10 }, friction: 0.5, spins: false };
  const belt = { x: 50, y: 51, width: 90, height: 2 };
  const world = worldOf(options, [{ x: 50, y: 49, radius: 1 }, belt]);
  settle(world);
  world.set(1, { vx: 5 });
  world.advance(5);
  expectWithin(world.disc(0).x, 72.5, 0.225);
  expect(world.resting(0)).toBe(false);
});

test('a fixed disc that spins turns the disc that lies on it, and throws one that hits it', () => {
  const options = { width: 3.9, height: 20, gravity: { y: 10 }, rollingResistance: 0 };
  const wheel = { x: 2, y: 15, radius: 2, fixed: true, spin: -3, friction: 1 };
  const world = worldOf(options, [{ x: 1, y: 15 - Math.sqrt(8), radius: 1, friction: 1 }, wheel]);
  world.advance(9.01);
  expect(world.disc(0)).toEqual(about({ x: 1, spin: 6 }, 2));
  const thrown = worldOf({ ...ROOM, friction: 1 }, [{ x: 2, y: 9, vy: 5, radius: 1 }, wheel]);
  thrown.advance(0.7);
  expect(thrown.disc(0)).toEqual(about({ vx: -2, vy: -5, spin: 4 }));
});

law(
  'a paddle is blocked at once if a disc may not flee as fast, and only then',
  30,
  number(1, 20, 1),
  number(0, 9, 1),
  oneOf(1, -1),
  (speed, vx, way) => {
    const paddle = { x: 0, y: 0, width: 900, height: 2, vy: way * speed };
    const disc = { x: 0, y: 3 * way, vx: way * vx, radius: 1, mass: 2 };
    const world = worldOf({ ...ROOM, open: WALLS, maxSpeed: 10.5 }, [disc, paddle]);
    const collisions = collisionsTo(world, 3);
    expect(blocks(collisions)).toEqual(speed > 10.5 ? [about({ time: 1 / speed })] : []);
    const after = world.disc(0);
    expect(Math.hypot(after.vx, after.vy)).toBeCloseTo(
      Math.min(10.5, Math.hypot(vx, 2 * speed)),
      9,
    );
    expect(way * after.vx).toBeGreaterThanOrEqual(0);
    expect(collisions).toHaveLength(1);
    if (speed < 10.5) expect(way * after.vy).toBeGreaterThan(speed - 1e-9);
  },
);

test('a squeeze speeds a disc up to ten times the speed of the paddle, and no more', () => {
  const world = worldOf(ROOM, [
    { x: 50, y: 90, radius: 1 },
    { ...PADDLES.box, vy: 2 },
  ]);
  let fastest = 0;
  world.advance(20, () => (fastest = Math.max(fastest, Math.abs(world.disc(0).vy))));
  expect(fastest).toBeCloseTo(20, 9);
});

law(
  'a mallet that chases pucks into corners never jams, sinks in or drives one out',
  20,
  oneOf(...FORCES),
  oneOf({}, { maxSpeed: 30 }),
  listOf(number(0, 25, 1), 1, 30),
  (forces, limit, eagerness) => {
    const options = { width: 12, height: 12, ...forces, ...limit };
    const pucks = [3, 6, 9].map((x) => ({ x, y: 3, radius: 1 }));
    const world = worldOf(options, [...pucks, { x: 6, y: 9, radius: 2, fixed: true }]);
    for (const rate of eagerness) {
      const [to, , , from] = discsOf(world);
      const towards = (axis) => (Math.max(2.6, Math.min(9.4, to[axis])) - from[axis]) * rate;
      world.set(3, { vx: towards('x'), vy: towards('y') });
      world.advance(1 / 30);
      expect(deepestOverlap(world, options)).toBeLessThan(0.05);
      for (const { vx, vy } of discsOf(world).slice(0, 3)) {
        expect(Math.hypot(vx, vy)).toBeLessThan((limit.maxSpeed ?? Infinity) + 1e-9);
      }
    }
  },
);

law(
  'a press is blocked by the disc that has no room, as soon as it has none',
  20,
  anyTilt,
  record({ speed: number(1, 9), mass: oneOf(1, 1e3), slant: oneOf(0, 0.2), count: oneOf(1, 3) }),
  (tilt, { speed, mass, slant, count }) => {
    const discs = range(count).map((n) => ({ ...ON_FLOOR, x: 3 * (count - 1 - n), mass }));
    // Friction holds a disc under a lid that slants.
    const lid = turn({ x1: -2, y1: -1, x2: 20, y2: -1 }, -slant);
    const bodies = [...discs, { ...FLOOR, vy: -speed }, { ...lid, y1: lid.y1 - 4, y2: lid.y2 - 4 }];
    const { world } = tilted(tilt, { ...DOWN, friction: 1 }, bodies);
    const blocks = collisionsTo(world, 4 / speed).filter(({ blocked }) => blocked);
    expect(blocks).toEqual([about({ b: count, impulse: mass * speed }, 6)]);
    expectWithin(blocks[0].time, 3 / speed, 0.04);
    expect(deepestOverlap(world, { open: WALLS })).toBeLessThan(0.05);
  },
);

law(
  'a slow plough is not blocked by a disc that friction holds hard, but that can give way',
  12,
  anyTilt,
  record({ speed: number(0.1, 2), friction: number(3, 20), mass: oneOf(1e-3, 1e3) }),
  (tilt, { speed, friction, mass }) => {
    const plough = { x1: -1, y1: 0, x2: -1, y2: -9, vx: speed, friction: 0 };
    const options = { ...DOWN, friction, spins: false };
    const { world, read } = tilted(tilt, options, [{ ...ON_FLOOR, mass }, FLOOR, plough]);
    expect(blocks(collisionsTo(world, 1))).toEqual([]);
    expectWithin(read(0).x, speed, 0.02);
  },
);

test.each([3.9, 4.1])(
  'a lift that is sped up to %d is blocked if its load may not follow',
  (speed) => {
    const { world } = tilted(0, { ...DOWN, maxSpeed: 4 }, [ON_FLOOR, { ...FLOOR, vy: -3.8 }]);
    world.advance(0.5);
    world.set(1, { vy: -speed });
    expect(blocks(collisionsTo(world, 1))).toHaveLength(speed > 4 ? 1 : 0);
  },
);

law(
  'a squeeze speeds no disc of a row up beyond ten times the speed of the paddle',
  12,
  record({ count: number(2, 4, 1), vy: number(1, 4) }),
  ({ count, vy }) => {
    const row = range(count).map((n) => ({ x: 50, y: 84 + 2 * n, radius: 1 }));
    const world = worldOf(ROOM, [...row, { ...PADDLES.box, vy }]);
    let fastest = 0;
    world.advance((18.8 - 2 * count) / vy, () => {
      fastest = Math.max(fastest, ...discsOf(world).map((disc) => Math.abs(disc.vy)));
    });
    expectWithin(fastest / vy, 7, 3 + 1e-9);
  },
);

law(
  'a press is blocked by whichever disc is caught, and throws none aside',
  20,
  anyTilt,
  record({ speed: number(0.5, 4), caught: number(0, 2, 1), liftFirst: fc.boolean() }),
  (tilt, { speed, caught, liftFirst }) => {
    const discs = range(3).map((n) => ({ ...ON_FLOOR, x: 2 * n }));
    const fixed = [
      { ...FLOOR, vy: -speed },
      { x1: 2 * caught - 0.5, y1: -4, x2: 2 * caught + 0.5, y2: -4 },
      { x1: -1, y1: 9, x2: -1, y2: -9 },
    ];
    const bodies = [...discs, ...(liftFirst ? fixed : fixed.toReversed())];
    const { world, read } = tilted(tilt, { gravity: { x: -1, y: 10 } }, bodies);
    const [block, ...more] = blocks(collisionsTo(world, 2 / speed + 0.1));
    expect([block.b, more]).toEqual([liftFirst ? 3 : 5, []]);
    expectWithin(block.time, 2 / speed, 0.06);
    for (const id of range(3)) expectWithin(read(id).vx, 0, 0.2);
    expectWithin(read(caught).vy, 0, 0.2);
    expect(deepestOverlap(world, { open: WALLS })).toBeLessThan(0.05);
  },
);
