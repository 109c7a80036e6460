// Adding, reading and changing bodies, the clock and the walls.
import { describe, expect, test } from 'vitest';
import { about, addBody, bodiesOf, collisionsTo, discsOf, expectError } from './support/helpers.js';
import { pairs, settle, worldOf } from './support/helpers.js';

const box = (bodies, more) => worldOf({ width: 100, height: 60, ...more }, bodies);
const DISC = { x: 10, y: 20, vx: 3, vy: 1, radius: 1 };

describe('discs', () => {
  test('fly straight, weigh their area and rest by default', () => {
    const world = box([
      { ...DISC, mass: 2 },
      { x: 50, y: 50, radius: 2 },
    ]);
    world.advance(2);
    const still = { angle: 0, spin: 0, rollX: 0, rollY: 0 };
    expect(discsOf(world)).toEqual([
      { x: 16, y: 22, vx: 3, vy: 1, radius: 1, mass: 2, ...still },
      { x: 50, y: 50, vx: 0, vy: 0, radius: 2, mass: 4 * Math.PI, ...still },
    ]);
  });

  test('keep their ids, which are never used again, as others come and go', () => {
    const world = box();
    expect(world.has(0)).toBe(false);
    for (let id = 0; id < 40; id++)
      expect(world.add({ x: 2 * id + 1, y: 5, radius: 0.5 })).toBe(id);
    world.advance(1);
    for (let id = 0; id < 40; id++) if (id % 13 !== 1) world.remove(id);
    expect(world.add({ x: 99, y: 5, vx: -1, radius: 0.5 })).toBe(40);
    expect(world.ids()).toEqual([1, 14, 27, 40]);
    expect([0, 1, 26, 39, 40, 41, '1'].filter(world.has)).toEqual([1, 40]);
    expect(pairs(collisionsTo(world, 70))).toEqual(['27-40', '14-27']);
  });

  test('are read in bulk, without segments and removed ones', () => {
    const world = box([DISC, { ...DISC, y: 30 }]);
    const segments = [1, 2].map((y) => world.addSegment({ x1: 0, y1: y, x2: 5, y2: y }));
    world.add({ x: 7, y: 8, radius: 1, fixed: true });
    world.remove(0);
    world.remove(segments[0]);
    world.advance(1);
    expect(world.ids()).toEqual([1, 4]);
    expect(world.positions()).toEqual(Float64Array.of(13, 31, 7, 8));
    const into = new Float32Array(5);
    expect(world.positions(into)).toBe(into);
    expect([...into]).toEqual([13, 31, 7, 8, 0]);
  });

  test('can be pushed, placed and steered', () => {
    const world = box([{ ...DISC, mass: 2 }]);
    world.advance(1);
    world.push(0, 4, -6);
    expect(world.disc(0)).toMatchObject({ x: 13, y: 21, vx: 5, vy: -2 });
    world.set(0, { x: 50, vy: 0 });
    world.advance(1);
    expect(world.disc(0)).toMatchObject({ x: 55, y: 21, vx: 5, vy: 0, mass: 2 });
  });

  test('a listener sees the world just after the collision, and may change it', () => {
    const world = box([
      { ...DISC, vy: 0, mass: 2 },
      { x: 18, y: 20, radius: 1, mass: 2 },
    ]);
    const seen = [];
    world.advanceTo(3, (collision) => {
      seen.push(collision, world.time, world.disc(1).vx);
      world.remove(1);
      world.add({ x: 50, y: 50, vx: 1, radius: 1 });
    });
    expect(seen).toEqual([{ time: 2, a: 0, b: 1, impulse: 6, normalX: -1, normalY: 0 }, 2, 3]);
    expect([world.disc(0).x, world.disc(2).x, world.collisions]).toEqual([16, 51, 1]);
  });

  test('a listener that throws stops the world at its collision, ready to go on', () => {
    const world = box([{ ...DISC, vx: -3 }]);
    expectError(() => world.advance(5, () => world.advance(1)), 'already-advancing', 'listener');
    expect(world.time).toBe(3);
    world.advance(1);
    expect(world.disc(0).x).toBe(4);
  });
});

test.each([10, 30, 60, 144])('%i steps of a second add up to exactly one', (rate) => {
  const world = box();
  for (let frame = 0; frame < rate; frame++) {
    world.advance(1 / rate);
    const { time } = world;
    world.advance(0);
    expect(world.time).toBe(time);
  }
  expect(world.time).toBe(1);
});

