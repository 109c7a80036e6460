// Any order of calls, against a model: a list of bodies. The model knows how a body moves while it
// meets nothing. A twin world gets the same calls, but is never copied and never has its time sliced.
import fc from 'fast-check';
import { expect } from 'vitest';
import { createWorld, restoreWorld } from './support/library.js';
import { about, addBody, bodiesOf, expectError, isFree, throughJson } from './support/helpers.js';
import { law } from './support/law.js';
import { after, separation, surroundings } from './support/oracles.js';
import { inAnyWorld } from './support/stories.js';
import { number, oneOf, record } from './support/values.js';

/** A kind of call, for any values of its arguments. */
const command = (name, details, run) =>
  fc.tuple(...details).map((given) => ({
    check: () => true,
    toString: () => `${name}(${JSON.stringify(given).slice(1, -1)})`,
    run(model, real) {
      run(model, real, ...given);
      expectAgreement(model, real);
    },
  }));

const inBoth = (real, call) => [real.world, real.twin].map(call);

/** Without a segment's ends, which follow its centre, or a velocity that the world may limit. */
function asGiven({ options }, body, isDisc) {
  const derived = ['x1', 'y1', 'x2', 'y2', ...(options.maxSpeed && isDisc ? ['vx', 'vy'] : [])];
  return Object.fromEntries(Object.entries(body).filter(([key]) => !derived.includes(key)));
}

/** A call on one of the bodies. It changes what `expected` gives, or is refused and changes nothing. */
const edit = (name, details, expected, suits = () => true) =>
  command(name, [number(0, 9, 1), ...details], (model, real, index, ...given) => {
    const ids = [...model.bodies.keys()].filter((id) => suits(model.bodies.get(id)));
    if (ids.length === 0) return;
    const id = ids[index % ids.length];
    const before = model.bodies.get(id);
    try {
      inBoth(real, (world) => world[name](id, ...given));
    } catch (error) {
      // The only cause here: a free disc that lies, or would lie, past a wall.
      expect([error.code, error.message]).toEqual([
        'invalid-argument',
        expect.stringMatching(/^[xy] /),
      ]);
      return;
    }
    const changes = expected(before, ...given);
    if (!changes) return void model.bodies.delete(id);
    const now = real.world.body(id);
    const whole = { ...before, ...changes };
    // A ball that rolls may have its roll rounded anew.
    for (const key of ['rollX', 'rollY'])
      if (whole[key]) whole[key] = expect.closeTo(whole[key], 12);
    expect(now).toMatchObject(asGiven(model, whole, isFree(now)));
    model.bodies.set(id, now);
  });

function advance(model, real, seconds, slices) {
  const [start, blocked] = [model.time, new Set()];
  model.time += seconds;
  const [heard, twinHeard] = [[], []];
  for (let slice = slices - 1; slice >= 0; slice--) {
    const time = Math.max(start, model.time - (seconds * slice) / slices);
    real.world.advanceTo(time, (collision) => heard.push(collision));
  }
  real.twin.advanceTo(model.time, (collision) => twinHeard.push(collision));
  expect(throughJson(heard)).toEqual(throughJson(twinHeard));
  model.collisions += heard.length;
  for (const [index, { time, a, b, normalX, normalY, ...rest }] of heard.entries()) {
    expect(time).toBeGreaterThanOrEqual(heard[index - 1]?.time ?? start);
    expect(time).toBeLessThanOrEqual(model.time);
    expect([isFree(model.bodies.get(a)), typeof b === 'string' || model.bodies.has(b)]).toEqual([
      true,
      true,
    ]);
    expect(Math.hypot(normalX, normalY)).toBeCloseTo(1, 9);
    if (rest.blocked) blocked.add(b);
  }
  for (const [id, before] of model.bodies) {
    const now = real.world.body(id);
    const isGhost = before.ignoreWalls && before.mask === 0 && !model.options.maxSpeed;
    if (isFree(before) ? isGhost : !blocked.has(id)) {
      const { x, y, vx, vy } = after(before, { ...model.options, ...before }, seconds);
      expect(now).toEqual(about({ x, y, vx, vy }, 7));
    }
    for (const key of ['kind', 'radius', 'mass', 'width', 'mask', 'friction', 'data']) {
      expect(now[key]).toEqual(before[key]);
    }
    model.bodies.set(id, now);
  }
}

function expectAgreement(model, { world, twin }) {
  const bodies = [...model.bodies].map(([id, body]) => ({ id, ...body }));
  const discs = bodies.filter(({ kind }) => kind === 'disc');
  expect(JSON.stringify(bodiesOf(world))).toBe(JSON.stringify(bodies));
  expect(JSON.stringify(world.snapshot())).toBe(JSON.stringify(twin.snapshot()));
  expect([world.time, world.collisions]).toEqual([model.time, model.collisions]);
  expect(world.ids()).toEqual(discs.map(({ id }) => id));
  expect(world.positions().join()).toBe(discs.flatMap(({ x, y }) => [x, y]).join());
  expect(world.atRest).toBe(bodies.every(({ id }) => world.resting(id)));
  const moving = bodies.filter(({ vx, vy, spin }) => vx || vy || spin);
  expect(moving.filter(({ id }) => world.resting(id))).toEqual([]);
}

