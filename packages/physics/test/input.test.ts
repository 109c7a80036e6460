import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createWorld, LIMITS, PhysicsError, restoreWorld, shooter } from './support/library.js';
import { expectError, throughJson, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { number, oneOf } from './support/values.js';

const SIZE = { width: 100, height: 60 };
const DISC = { x: 10, y: 20, vx: 3, vy: 1, radius: 1 };
const SEGMENT = { x1: 1, y1: 2, x2: 3, y2: 4 };
const BOX = { x: 80, y: 9, width: 2, height: 2 };
const GAME = shooter.createGame({ seed: 1 });

/** The call is refused, and the world is as it was. */
function expectRefused(call, message, code = 'invalid-argument') {
  const world = worldOf(SIZE, [DISC, SEGMENT, { x: 50, y: 50, radius: 1, fixed: true }, BOX]);
  world.advance(1);
  const before = world.snapshot();
  expectError(() => call(world), code, message);
  expect(() => call(world)).toThrow(PhysicsError);
  expect(world.snapshot()).toEqual(before);
}

const create = (change) => () => createWorld({ ...SIZE, ...change });
const add = (change) => (world) => world.add({ ...DISC, ...change });
const segment = (change) => (world) => world.addSegment({ ...SEGMENT, ...change });
const box = (change) => (world) => world.addBox({ ...BOX, ...change });
const set =
  (change, id = 0) =>
  (world) =>
    world.set(id, { vy: 9, ...change });
const sweep = (change) => (world) => world.sweep({ ...DISC, ...change });
const overlapping = (change) => (world) => world.overlapping({ x: 1, y: 1, radius: 1, ...change });

const SURFACE = 'restitution friction group mask';
const MOTION = 'x y vx vy angle spin rollX rollY deceleration gravityScale';
const SWITCHES = 'sensor reportsLeaving';

/** Every options object: a call that takes it, its numbers, and its switches. */
const OPTIONS = {
  createWorld: [
    create,
    'width height restitution friction rollingResistance deceleration sliding maxSpeed eventBudget',
    'spins',
  ],
  gravity: [(gravity) => create({ gravity }), 'x y'],
  wallRestitution: [(wallRestitution) => create({ wallRestitution }), 'left right top bottom'],
  add: [add, `${MOTION} ${SURFACE} radius mass`, `${SWITCHES} fixed ignoreWalls spins`],
  addSegment: [segment, `x1 y1 x2 y2 vx vy ${SURFACE}`, SWITCHES],
  addBox: [box, `x y width height vx vy ${SURFACE}`, SWITCHES],
  'set, for a disc': [set, `${MOTION} ${SURFACE} mass`, `${SWITCHES} fixed ignoreWalls spins`],
  'set, for a box': [(change) => set(change, 3), `x y vx vy ${SURFACE}`, SWITCHES],
  sweep: [sweep, `${MOTION} radius group mask ignore`, 'sensors'],
  overlapping: [overlapping, 'x y radius group mask ignore', 'sensors'],
  restoreWorld: [
    (change) => (world) => restoreWorld({ ...world.snapshot(), ...change }),
    'width time',
  ],
  createGame: [
    (change) => () => shooter.createGame({ seed: 1, ...change }),
    'seed',
    'aiming bouncing',
  ],
  playGame: [(change) => () => shooter.playGame({ seed: 1, ...change }), 'seed', 'aiming bouncing'],
  'a shot': [
    (change) => () => shooter.createGame({ seed: 1, script: [{ time: 1, ...change }] }),
    'time angle',
  ],
  'an action': [
    (change) => () => shooter.step(GAME, { type: 'tick', seconds: 1, ...change }),
    'seconds',
  ],
  createFlight: [
    (change) => () => shooter.createFlight({ id: 0, kind: 'ball', ...DISC, ...change }),
    'x y vx vy radius',
  ],
};

describe.each(Object.entries(OPTIONS))('%s', (_, [call, numberNames, switchNames]) => {
  const [numbers, switches] = [numberNames.split(' '), switchNames?.split(' ') ?? []];

  law(
    'refuses a slip in a key, and suggests the key',
    15,
    oneOf(...numbers, ...switches),
    number(0, 20, 1),
    fc.jsonValue({ maxDepth: 1 }),
    (key, place, value) => {
      const slip = `${key.slice(0, place)}q${key.slice(place)}`;
      const advice = key.length > 3 ? `: did you mean "${key}"` : '';
      expectRefused(call({ [slip]: value }), `"${slip}"${advice}`);
    },
  );

  law('refuses any other key', 5, fc.stringMatching(/^[A-Z_]\w{0,20}$/), (key) => {
    expectRefused(call({ [key]: 1 }), new RegExp(`^\\w.* has no key "${key}"`));
  });

  test('refuses a value of the wrong kind, and names its key', () => {
    const named = (key) => new RegExp(`\\b${key}\\b`);
    for (const key of numbers) {
      for (const value of [NaN, Infinity, '1', null])
        expectRefused(call({ [key]: value }), named(key));
    }
    for (const key of switches) expectRefused(call({ [key]: 1 }), named(key));
  });
});

test.each([
  ...Object.entries({
    ...{ add: [DISC], addSegment: [SEGMENT], addBox: [BOX], remove: [0], set: [0, {}] },
    ...{ push: [0, 1, 1], resize: [0, 2], openWall: ['top'], closeWall: ['top'] },
    ...{ advance: [1, () => {}], advanceTo: [2, () => {}], sweep: [DISC] },
    ...{ overlapping: [{ x: 1, y: 1, radius: 1 }], positions: [new Float64Array(9)] },
    ...{ has: [0], disc: [0], body: [0], resting: [0], contacts: [0] },
    ...{ ids: [], bodies: [], snapshot: [], clone: [] },
  }).map(([name, given]) => [name, (world) => world[name](...given, 3)]),
  ['createWorld', () => createWorld(SIZE, 3)],
  ['restoreWorld', (world) => restoreWorld(world.snapshot(), 3)],
  ...Object.entries({
    ...{ createGame: [{ seed: 1 }], playGame: [{ seed: 1 }], step: [GAME, { type: 'quit' }] },
    ...{ formatReplay: [GAME], parseReplay: [shooter.formatReplay(GAME)] },
    createFlight: [{ id: 0, kind: 'ball', ...DISC }],
  }).map(([name, given]) => [name, () => shooter[name](...given, 3)]),
])('%s refuses a surplus argument', (_, call) => expectRefused(call, 'argument'));

const cycle = [];
cycle.push(cycle);

test.each([
  ['must be an object, but is undefined', () => createWorld()],
  ['width must be positive, but is 0', create({ width: 0 })],
  ['restitution must be a number from 0 to 1, but is 1.1', create({ restitution: 1.1 })],
  ['open must be an array, but is "top"', create({ open: 'top' })],
  ['but is "up"', create({ open: ['up'] })],
  ['but is "up"', (world) => world.openWall('up')],
  ['but is "up"', (world) => world.closeWall('up')],
  ['deceleration', create({ gravity: { y: 1 }, deceleration: 1 })],
  ['sliding', create({ gravity: { x: 1 }, sliding: 1 })],
  ['gravity must be an object, but is 10', create({ gravity: 10 })],
  ...['friction', 'rollingResistance', 'deceleration', 'sliding'].map((key) => [
    `${key} must be at least 0`,
    create({ [key]: -1 }),
  ]),
  ['maxSpeed must be positive', create({ maxSpeed: 0 })],
  ['eventBudget must be positive', create({ eventBudget: 0 })],
  ['wallRestitution.top must be a number from 0 to 1', create({ wallRestitution: { top: 2 } })],
  ['must be an object, but is null', (world) => world.add(null)],
  ['must be an object', (world) => world.sweep()],
  ['must be an object', (world) => world.addSegment(3)],
  ['must be an object', (world) => world.set(0)],
  ['radius must be positive, but is -1', add({ radius: -1, mass: 1 })],
  ['mass must be positive', set({ mass: 0 })],
  ['radius must be at least 0', sweep({ radius: -1 })],
  ['radius must be at least 0', overlapping({ radius: -1 })],
  ['x must be a finite number, but is "5"', add({ x: '5' })],
  ['vx must be a finite number, but is of type object', add({ vx: Object.create(null) })],
  ['x must be a number from 0 to 100, but is -1', add({ x: -1 })],
  ['y must be a number from 0 to 60, but is 61', add({ y: 61 })],
  ['radius must be a number from 0 to 30, but is 31', add({ radius: 31 })],
  ['radius must be a number from 0 to 50, but is 51', add({ radius: 51 })],
  ['radius must be a number from 0 to 30', (world) => world.resize(0, 40)],
  ['x must be a number from 0 to 100', set({ x: 101 })],
  ['y must be a number from 0 to 60', set({ y: 61 })],
  ['x must be a number from 0 to 100', set({ x: -9, fixed: false }, 2)],
  ['friction must be at least 0', add({ friction: -1 })],
  ['deceleration must be at least 0', add({ deceleration: -1 })],
  ['deceleration', () => worldOf({ ...SIZE, gravity: { y: 1 } }, [{ ...DISC, deceleration: 1 }])],
  ['spin', add({ spin: 1, spins: false })],
  ['sliding', add({ rollX: 1 })],
  ['sliding', set({ rollY: 1 })],
  ['group must be a whole number, but is 1.5', add({ group: 1.5 })],
  ['mask must be a number from -2147483648 to 4294967295', add({ mask: 2 ** 32 })],
  ...[() => 1, { at: new Map() }, [NaN], 1n].map((data) => ['data', add({ data })]),
  ['data', add({ data: cycle }), 'limit-exceeded'],
  [/^radius must be 1 as it is .resize changes it/, set({ radius: 2 })],
  [/^width must be 2 as it is .set changes no shape/, set({ width: 3 }, 3)],
  ['kind must be "disc", but is "box"', set({ kind: 'box' })],
  [/^a box has no key "widht": did you mean "width".$/, box({ widht: 1 })],
  [/^a segment has no key "slope": .* Its keys are x1, y1, x2, /, segment({ slope: 1 })],
  [/"heightxyz": did you mean "height". Its keys are/, box({ heightxyz: 1 })],
  ['has no key a text of 99999 characters', add({ ['k'.repeat(99_999)]: 1 })],
  [`but is "${'x'.repeat(60)}"`, add({ x: 'x'.repeat(60) })],
  ['but is a text of 61 characters', add({ x: 'x'.repeat(61) })],
  ['radius must be positive', (world) => world.resize(0, 0)],
  [
    'an impulse must be 0 for a fixed disc (set drives one), but is 3',
    (world) => world.push(2, 0, 3),
  ],
  ...[[[]], [0, 0], ['0', []], [undefined, 3]].map((more) => [
    'a surplus argument must be left out',
    (world) => world.disc(0, ...more),
  ]),
  ['kind', add({ kind: 'box' })],
  ['"mass"', set({ mass: 3 }, 1)],
  ['fixed', (world) => world.push(2, 1, 0)],
  ['fixed', (world) => world.push(2, 0, 1)],
  ['x1', set({ x1: 0 }, 1)],
  ['kind', set({ kind: 'disc' }, 1)],
  ['reportsLeaving', box({ reportsLeaving: true })],
  ['height must be positive', box({ height: 0 })],
  ['length must be positive', segment({ x2: 1, y2: 2 })],
  ['impulseX must be a finite', (world) => world.push(0, Infinity, 0)],
  ['impulseY must be a finite', (world) => world.push(0, 1)],
  ['id must be a finite', (world) => world.remove('0')],
  ['seconds must be at least 0, but is -1', (world) => world.advance(-1)],
  ['time must be at least 1, but is 0.5', (world) => world.advanceTo(0.5)],
  ['listener must be a function, but is null', (world) => world.advance(1, null)],
  ['into must be a typed array', (world) => world.positions([])],
  ['into.length must be at least 4, but is 3', (world) => world.positions(new Float32Array(3))],
  ...['remove', 'body', 'resting', 'contacts'].map((name) => [
    'there is no body 7',
    (world) => world[name](7),
    'unknown-id',
  ]),
  ['there is no body 7', set({}, 7), 'unknown-id'],
  [/^there is no disc 7$/, (world) => world.push(7, 1, 1), 'unknown-id'],
  [/^there is no disc 0: it is a box/, () => worldOf(SIZE, [BOX]).disc(0), 'unknown-id'],
  ['there is no disc 1', (world) => world.disc(1), 'unknown-id'],
  ['there is no disc 3', (world) => world.resize(3, 1), 'unknown-id'],
  ['vx must be at most 1e+30 in size, but is -2e+30', add({ vx: -2e30 }), 'limit-exceeded'],
  ['mass must be at most 1e+90', add({ mass: 1e91 }), 'limit-exceeded'],
  ['radius must be at least 9.9', add({ radius: 1e-31 }), 'limit-exceeded'],
])('bad input changes nothing: %s', (message, call, code) => expectRefused(call, message, code));

test('what is undefined is left out, and a push of nothing moves no fixed disc', () => {
  const world = worldOf(SIZE, [{ ...DISC, fixed: true }]);
  const before = world.body(0);
  world.set(0, { radius: undefined, vx: undefined }, undefined);
  world.push(0, 0, 0);
  expect(world.body(0)).toEqual(before);
});

test('-0, which JSON cannot hold, is taken as 0', () => {
  const zeros = { restitution: -0, friction: -0, deceleration: -0, gravity: { x: -0 } };
  const world = createWorld({ ...SIZE, ...zeros });
  world.advanceTo(-0);
  expect(world.snapshot()).toEqual(throughJson(world.snapshot()));
});

test('a wall does not close on a disc that would not fit', () => {
  const world = worldOf({ ...SIZE, open: ['top'] }, [{ x: 50, y: 0, radius: 40 }]);
  const before = world.snapshot();
  expectError(() => world.closeWall('top'), 'invalid-argument', 'radius');
  expect(world.snapshot()).toEqual(before);
});

test('the limits themselves are allowed, and cannot be changed', () => {
  const { magnitude, mass } = LIMITS;
  const disc = { x: 0, y: 60, vx: magnitude, vy: -magnitude, radius: 1 / magnitude, mass };
  expect(worldOf(SIZE, [disc]).disc(0)).toMatchObject(disc);
  expect(() => (LIMITS.bodies = 1)).toThrow(TypeError);
});

test('`data` may be as deep and as large as its limits, and no more', () => {
  const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
  for (const [data, tooMuch] of [
    [nested(LIMITS.dataDepth), nested(LIMITS.dataDepth + 1)],
    [Array(LIMITS.dataValues - 1).fill(0), Array(LIMITS.dataValues).fill(0)],
  ]) {
    expect(JSON.stringify(worldOf(SIZE, [{ ...DISC, data }]).body(0).data)).toBe(
      JSON.stringify(data),
    );
    expectRefused(set({ data: tooMuch }), 'data', 'limit-exceeded');
  }
});

test('one body too many is refused', { tags: ['long'] }, () => {
  const world = createWorld(SIZE);
  for (let count = 0; count < LIMITS.bodies; count++) world.add({ ...DISC, mask: 0 });
  expectError(() => world.add(DISC), 'limit-exceeded', 'at most 2000000');
});
