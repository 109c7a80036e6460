import { describe, expect, test } from 'vitest';
import { createWorld, LIMITS, PhysicsError } from '../src/index.js';
import { collisionsTo, discsOf, expectError, filled, pairs } from './helpers.js';

const box = (more) => createWorld({ width: 100, height: 60, ...more });
const DISC = { x: 10, y: 20, vx: 3, vy: 1, radius: 1 };

describe('discs', () => {
  test('fly straight, weigh their area and rest by default', () => {
    const world = filled(box(), [
      { ...DISC, mass: 2 },
      { x: 50, y: 50, radius: 2 },
    ]);
    world.advance(2);
    expect(discsOf(world)).toEqual([
      { x: 16, y: 22, vx: 3, vy: 1, radius: 1, mass: 2 },
      { x: 50, y: 50, vx: 0, vy: 0, radius: 2, mass: 4 * Math.PI },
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
    const world = filled(box(), [DISC, { ...DISC, y: 30 }]);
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
    const world = filled(box(), [{ ...DISC, mass: 2 }]);
    world.advance(1);
    world.push(0, 4, -6);
    expect(world.disc(0)).toMatchObject({ x: 13, y: 21, vx: 5, vy: -2 });
    world.set(0, { x: 50, vy: 0 });
    world.advance(1);
    expect(world.disc(0)).toMatchObject({ x: 55, y: 21, vx: 5, vy: 0, mass: 2 });
  });

  test('a listener sees the world just after the collision, and may change it', () => {
    const world = filled(box(), [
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
    const world = filled(box(), [{ ...DISC, vx: -3 }]);
    expect(() => world.advance(5, () => world.advance(1))).toThrow(
      expect.objectContaining({
        code: 'already-advancing',
        message: expect.stringMatching(/listener/),
      }),
    );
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
    expect(collisionsTo(filled(box(), [disc]), 60)).toEqual([
      { time, a: 0, b: wall, impulse: 4, normalX: 0 - vx, normalY: 0 - vy },
    ]);
    const world = filled(box(), [disc]);
    world.advanceTo(time - 0.01);
    world.openWall(wall);
    expect(collisionsTo(world, 60)).toEqual([]);
    expect(world.snapshot().open).toEqual([wall]);
    world.push(0, 0, 0);
    world.advanceTo(70);
    world.closeWall(wall);
    expect(collisionsTo(world, 71)).toMatchObject([{ time: 70, a: 0, b: wall, impulse: 4 }]);
    expect(world.disc(0)).toMatchObject({ x: 50 + 69 * vx, y: 30 + 69 * vy });
  });

  test('closing one changes nothing for the discs inside', () => {
    const world = filled(box({ open: ['left'] }), [DISC]);
    world.advance(0.1);
    const before = world.snapshot().bodies;
    world.closeWall('left');
    expect(world.snapshot().bodies).toEqual(before);
  });

  test('do not confine a fixed disc or one that ignores them', () => {
    const world = filled(box(), [{ ...DISC, x: -5, vx: 50, ignoreWalls: true }]);
    world.add({ x: -70, y: 0, radius: 80, fixed: true, mask: 0 });
    world.set(0, { x: -50 });
    world.set(1, { y: -1 });
    expect(collisionsTo(world, 4)).toEqual([]);
    expect(world.disc(0).x).toBe(150);
  });
});

describe('a sweep', () => {
  const shot = { x: 10, y: 20, vx: 2, vy: 0, radius: 1 };
  test('leads a moving target, and leaves out sensors, other groups and the ignored', () => {
    const world = filled(box(), [
      { x: 11, y: 20, radius: 1 },
      { x: 20, y: 20, radius: 1, sensor: true },
      { x: 25, y: 20, radius: 1, group: 2 },
      { x: 43, y: 20, vx: -1, radius: 1 },
    ]);
    world.advance(1);
    const before = world.snapshot();
    expect(world.sweep({ ...shot, ignore: 0, mask: 1 })).toEqual({
      time: 11,
      target: 3,
      x: 30,
      y: 20,
    });
    expect(world.sweep({ ...shot, ignore: 0, radius: 0 })).toEqual({
      time: 8,
      target: 2,
      x: 24,
      y: 20,
    });
    expect(world.sweep({ ...shot, x: 5 }).target).toBe(0);
    expect(world.snapshot()).toEqual(before);
  });

  test('finds walls, segments or nothing, and breaks ties as the world does', () => {
    const world = box({ open: ['left'] });
    expect(world.sweep({ ...shot, vx: -1 })).toBeNull();
    world.addSegment({ x1: 100, y1: 0, x2: 100, y2: 60 });
    expect(world.sweep(shot)).toEqual({ time: 44.5, target: 'right', x: 99, y: 20 });
    world.addSegment({ x1: 51, y1: 0, x2: 51, y2: 60 });
    expect(world.sweep(shot)).toEqual({ time: 20, target: 1, x: 50, y: 20 });
  });
});

describe('bad input', () => {
  const SEGMENT = { x1: 1, y1: 2, x2: 3, y2: 4 };
  const add = (change) => (world) => world.add({ ...DISC, ...change });
  const segment = (change) => (world) => world.addSegment({ ...SEGMENT, ...change });
  const notNumbers = (names, call) =>
    names
      .split(' ')
      .map((name) => [`${name} must be a finite number, but is NaN`, call({ [name]: NaN })]);

  test.each([
    ...notNumbers('width height eventBudget', (change) => () => box(change)),
    ...notNumbers('x y vx vy radius mass', add),
    ...notNumbers('x1 y1 x2 y2', segment),
    ...notNumbers('radius ignore', (change) => (world) => world.sweep({ ...DISC, ...change })),
    ...['fixed', 'sensor', 'ignoreWalls'].map((name) => [
      `${name} must be true or false`,
      add({ [name]: 1 }),
    ]),
    ['options must be an object, but is undefined', () => createWorld()],
    ['width must be positive, but is 0', () => box({ width: 0 })],
    ['restitution must be a number from 0 to 1, but is 1.1', () => box({ restitution: 1.1 })],
    ['open must be an array, but is "top"', () => box({ open: 'top' })],
    ['a wall must be left, right, top or bottom, but is "up"', (world) => world.openWall('up')],
    ['a disc must be an object, but is null', (world) => world.add(null)],
    ['a disc must be an object', (world) => world.sweep()],
    ['a segment must be an object', (world) => world.addSegment(3)],
    ['a motion must be an object', (world) => world.set(0)],
    ['radius must be positive, but is -1', add({ radius: -1, mass: 1 })],
    ['x must be a finite number, but is "5"', add({ x: '5' })],
    ['vx must be a finite number, but is of type object', add({ vx: Object.create(null) })],
    ['x must be a number from 0 to 100, but is -1', add({ x: -1 })],
    ['y must be a number from 0 to 60, but is 61', add({ y: 61 })],
    ['radius must be a number from 0 to 30, but is 31', add({ radius: 31 })],
    ['radius must be a number from 0 to 50, but is 51', add({ radius: 51 })],
    ['restitution must be a number from 0 to 1, but is "1"', add({ restitution: '1' })],
    ['group must be a whole number, but is 1.5', add({ group: 1.5 })],
    ['mask must be a number from -2147483648 to 4294967295', add({ mask: 2 ** 32 })],
    ['velocity must be 0 if fixed, but is 3', add({ fixed: true, vy: 0 })],
    ['velocity must be 0 if fixed, but is 1', add({ fixed: true, vx: 0 })],
    ['velocity must be 0 if fixed', (world) => world.push(2, 1, 0)],
    [
      'deceleration must be 0 in a world with gravity',
      () => box({ gravity: { y: 1 }, deceleration: 1 }),
    ],
    ['gravity must be an object, but is 10', () => box({ gravity: 10 })],
    ['a key of gravity must be one of x, y, but is "z"', () => box({ gravity: { z: 1 } })],
    ['friction must be at least 0', () => box({ friction: -1 })],
    ['maxSpeed must be positive', () => box({ maxSpeed: 0 })],
    [
      'wallRestitution.top must be a number from 0 to 1',
      () => box({ wallRestitution: { top: 2 } }),
    ],
    ['a key of a box must be one of', (world) => world.addBox({ x: 1, y: 1, w: 2, h: 2 })],
    ['height must be positive', (world) => world.addBox({ x: 1, y: 1, width: 2, height: 0 })],
    ['radius must be a number from 0 to 30', (world) => world.resize(0, 40)],
    ['length must be positive', segment({ x2: 1, y2: 2 })],
    ['x must be a number from 0 to 100', (world) => world.set(0, { x: 101, vx: 9 })],
    ['y must be a number from 0 to 60', (world) => world.set(0, { y: 61 })],
    ['impulseX must be a finite', (world) => world.push(0, Infinity, 0)],
    ['impulseY must be a finite', (world) => world.push(0, 1)],
    ['id must be a finite', (world) => world.remove('0')],
    ['seconds must be at least 0, but is -1', (world) => world.advance(-1)],
    ['time must be at least 1, but is 0.5', (world) => world.advanceTo(0.5)],
    ['listener must be a function, but is null', (world) => world.advance(1, null)],
    ['into must be a typed array', (world) => world.positions([])],
    ['into.length must be at least 4, but is 3', (world) => world.positions(new Float32Array(3))],
    ['there is no body 7', (world) => world.remove(7), 'unknown-id'],
    ['there is no disc 1: it is a box or a segment', (world) => world.disc(1), 'unknown-id'],
    ['vx must be at most 1e+30 in size, but is -2e+30', add({ vx: -2e30 }), 'limit-exceeded'],
    ['mass must be at most 1e+90', add({ mass: 1e91 }), 'limit-exceeded'],
    ['radius must be at least 9.9', add({ radius: 1e-31 }), 'limit-exceeded'],
  ])('%s', (message, call, code = 'invalid-argument') => {
    const world = filled(box(), [DISC]);
    world.addSegment(SEGMENT);
    world.add({ x: 50, y: 50, radius: 1, fixed: true });
    world.advance(1);
    const before = world.snapshot();
    expectError(() => call(world), code, message);
    expect(() => call(world)).toThrow(PhysicsError);
    expect(world.snapshot()).toEqual(before);
  });

  test('the limits themselves are allowed', () => {
    const { magnitude } = LIMITS;
    const disc = {
      x: 0,
      y: 60,
      vx: magnitude,
      vy: -magnitude,
      radius: 1 / magnitude,
      mass: LIMITS.mass,
    };
    expect(filled(box(), [disc]).disc(0)).toEqual(disc);
  });

  test('the limits cannot be changed', () => {
    expect(() => (LIMITS.bodies = 1)).toThrow(TypeError);
  });

  if (process.env.QUARTET_LONG)
    test('one body too many is refused', () => {
      const world = box();
      for (let count = 0; count < LIMITS.bodies; count++) world.add(DISC);
      const message = 'bodies must be at most 2000000, but is 2000001';
      expectError(() => world.add(DISC), 'limit-exceeded', message);
    });
});
