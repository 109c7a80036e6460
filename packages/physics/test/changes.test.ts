// What a change does to the things around it: supports, sensors, reports to come and the budget.
import { describe, expect, test } from 'vitest';
import { about, collisionsTo, discsOf, expectError, pairs, range } from './support/helpers.js';
import { settle, worldOf } from './support/helpers.js';

const ROOM = { width: 40, height: 40 };
const JAR = { ...ROOM, gravity: { y: 10 }, restitution: 0 };
const disc = (x, y, more) => ({ x, y, radius: 1, ...more });
const peg = (x, y, more) => disc(x, y, { fixed: true, ...more });

describe.each([
  ['below', [disc(9, 37), disc(9, 39)], 1],
  ['below, and added first', [disc(9, 39), disc(9, 37)], 0],
  ['fixed', [disc(9, 37), peg(9, 39)], 1],
  ['fixed, and added first', [peg(9, 39), disc(9, 37)], 0],
])('a sleeper on a disc that is %s', (_, bodies, support) => {
  function slept() {
    const world = worldOf(JAR, bodies);
    settle(world);
    return world;
  }

  test.each([
    ['goes', (world) => world.remove(support)],
    ['moves', (world) => world.set(support, { x: 20 })],
    ['becomes a sensor', (world) => world.set(support, { sensor: true })],
    ['leaves its group', (world) => world.set(support, { group: 0 })],
    ['shrinks', (world) => world.resize(support, 0.1)],
  ])('falls when that %s', (_, edit) => {
    const world = slept();
    edit(world);
    world.advance(0.4);
    expect(world.disc(1 - support)).toEqual(about({ y: 37.8, vy: 4 }, 1));
  });

  test('sleeps on when only `data` changes, or a wall opens that it does not touch', () => {
    const world = slept();
    for (const id of [0, 1]) world.set(id, { data: id });
    world.openWall('left');
    expect(world.atRest).toBe(true);
  });

  test('wakes when `data` and more change, and does not report its support again', () => {
    const world = slept();
    world.set(support, { data: 1, restitution: 0.1 });
    expect(world.resting(1 - support)).toBe(false);
    expect(collisionsTo(world, world.time + 2)).toEqual([]);
    expect([world.atRest, world.contacts(1 - support)]).toEqual([true, [support]]);
  });

  test('stays when that is fixed or freed, and goes on when both are freed', () => {
    const world = slept();
    const before = discsOf(world).map(({ y }) => about({ y }, 1));
    for (const [id, fixed] of [0, 1, 0, 1].map((id, step) => [id, step < 2])) {
      world.set(id, { fixed });
      expect(world.resting(id)).toBe(fixed);
      world.advance(fixed ? 0.5 : 0.01);
    }
    settle(world);
    expect(discsOf(world)).toEqual(before);
  });
});

test('a disc that is past a wall may be changed, unless that confines it there', () => {
  const world = worldOf({ ...ROOM, open: ['left'] }, [disc(-9, 9), peg(-9, 20)]);
  world.closeWall('left');
  world.set(0, { x: -9, y: 9, mass: 2 });
  world.resize(1, 30);
  expect(discsOf(world)).toMatchObject([{ mass: 2 }, { radius: 30 }]);
  expectError(() => world.set(0, { y: 8 }), 'invalid-argument', 'x must');
});

test('closing a wall wakes no disc that is inside, and turns back no disc that ignores it', () => {
  const ghost = disc(-9, 9, { vx: -1, gravityScale: 0, ignoreWalls: true });
  const world = worldOf({ ...JAR, open: ['left'] }, [disc(1, 39), ghost]);
  world.advance(3);
  world.closeWall('left');
  expect([world.resting(0), collisionsTo(world, 4)]).toEqual([true, []]);
});