test('steps below the precision of the clock are saved up, and never turn it back', () => {
  const world = box();
  world.advanceTo(1);
  world.advance(0.6 * Number.EPSILON);
  world.advance(1e-30);
  expect(world.time).toBe(1 + Number.EPSILON);
  for (let step = 0; step < 10; step++) world.advance(0.14 * Number.EPSILON);
  expect(world.time).toBe(1 + 2 * Number.EPSILON);
});

describe('walls', () => {
  const FLIGHTS = { left: [-1, 0, 49], right: [1, 0, 49], top: [0, -1, 29], bottom: [0, 1, 29] };
  test.each(Object.entries(FLIGHTS))('%s bounces, opens and closes', (wall, [vx, vy, time]) => {
    const disc = { x: 50, y: 30, vx, vy, radius: 1, mass: 2 };
    expect(collisionsTo(box([disc]), 60)).toEqual([
      { time, a: 0, b: wall, impulse: 4, normalX: 0 - vx, normalY: 0 - vy },
    ]);
    const world = box([disc]);
    world.advanceTo(time - 0.01);
    world.openWall(wall);
    expect(collisionsTo(world, 60)).toEqual([]);
    world.push(0, 0, 0);
    world.advanceTo(70);
    world.closeWall(wall);
    expect(collisionsTo(world, 100)).toMatchObject([{ time: 70, a: 0, b: wall, impulse: 4 }]);
    expect(world.disc(0)).toMatchObject({ vx: 0 - vx, vy: 0 - vy });
    expect(world.overlapping({ x: 50, y: 30, radius: time - 1 })).toEqual([0]);
  });

  test('closing one changes nothing for the discs inside', () => {
    const world = box([DISC], { open: ['left'] });
    world.advance(0.1);
    const before = world.disc(0);
    world.closeWall('left');
    expect(collisionsTo(world, 0.1)).toEqual([]);
    expect(world.disc(0)).toEqual(before);
  });

  test('do not confine a fixed disc or one that ignores them', () => {
    const world = box([{ ...DISC, x: -5, vx: 50, ignoreWalls: true }]);
    world.add({ x: -70, y: 0, radius: 80, fixed: true, mask: 0 });
    world.set(0, { x: -50 });
    world.set(1, { y: -1 });
    expect(collisionsTo(world, 4)).toEqual([]);
    expect(world.disc(0).x).toBe(150);
  });
});

describe('`set`', () => {
  const ROW = [
    { x: 10, y: 20, vx: 2, radius: 1, mass: 1 },
    { x: 20, y: 20, radius: 1, mass: 1 },
  ];

  test.each([
    [{ fixed: true }, -2, 0],
    [{ mass: 3 }, -1, 1],
    [{ restitution: 0 }, 1, 1],
    [{ mask: 2 }, 2, 0],
    [{ group: 0 }, 2, 0],
    [{ sensor: true }, 2, 0],
    [{ y: 23 }, 2, 0],
    [{ vx: 2 }, 2, 2],
  ])('of %j changes a bounce that was already due', (change, ...speeds) => {
    const world = box(ROW);
    world.advance(3.9);
    world.set(1, change);
    world.advance(1);
    expect(discsOf(world).map(({ vx }) => vx)).toEqual(speeds);
  });

  test('stops a disc that it fixes, and frees it again with its mass', () => {
    const world = box([{ ...DISC, mass: 7 }], { gravity: { y: 10 } });
    world.set(0, { fixed: true });
    world.advance(1);
    expect(world.body(0)).toMatchObject({ x: 10, y: 20, vx: 0, vy: 0, fixed: true });
    world.set(0, { fixed: false });
    world.advance(1);
    expect(world.body(0)).toMatchObject({ x: 10, y: 25, mass: 7, fixed: false });
  });

  test('lets a disc that sleeps on the floor fall through it', () => {
    const world = box([{ x: 10, y: 59, radius: 1 }], { gravity: { y: 10 } });
    settle(world);
    world.set(0, { ignoreWalls: true });
    world.advance(2);
    expect(world.disc(0)).toEqual(about({ y: 79 }, 0));
  });

  test('lets a disc that friction held on a slope slide', () => {
    const ramp = { x1: 0, y1: 20, x2: 40, y2: 50 };
    const options = { gravity: { y: 10 }, friction: 1, spins: false };
    const world = box([{ x: 8.6, y: 25.2, radius: 1 }, ramp], options);
    settle(world);
    world.set(1, { friction: 0 });
    world.advance(2);
    expect(world.disc(0).vx).toBeCloseTo(9.6, 0);
  });

  test('moves a whole segment by its centre', () => {
    const world = box([{ x1: 1, y1: 2, x2: 5, y2: 8 }]);
    world.set(0, { x: 13, vy: 1 });
    world.advance(2);
    expect(world.body(0)).toMatchObject({ x: 13, y: 7, x1: 11, y1: 4, x2: 15, y2: 10 });
  });
});

