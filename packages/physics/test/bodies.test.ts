// What a body is given is what it has.
import { expect, test } from 'vitest';
import { about, collisionsTo, expectError, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { LIMITS } from './support/library.js';
import { number, oneOf, record, WALLS } from './support/values.js';

const SPACE = { width: 100, height: 100, open: WALLS };
const DISC = { x: 10, y: 20, radius: 1 };
const anyPoint = record({ x: number(-50, 50, 1), y: number(-50, 50, 1) });

law(
  'the ends of a segment go where it is driven or put',
  30,
  anyPoint,
  anyPoint,
  (velocity, place) => {
    const world = worldOf(SPACE, [{ x1: 1, y1: 2, x2: 7, y2: -6 }]);
    const around = ({ x, y }) => about({ x, y, x1: x - 3, y1: y + 4, x2: x + 3, y2: y - 4 });
    world.advance(2);
    world.set(0, { vx: velocity.x, vy: velocity.y });
    world.advance(3);
    expect(world.body(0)).toEqual(around({ x: 4 + 3 * velocity.x, y: 3 * velocity.y - 2 }));
    world.set(0, place);
    expect(world.body(0)).toEqual(around(place));
  },
);

law(
  'a segment may name its centre, to rounding, but no other point',
  30,
  anyPoint,
  oneOf('x', 'y'),
  oneOf(1, 1e-9, 1e9),
  ({ x, y }, axis, unit) => {
    const segment = {
      x1: (x - 3) * unit,
      y1: (y - 4) * unit,
      x2: (x + 3) * unit,
      y2: (y + 4) * unit,
    };
    const add = (value) => () => worldOf(SPACE).addSegment({ ...segment, [axis]: value });
    expect(add(({ x, y }[axis] + 1e-9) * unit)()).toBe(0);
    expectError(add(({ x, y }[axis] + 0.01) * unit), 'invalid-argument', 'midway');
    expectError(add('1'), 'invalid-argument', new RegExp(`^${axis} must`));
  },
);

test.each([
  [{ spins: false }, { vx: 3, spin: 0, rollX: 1, rollY: 2 }],
  [{ spins: true }, { vx: 3, spin: 5, rollX: 1, rollY: 2 }],
  [{ fixed: false }, { vx: 3, spin: 5, rollX: 1, rollY: 2 }],
  [{ fixed: true }, { vx: 0, spin: 0, rollX: 0, rollY: 0 }],
  [
    { spins: false, spin: 0, rollX: 0 },
    { vx: 3, spin: 0, rollX: 0, rollY: 2 },
  ],
])('a ball that is set to %j is left with %j', (change, left) => {
  const world = worldOf({ ...SPACE, sliding: 1 }, [
    { ...DISC, vx: 3, spin: 5, rollX: 1, rollY: 2 },
  ]);
  world.set(0, change);
  expect(world.body(0)).toMatchObject(left);
});

test('a driven disc that is fixed again keeps going', () => {
  const world = worldOf(SPACE, [{ ...DISC, fixed: true, vx: 3, spin: 5 }]);
  world.set(0, { fixed: true });
  expect(world.disc(0)).toMatchObject({ vx: 3, spin: 5 });
});

test('only a disc that gravity does not pull may slow', () => {
  const world = worldOf({ ...SPACE, gravity: { y: 10 } });
  world.add({ ...DISC, vx: 4, deceleration: 2, gravityScale: 0 });
  world.add({ ...DISC, y: 90, deceleration: 2, fixed: true });
  world.advance(9);
  expect(world.disc(0)).toMatchObject({ x: 14, y: 20, vx: 0 });
  expectError(() => world.set(0, { gravityScale: 1 }), 'invalid-argument', 'deceleration');
  expectError(() => world.set(1, { fixed: false }), 'invalid-argument', 'deceleration');
});

test.each([
  [{ gravity: { x: 1e-200 } }, 'invalid-argument', 'the size of gravity'],
  [{ gravity: { y: 1e-40 } }, 'limit-exceeded', 'the size of gravity'],
  [{ sliding: 1e-40 }, 'limit-exceeded', 'sliding'],
])('a force too small to work with is refused: %j', (forces, code, name) => {
  expectError(() => worldOf({ ...SPACE, ...forces }), code, name);
});

test.each(['x', 'y'])(
  'a disc that gravity pulls along %s is not at rest as it sets off',
  (axis) => {
    const world = worldOf({ ...SPACE, gravity: { [axis]: 1 } }, [DISC]);
    expect([world.resting(0), world.atRest]).toEqual([false, false]);
  },
);

test('`positions` has two numbers for each disc that is left', () => {
  const world = worldOf(SPACE, [DISC, { x: 0, y: 0, width: 1, height: 1 }, { ...DISC, x: 30 }]);
  world.remove(1);
  expect([...world.positions()]).toEqual([10, 20, 30, 20]);
  world.remove(0);
  expect([...world.clone().positions()]).toEqual([30, 20]);
});

test('`data` is any JSON, in objects with or without a prototype', () => {
  const bare = Object.assign(Object.create(null), { ripe: false, gone: undefined, name: '' });
  const world = worldOf(SPACE, [{ ...DISC, data: [bare, null, 0] }]);
  expect(world.body(0).data).toStrictEqual([{ ripe: false, name: '' }, null, 0]);
});

test('a fault in `data` is named by its path, or by the limit that it passes', () => {
  const add = (data) => () => worldOf(SPACE, [{ ...DISC, data }]);
  const { dataDepth, dataValues } = LIMITS;
  const nested = (depth) => (depth === 0 ? 1 : { inner: nested(depth - 1) });
  expectError(add({ seeds: [1, undefined] }), 'invalid-argument', /^data\.seeds\[1\] must/);
  expectError(add(nested(dataDepth + 1)), 'limit-exceeded', `at most ${dataDepth},`);
  expectError(add(Array(dataValues).fill(0)), 'limit-exceeded', `at most ${dataValues},`);
});

law(
  'a disc on the very centre of a peg, or on a segment, leaves the way that it moves',
  40,
  oneOf({ x: 0, y: 0, radius: 2, fixed: true }, { x1: -8, y1: -4, x2: 8, y2: 4 }),
  oneOf([3, 4], [-4, 3], [4, -3], [-3, -4], [5, 0], [0, -5]),
  (obstacle, [x, y]) => {
    const disc = { x: 0, y: 0, vx: x / 1e3, vy: y / 1e3, radius: 1 };
    const world = worldOf(SPACE, [disc, obstacle]);
    const across = Math.sign(2 * y - x) / Math.sqrt(5);
    const [normalX, normalY] = obstacle.fixed ? [x / 5, y / 5] : [-across, 2 * across];
    expect(collisionsTo(world, 3)).toEqual([about({ normalX, normalY })]);
    const after = world.disc(0);
    expect(after.x * normalX + after.y * normalY).toBeGreaterThan((obstacle.radius ?? 0) + 0.95);
  },
);

law(
  'a disc that slows stops dead, however late and in whichever direction',
  60,
  oneOf({}, { sliding: 7 }),
  record({ vx: number(-9, 9), vy: number(-9, 9), spin: number(-9, 9) }),
  oneOf(0, 0.1, 1e6, 1e12),
  oneOf(1, 1e-9),
  (cloth, { vx, vy, spin }, start, scale) => {
    const world = worldOf({ ...SPACE, deceleration: 3, eventBudget: 9, ...cloth });
    world.advanceTo(start);
    world.add({ ...DISC, vx: vx * scale, vy: vy * scale, spin });
    world.advance(9);
    expect(world.disc(0)).toMatchObject({ vx: 0, vy: 0, spin: 0, rollX: 0, rollY: 0 });
    expect(world.atRest).toBe(true);
  },
);

test('no number that is read is -0, which JSON could not hold', () => {
  const zeros = (keys) => Object.fromEntries(keys.split(' ').map((key) => [key, -0]));
  const disc = zeros('x y vx vy angle spin rollX rollY restitution friction gravityScale');
  const world = worldOf({ ...SPACE, sliding: 1 }, [{ ...disc, radius: 1, fixed: true }]);
  world.add({ ...disc, radius: 1, mask: 0, vx: -1, vy: -1, spin: -1, rollX: -1, rollY: -1 });
  world.addSegment({ ...zeros('x y x1 x2 vx vy'), y1: -1, y2: 1 });
  for (const id of world.bodies()) expect(Object.values(world.body(id))).not.toContainEqual(-0);
});
