// Impacts with no forces and no friction: one at a time, and several at one instant.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { restoreWorld } from './support/library.js';
import { close, collisionsTo, discsOf, energy, expectError, lattice } from './support/helpers.js';
import { momentum, pairs, range, throughJson, velocities } from './support/helpers.js';
import { worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { deepestOverlap } from './support/oracles.js';
import { listOf, number, oneOf, record, WALLS } from './support/values.js';

const BOX = { width: 100, height: 100 };
const withDiscs = (discs, more) =>
  worldOf(
    { ...BOX, eventBudget: 200, ...more },
    discs.map((disc) => ({ y: 50, radius: 1, mass: 1, ...disc })),
  );

describe('at the start', () => {
  test.each([
    ['touching and approaching', 12, 1, ['0-1']],
    ['touching and parting', 12, -1, []],
    ['overlapping and approaching', 10.5, 1, ['0-1']],
    ['overlapping and parting', 10.5, -1, []],
  ])('discs %s', (_, x, vx, expected) => {
    const world = withDiscs([{ x: 10, vx }, { x }]);
    expect(pairs(collisionsTo(world, 0))).toEqual(expected);
    expect(collisionsTo(world, 3)).toEqual([]);
    expect([deepestOverlap(world, BOX), energy(world)]).toEqual([0, 0.5]);
  });

  test.each([1, 1 - 2 ** -30, 0.25])(
    'a disc %d from a wall that it flies into turns at once, where it is',
    (x) => {
      const world = withDiscs([{ x, vx: -1 }]);
      expect(collisionsTo(world, 1)).toMatchObject([{ time: 0, a: 0, b: 'left', impulse: 2 }]);
      expect(world.disc(0).x).toBe(x + 1);
    },
  );

  test('a heap of overlapping discs comes apart with its energy', () => {
    const heap = lattice(4, 4, 3).map((disc) => ({ ...disc, x: disc.x / 3, y: disc.y / 3 }));
    const world = withDiscs(heap, { open: WALLS });
    const before = energy(world);
    world.advance(100);
    for (const [id, p] of discsOf(world).entries()) {
      for (const q of discsOf(world).slice(0, id))
        expect(Math.hypot(p.x - q.x, p.y - q.y)).toBeGreaterThan(2);
    }
    expect(energy(world) / before).toBeCloseTo(1, 13);
  });
});

test.each([1, 0.5])('a corner hit meets both walls, at restitution %d', (restitution) => {
  const world = withDiscs([{ x: 50, vx: 7, vy: 7 }], { restitution });
  const impulse = 7 + 7 * restitution;
  expect(collisionsTo(world, 8)).toMatchObject(
    ['right', 'bottom'].map((b) => ({ time: 7, a: 0, b, impulse })),
  );
  expect(velocities(world)).toEqual([-7 * restitution, -7 * restitution]);
});

test.each([1, 2, 3])("Newton's cradle passes on exactly %i", (moving) => {
  const row = Array.from({ length: 6 }, (_, index) => ({
    x: 20 + 0.6 * index - (index < moving ? 1 : 0),
    vx: index < moving ? 0.7 : 0,
    radius: 0.3,
    mass: 0.37,
  }));
  const world = withDiscs(row);
  expect(collisionsTo(world, 9)).toHaveLength(moving * (6 - moving));
  expect(discsOf(world).map(({ vx }) => vx)).toEqual(row.map(({ vx }) => vx).reverse());
});

test('simultaneous collisions come in order of ids, walls first', () => {
  const world = withDiscs([
    { x: 20, y: 10 },
    { x: 50, y: 20, vx: 1 },
    { x: 53, y: 20 },
    { x: 23, y: 10, vx: -1 },
    { x: 20, y: 13, vy: -1 },
    { x: 98, vx: 1 },
  ]);
  expect(pairs(collisionsTo(world, 1))).toEqual(['5-right', '0-3', '0-4', '1-2']);
});

describe.each([{}, { group: 3 }])('with the options %o', (more) => {
  test.each([1e-12, 1, 1e6])('a bounce at speed %d is exact', (speed) => {
    const world = withDiscs([{ x: 10, vx: speed, ...more }, { x: 20 }]);
    const [hit] = collisionsTo(world, 9 / speed);
    expect(hit.time * speed).toBeCloseTo(8, 13);
    expect(velocities(world)).toEqual([0, 0, speed, 0]);
  });

  test.each([
    [2 - 1e-12, 1],
    [2, 0],
    [2 + 1e-12, 0],
  ])('a pass at a distance of %d bounces %i times', (distance, bounces) => {
    const world = withDiscs([
      { x: 10, vx: 1, ...more },
      { x: 20, y: 50 + distance },
    ]);
    expect(collisionsTo(world, 20)).toHaveLength(bounces);
    expect(world.collisions).toBe(bounces);
    expect(energy(world)).toBeCloseTo(0.5, 15);
  });

  test.each([
    [1e-15, 0],
    [1e-13, 1],
  ])(
    'touching discs that fly together and close at %d of their speed bounce %i times',
    (share, bounces) => {
      for (const [x, y] of [
        [1, 0],
        [0, 1],
      ]) {
        const speed = 64 * (1 + share);
        const chaser = { x: 0, y: 0, vx: x * speed, vy: y * speed, radius: 8, ...more };
        const leader = { x: 16 * x, y: 16 * y, vx: 64 * x, vy: 64 * y, radius: 8 };
        expect(collisionsTo(withDiscs([chaser, leader], { open: WALLS }), 0.1)).toHaveLength(
          bounces,
        );
      }
    },
  );
});

test('a bullet of a million radii a second hits a speck from afar', () => {
  const speck = { x: 9e5, y: 50.5, radius: 1e-3, fixed: true };
  const world = withDiscs([{ x: 1, vx: 1e6 }, speck], { width: 1e6 });
  const [hit] = collisionsTo(world, 0.9);
  expect(hit.time).toBeCloseTo((9e5 - 1 - Math.sqrt(1.001 ** 2 - 0.25)) / 1e6, 14);
});

test('a disc is exactly at the wall when it bounces, however late and fast', () => {
  const world = withDiscs([]);
  world.advanceTo(1e5);
  world.add({ x: 50, y: 50, vx: 1e6 / 3, radius: 1 });
  const places = new Set();
  world.advance(3e-3, () => places.add(world.disc(0).x));
  expect([...places]).toEqual([99, 1]);
});

describe('restitution', () => {
  test('is the lesser of the two sides, with unequal masses', () => {
    for (const [first, second] of [
      [0.5, 0.9],
      [0.9, 0.5],
    ]) {
      const world = withDiscs([
        { x: 10, vx: 4, restitution: first },
        { x: 20, mass: 3, restitution: second },
      ]);
      expect(collisionsTo(world, 3)).toMatchObject([{ time: 2, a: 0, b: 1, impulse: 4.5 }]);
      expect(velocities(world)).toEqual([-0.5, 0, 1.5, 0]);
      const lone = withDiscs([{ x: 2, vx: -4, restitution: first }], { restitution: second });
      lone.advance(1);
      expect(velocities(lone)).toEqual([2, 0]);
    }
  });

  test('of 0 makes two discs move as one, in a single bounce', () => {
    for (let mass = 1.1; mass < 4; mass += 0.1) {
      const world = withDiscs(
        [
          { x: 10, vx: mass },
          { x: 20, vx: -1, mass },
        ],
        { restitution: 0 },
      );
      expect(collisionsTo(world, 20)).toHaveLength(1);
      expect(velocities(world)).toEqual(close([0, 0, 0, 0]));
    }
  });

  test('does not let a row collapse against a wall', () => {
    const row = [3, 6, 9, 12].map((x) => ({ x, vx: -x }));
    const world = withDiscs(row, { restitution: 0.01, eventBudget: 1000 });
    const before = energy(world);
    world.advance(5);
    expect(deepestOverlap(world, BOX)).toBeLessThan(1e-12);
    expect(energy(world)).toBeLessThan(before / 2);
  });
});

describe('the event budget', () => {
  test('counts bounces that have no room, and spares those that have', () => {
    const between = (width) => withDiscs([{ x: 1, vx: 1 }], { width, eventBudget: 20 });
    const tight = between(2);
    expectError(() => tight.advance(1), 'jammed', 'disc 0');
    expect(tight.collisions).toBe(20);
    expect(collisionsTo(between(3), 1000)).toHaveLength(1000);
    expectError(() => between(3).advance(1e9), 'jammed', 'disc 0');
  });

  test('leaves a jammed row whole, and it goes on once there is room', () => {
    const world = withDiscs([{ x: 1, vx: 1 }, { x: 3 }, { x: 5 }], { width: 6 });
    expectError(() => world.advance(1), 'jammed', /disc \d/);
    expect([world.time, energy(world)]).toEqual([0, 0.5]);
    world.openWall('right');
    world.advance(1);
    expect(world.disc(2).x).toBe(6);
  });

  test('stops a listener that makes touches for ever, but not touches that take time', () => {
    const sensor = { x: 50, y: 50, radius: 1, sensor: true, fixed: true };
    const world = withDiscs([{ x: 50 }, sensor], { eventBudget: 5 });
    const replace = ({ b }) => [world.remove(b), world.add(sensor)];
    expect(() => world.advance(1, replace)).toThrow('jammed');
    const gates = [20, 30, 40].map((x) => ({ ...sensor, x }));
    expect(
      collisionsTo(withDiscs([{ x: 10, vx: 1 }, ...gates], { eventBudget: 1 }), 50),
    ).toHaveLength(3);
  });
});

describe('obstacles', () => {
  const SEGMENT = { x1: 40, y1: 50, x2: 60, y2: 50 };
  test.each([
    ['from above', { x: 45, y: 40, vx: 1, vy: 3 }, 3, [1, -3]],
    ['from below', { x: 59, y: 60, vx: -1, vy: -3 }, 3, [-1, 3]],
    ['end on', { x: 30, vx: 3 }, 3, [-3, 0]],
    ['at its other end', { x: 70, vx: -3 }, 3, [3, 0]],
    ['on the rim of an end', { x: 60.6, y: 40.2, vy: 3 }, 3, [2.88, -0.84]],
    ['on the rim of the other', { x: 39.4, y: 59.8, vy: -3 }, 3, [-2.88, 0.84]],
    ['from within it', { x: 50, y: 49.5, vy: 1 }, 0, [0, -1]],
    ['past an end', { x: 38.9, y: 40, vy: 3 }, undefined, [0, 3]],
    ['along it', { x: 30, y: 49, vx: 9 }, undefined, [9, 0]],
    ['clear of it', { x: 30, y: 48, vx: 9 }, undefined, [9, 0]],
    ['veering off', { x: 30, y: 48, vx: 9, vy: -0.1 }, undefined, [9, -0.1]],
  ])('a disc meets a segment %s', (_, disc, time, velocity) => {
    const world = withDiscs([disc]);
    world.addSegment(SEGMENT);
    const times = collisionsTo(world, 5).map((collision) => collision.time);
    expect(times).toEqual(close(time === undefined ? [] : [time]));
    expect(velocities(world)).toEqual(close(velocity));
  });

  test('a fixed disc stays, is named second, and can be moved into the way', () => {
    const world = withDiscs([
      { x: 20, y: 10, fixed: true },
      { x: 10, vx: 2, mass: 3 },
    ]);
    world.advance(1);
    world.set(0, { y: 50 });
    expect(collisionsTo(world, 5)).toMatchObject([{ time: 4, a: 1, b: 0, impulse: 12 }]);
    expect(discsOf(world).map(({ x }) => x)).toEqual([20, 16]);
  });
});

test.each([
  [{ group: 2 }, {}, 1],
  [{ group: 2 }, { mask: 1 }, 0],
  [{ mask: 2 }, {}, 0],
  [{ group: 0 }, {}, 0],
  [{ group: 2 ** 31, mask: 6 }, { group: 4, mask: 2 ** 31 }, 1],
])('the groups %o and %o meet %i times', (first, second, times) => {
  const world = withDiscs([
    { x: 10, vx: 1, ...first },
    { x: 20, ...second },
  ]);
  expect(collisionsTo(world, 20)).toHaveLength(times);
});

describe('contacts at one instant', () => {
  test('a corner of two segments takes its share of both parts of the velocity', () => {
    const world = withDiscs([{ x: 50, vx: 10, vy: 10 }], { restitution: 0.5 });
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
    const world = withDiscs([at(49), { ...at(40), vx: 10 * x, vy: 10 * y }], { restitution: 0 });
    expect(collisionsTo(world, 1)).toHaveLength(2);
    expect(energy(world)).toBeCloseTo(0, 12);
  });

  test.each([
    [0, Array(6).fill(10 / 6)],
    [1, [0, 0, 0, 0, 0, 10]],
  ])('a row at restitution %d', (restitution, speeds) => {
    const row = [20, 22, 24, 26, 28].map((x) => ({ x }));
    const world = withDiscs([{ x: 10, vx: 10 }, ...row], { restitution });
    expect(collisionsTo(world, 2)).toHaveLength(5);
    expect(discsOf(world).map(({ vx }) => vx)).toEqual(close(speeds));
  });

  law(
    'a rack hit on its axis stays symmetric, in whatever order it was added',
    60,
    listOf(number(1, 5), 2, 6),
    fc.boolean(),
    oneOf(0, 0.5, 0.95, 1),
    fc.shuffledSubarray(range(21), { minLength: 21 }),
    (masses, blunt, restitution, order) => {
      const rack = masses.flatMap((mass, row) =>
        range(row + 1).map((n) => ({ x: 50 + row * Math.sqrt(3), y: 50 + 2 * n - row, mass })),
      );
      const shuffled = order.flatMap((index) => (blunt && index === 0 ? [] : (rack[index] ?? [])));
      const world = withDiscs([{ x: 45, vx: 10, mass: 2 }, ...shuffled], { restitution });
      const before = energy(world);
      world.advanceTo(world.sweep({ ...world.disc(0), ignore: 0 }).time + 1e-9);
      const discs = discsOf(world);
      for (const { x, y, vx, vy } of discs) {
        const twin = discs.find((other) => Math.hypot(other.x - x, other.y + y - 100) < 1e-6);
        expect([twin.vx, -twin.vy]).toEqual(close([vx, vy]));
      }
      expect(momentum(world, 'vx')).toBeCloseTo(20, 9);
      expect(energy(world) / before).toBeLessThan(1 + 1e-9);
      if (restitution === 1) expect(energy(world) / before).toBeCloseTo(1, 9);
    },
  );

  law(
    'each side of a square corner has its own restitution',
    30,
    oneOf(0, 0.3, 0.8, 1),
    oneOf(0, 0.3, 0.8, 1),
    (first, second) => {
      const world = withDiscs([{ x: 50, vx: 10, vy: 10 }]);
      world.addSegment({ x1: 60, y1: 0, x2: 60, y2: 60, restitution: first });
      world.addSegment({ x1: 0, y1: 60, x2: 60, y2: 60, restitution: second });
      const impulses = collisionsTo(world, 1).map(({ impulse }) => impulse);
      expect(impulses).toEqual(close([10 + 10 * first, 10 + 10 * second]));
      expect(velocities(world)).toEqual(close([-10 * first, -10 * second]));
    },
  );

  law(
    'unequal restitutions make no energy, and leave no contact closing',
    150,
    listOf(record({ mass: oneOf(1, 0.1, 9), restitution: oneOf(1, 0, 0.5) }), 2, 5),
    (balls) => {
      const row = balls.map((ball, index) => ({ x: 20 + 2 * index, ...ball }));
      const world = withDiscs([{ x: 10, vx: 8 }, ...row]);
      world.advanceTo(1);
      expect(energy(world)).toBeLessThan(32 + 1e-9);
      expect(momentum(world, 'vx')).toBeCloseTo(8, 9);
      const speeds = discsOf(world).map(({ vx }) => vx);
      expect(speeds).toEqual(close(speeds.toSorted((a, b) => a - b)));
    },
  );

  test('an inelastic row from wall to wall stops dead', () => {
    const world = withDiscs([{ x: 1, vx: 3, vy: 1 }, { x: 3 }, { x: 5 }], {
      width: 6,
      restitution: 0.5,
    });
    world.advanceTo(0);
    expect(velocities(world)).toEqual(close([0, 1, 0, 0, 0, 0]));
  });

  test.each([20, 100, 400])('a blow runs through a row of %i at once', (count) => {
    const row = range(count).map((index) => ({ x: 20 + 2 * index }));
    const world = withDiscs([{ x: 10, vx: 8 }, ...row], { restitution: 0, open: WALLS });
    expect(collisionsTo(world, 2).map(({ time }) => time)).toEqual(Array(count).fill(1));
    const shared = Array(count + 1).fill(8 / (count + 1));
    expect(discsOf(world).map(({ vx }) => vx)).toEqual(close(shared, 6));
  });

  test('each is reported, across a snapshot too, unless a body of it has been removed', () => {
    const make = () =>
      withDiscs([
        { x: 10, vx: 10 },
        { x: 20, y: 49 },
        { x: 20, y: 51 },
      ]);
    const saves = [];
    const world = make();
    world.advance(1, () => saves.push(throughJson(world.snapshot())));
    expect(pairs(collisionsTo(restoreWorld(saves[0]), 1))).toEqual(['0-2']);
    const other = make();
    other.advance(1, ({ a }) => other.remove(a));
    expect(other.collisions).toBe(1);
  });
});

test('two discs still meet far beyond the walls', () => {
  const world = withDiscs(
    [
      { x: 10, vx: 1e3 + 1e-3 },
      { x: 92, vx: 1e3 },
    ],
    { open: WALLS, eventBudget: 1e6 },
  );
  expect(collisionsTo(world, 1e5)).toMatchObject([{ time: expect.closeTo(8e4, 2), a: 0, b: 1 }]);
});

test('a wall has its own restitution', () => {
  const world = withDiscs([{ x: 50, vx: 10, vy: 10 }], { wallRestitution: { right: 0.2 } });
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
  const world = withDiscs(crowd);
  world.addBox({ x: 50, y: 50, width: 2, height: 2 });
  expect(collisionsTo(world, 4).filter(({ b }) => b === 300)).toHaveLength(150);
});