function expectOverlapping(model, { world }, disc) {
  const found = world.overlapping(disc);
  expect(found).toEqual(found.toSorted((a, b) => a - b));
  const gaps = [...model.bodies].map(([id, body]) => [id, separation(disc, body).gap]);
  const wrong = gaps.filter(([id, gap]) => Math.abs(gap) > 1e-9 && gap < 0 !== found.includes(id));
  expect(wrong).toEqual([]);
}

function expectContacts(model, { world }) {
  const solids = bodiesOf(world).filter(({ sensor }) => !sensor);
  const meet = (p, q) => p.group & q.mask && q.group & p.mask;
  for (const disc of solids.filter(isFree)) {
    const open = disc.ignoreWalls ? ['left', 'right', 'top', 'bottom'] : [...model.open];
    const others = solids.filter((other) => meet(disc, other));
    const around = surroundings(disc, others, { ...model.options, open });
    const within = (most) => around.filter(({ gap }) => gap < most).map(({ id }) => id);
    const contacts = world.contacts(disc.id);
    expect(within(0.05)).toEqual(expect.arrayContaining(contacts));
    expect(contacts).toEqual(expect.arrayContaining(within(0)));
    for (const other of contacts.filter(Number.isInteger)) {
      expect(world.contacts(other)).toContain(disc.id);
    }
  }
}

const isDisc = ({ kind }) => kind === 'disc';
const stopped = (before, change) => (change.fixed && !before.fixed ? { vx: 0, vy: 0 } : {});

const anySession = inAnyWorld(({ options, body, change, discChange, radius }) => {
  const add = (anyBody) =>
    command('add', [anyBody], (model, real, given) => {
      const id = model.nextId++;
      expect(inBoth(real, (world) => addBody(world, given))).toEqual([id, id]);
      expect(real.world.body(id)).toMatchObject(asGiven(model, given, 'radius' in given));
      model.bodies.set(id, real.world.body(id));
    });
  const ghost = body.map((one) => ('radius' in one ? { ...one, mask: 0, ignoreWalls: true } : one));
  const wall = oneOf('left', 'right', 'top', 'bottom');
  const place = { x: number(-2, 26), y: number(-2, 26), radius: number(0, 9) };
  const passTime = command('advance', [number(0, 1.5), number(1, 4, 1)], advance);
  const commands = [
    ...[add(body), add(body), add(body), add(ghost), passTime, passTime, passTime],
    edit('remove', [], () => undefined),
    edit('set', [change], (_, given) => given),
    edit(
      'set',
      [discChange],
      (before, given) => ({
        ...(given.fixed && !before.fixed && { spin: expect.any(Number), rollX: 0, rollY: 0 }),
        ...stopped(before, given),
        ...given,
      }),
      isDisc,
    ),
    edit('resize', [radius], (_, size) => ({ radius: size }), isDisc),
    edit(
      'push',
      [number(-30, 30, 1), number(-30, 30, 1)],
      ({ vx, vy, mass }, x, y) => ({ vx: vx + x / mass, vy: vy + y / mass }),
      isFree,
    ),
    command('openWall', [wall], (model, real, name) => {
      inBoth(real, (world) => world.openWall(name));
      model.open.add(name);
    }),
    command('closeWall', [wall], (model, real, name) => {
      inBoth(real, (world) => world.closeWall(name));
      model.open.delete(name);
    }),
    command('has', [number(-1, 12, 1)], (model, { world }, id) => {
      expect(world.has(id)).toBe(model.bodies.has(id));
      if (!world.has(id)) expectError(() => world.set(id, {}), 'unknown-id', `${id}`);
    }),
    command('overlapping', [record(place)], expectOverlapping),
    command('contacts', [], expectContacts),
    command('clone', [], (_, real) => (real.world = real.world.clone())),
    command('restore', [], (_, real) => {
      real.world = restoreWorld(throughJson(real.world.snapshot()));
    }),
  ];
  return record({ options, calls: fc.commands(commands, { maxCommands: 50, size: 'max' }) });
});

law('a world agrees with its model, over any order of calls', 60, anySession, (session) => {
  const { options, calls } = session;
  const open = new Set(options.open);
  const model = { options, open, bodies: new Map(), nextId: 0, time: 0, collisions: 0 };
  const real = { world: createWorld(options), twin: createWorld(options) };
  fc.modelRun(() => ({ model, real }), calls);
});