describe('a visit', () => {
  const ZONE = { x: 20, y: 20, width: 9, height: 9, sensor: true, reportsLeaving: true };
  const told = (world) =>
    collisionsTo(world, world.time + 1).map(({ a, b, leaving }) =>
      leaving ? `${a}|${b}` : `${a}-${b}`,
    );

  test.each([
    ['the disc is fixed', 1, { fixed: true }],
    ['the disc leaves the group', 1, { group: 0 }],
    ['the sensor leaves the group', 0, { mask: 0 }],
  ])('ends when %s, and begins again when that is undone', (_, id, change) => {
    const world = worldOf(ROOM, [ZONE, disc(20, 20)]);
    const before = world.body(id);
    expect(told(world)).toEqual(['1-0']);
    world.set(id, change);
    expect([told(world), world.contacts(0)]).toEqual([['1|0'], []]);
    world.set(id, before);
    expect([told(world), world.contacts(0)]).toEqual([['1-0'], [1]]);
  });

  test('ends when the sensor turns solid', () => {
    const world = worldOf(ROOM, [ZONE, disc(24, 20)]);
    world.advance(1);
    world.set(0, { sensor: false });
    expect(told(world)[0]).toBe('1|0');
    expect(world.disc(1).x).toBeGreaterThan(25);
  });

  test('that is over does not end again', () => {
    const world = worldOf(ROOM, [ZONE, disc(25, 20, { vx: 2 })]);
    expect([told(world), world.contacts(0)]).toEqual([['1-0', '1|0'], []]);
    world.set(1, { x: 5 });
    expect(told(world)).toEqual([]);
  });

  test('and several are listed and ended by id, whichever came first', () => {
    const discs = [11, 13, 12].map((x, n) => disc(x, 17 + 3 * n, { vx: 5 }));
    const world = worldOf(ROOM, [ZONE, ...discs]);
    expect([told(world), world.contacts(0)]).toEqual([
      ['2-0', '3-0', '1-0'],
      [1, 2, 3],
    ]);
    expect(world.contacts(1)).toEqual([]);
    world.set(0, { y: 2 });
    expect(told(world)).toEqual(['1|0', '2|0', '3|0']);
  });

  test.each([0, 1])('is not reported to end once body %i of it is removed', (id) => {
    const world = worldOf(ROOM, [ZONE, disc(20, 20)]);
    world.advance(1);
    world.set(1, { x: 5 });
    world.remove(id);
    expect([told(world), world.collisions]).toEqual([[], 1]);
  });

  test('of the first disc is reported to end', () => {
    const world = worldOf(ROOM, [disc(20, 20), ZONE]);
    world.advance(1);
    world.set(1, { x: 5 });
    expect(told(world)).toEqual(['0|1']);
  });
});

describe('collisions of one instant', () => {
  test('come with walls first, and then by their lower and their higher id', () => {
    const lanes = [
      [0, 7],
      [5, 1],
      [4, 2],
      [3, 6],
    ];
    const bodies = [disc(37, 30, { vx: 2 }), disc(3, 35, { vx: -2 })];
    bodies.unshift(...Array(8));
    lanes.forEach(([mover, target], lane) => {
      bodies[mover] = disc(10, 3 + 5 * lane, { vx: 2 });
      bodies[target] = disc(14, 3 + 5 * lane);
    });
    expect(pairs(collisionsTo(worldOf(ROOM, bodies), 1))).toEqual(
      '9-left 8-right 0-7 1-5 2-4 3-6'.split(' '),
    );
  });

  test.each([{}, { deceleration: 0.5 }])(
    'come so for the sensors of one disc, with %j',
    (forces) => {
      const sensors = [3, -3, 3, -3].map((y) => peg(20, 20 + y, { radius: 3, sensor: true }));
      const world = worldOf(
        { ...ROOM, ...forces },
        sensors.toSpliced(2, 0, disc(9, 20, { vx: 9 })),
      );
      expect(pairs(collisionsTo(world, 2))).toEqual(['2-0', '2-1', '2-3', '2-4']);
    },
  );
});

describe('the event budget', () => {
  test('names the disc that is jammed, and lets the world go on once there is room', () => {
    const options = { width: 2, height: 40, eventBudget: 50 };
    const world = worldOf(options, [disc(1, 30), disc(1, 4, { vx: 1 })]);
    expectError(() => world.advance(1), 'jammed', /^disc 1 is jammed/);
    expect([world.time, world.collisions]).toEqual([0, 50]);
    world.openWall('right');
    world.advance(1);
    expect(world.disc(1).x).toBe(2);
  });

  test('names the free disc, when a driven body meets it', () => {
    const paddle = { x: 5, y: 5, width: 2, height: 9, vx: 1 };
    const world = worldOf({ ...ROOM, eventBudget: 1e-9 }, [paddle, disc(9, 3), disc(10, 7)]);
    expectError(() => world.advance(4), 'jammed', /^disc 2 is jammed/);
    expect(world.time).toBe(2);
    expect(collisionsTo(world, 4)).toMatchObject([{ time: 3, a: 2, b: 0 }]);
  });

  test('counts ticks too, afresh for each call', () => {
    const world = worldOf({ ...JAR, eventBudget: 0.02 }, [disc(1, 39, { vx: 1 })]);
    expectError(() => world.advance(30), 'jammed', /^the world is jammed/);
    for (let frame = 0; frame < 60; frame++) world.advance(0.1);
    expect(world.disc(0).x).toBeCloseTo(1 + world.time, 6);
  });

  test('is hardly used by bounces with room, by sensors or by stops', () => {
    const crowd = range(12).map((n) => disc(2 + 3 * n, 9, { vy: 2 + n / 50, deceleration: 1 }));
    const zone = { x: 20, y: 12.5, width: 40, height: 2, sensor: true };
    const world = worldOf({ ...ROOM, eventBudget: 3 }, [...crowd, zone, disc(9, 30, { vx: 380 })]);
    world.advance(9);
    expect(world.collisions).toBe(12 + 90);
  });
});

test('a sensor that reports leavings may be made solid and set back in one call each', () => {
  const world = worldOf(ROOM, [peg(9, 9, { sensor: true, reportsLeaving: true })]);
  const before = world.body(0);
  world.set(0, { ...before, sensor: false });
  expect(world.body(0)).toEqual({ ...before, sensor: false });
  world.set(0, { sensor: true });
  expect(world.body(0)).toEqual(before);
});