test.each([
  ['disc', { ...DISC, mass: 2, angle: 1, spin: 2, rollX: 3, deceleration: 4, ignoreWalls: true }],
  ['disc', { ...DISC, fixed: true, spins: false, gravityScale: 2 }],
  ['box', { x: 1, y: 2, width: 3, height: 4, vx: 5, sensor: true, reportsLeaving: true }],
  ['segment', { x1: 1, y1: 2, x2: 3, y2: 4, vy: 5 }],
])('what `body` gives of a %s can be added, and set, again', (kind, shape) => {
  const given = { ...shape, restitution: 0.5, friction: 0.25, group: 6, mask: 5, data: [1] };
  const world = box([given], { sliding: 1 });
  const body = world.body(0);
  expect(body).toMatchObject({ kind, ...given });
  expect(world.body(addBody(world, body))).toEqual(body);
  world.set(0, { ...body, vx: 9 });
  expect(world.body(0)).toEqual({ ...body, vx: 9 });
});

test('what `disc` gives can be added, set and swept, and readers can be mapped over ids', () => {
  const world = box([DISC]);
  world.set(0, { ...world.disc(0), vx: 9 });
  expect(world.sweep({ ...world.disc(0), ignore: 0 }).target).toBe('right');
  world.add(world.disc(0));
  expect(world.ids().map(world.disc)).toMatchObject(Array(2).fill({ ...DISC, vx: 9 }));
});

test('`data` is copied on the way in and out', () => {
  const data = { fruit: ['cherry'] };
  const world = box([{ ...DISC, data }, DISC]);
  data.fruit.push('in');
  world.body(0).data.fruit.push('out');
  world.clone().set(0, { data: 'clone' });
  world.set(0, { vx: 1 });
  expect(bodiesOf(world).map((body) => body.data)).toEqual([{ fruit: ['cherry'] }, undefined]);
});

test('a disc that spins turns, and is not at rest', () => {
  const world = box(
    [false, true].map((fixed) => ({ x: fixed ? 9 : 5, y: 5, radius: 1, spin: -2, fixed })),
  );
  world.advance(4);
  expect(discsOf(world)).toMatchObject(Array(2).fill({ angle: -8, spin: -2 }));
  expect([world.resting(0), world.resting(1), world.atRest]).toEqual([false, false, false]);
});

test('`overlapping` leaves out what only touches, and what its options leave out', () => {
  const world = box([
    { x: 12, y: 20, radius: 1 },
    { x: 10, y: 21, radius: 1, group: 2 },
    { x: 10, y: 20, width: 1, height: 1, sensor: true },
    { x1: 0, y1: 19.5, x2: 20, y2: 19.5, mask: 4 },
  ]);
  const found = (more) => world.overlapping({ x: 10, y: 20, radius: 1, ...more });
  expect(found()).toEqual([1, 2, 3]);
  expect(found({ sensors: false, ignore: 1 })).toEqual([3]);
  expect(found({ group: 1, mask: 1 })).toEqual([2]);
  expect([found({ group: 1 }), found({ mask: 1 })]).toEqual([[1, 2], [2]]);
  expect([found({ ignore: 2 }), found({ radius: 0, x: 13 })]).toEqual([[1, 3], [0]]);
  expect(found({ radius: 0, y: 20.25 })).toEqual([1, 2]);
});

test('`contacts` lists what touches with no force too, and for a sensor what is in it', () => {
  const world = box([
    { x: 1, y: 1, radius: 1 },
    { x: 3, y: 1, radius: 1 },
    { x: 5.1, y: 2, radius: 1 },
    { x: 6, y: 2, width: 1, height: 1, sensor: true },
  ]);
  world.advance(1);
  expect(world.bodies().map(world.contacts)).toEqual([['left', 'top', 1], ['top', 0], [], [2]]);
});

test('`contacts` drops a lasting contact as soon as the two have parted', () => {
  const world = box([{ x: 10, y: 59, radius: 1 }], { gravity: { y: 10 } });
  settle(world);
  world.set(0, { y: 58.9 });
  expect(world.contacts(0)).toEqual([]);
});
