import { describe, expect, test } from 'vitest';
import { createWorld, PhysicsError, restoreWorld } from './support/library.js';
import { about, bodiesOf, collisionsTo, discsOf, expectError, fixture } from './support/helpers.js';
import { throughJson, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { playStory } from './support/play-story.js';
import { anyStory } from './support/stories.js';

test('version 1 goes on as it did when it was saved', () => {
  const world = restoreWorld(fixture('snapshot-v1.json'));
  world.advance(2);
  expect([...world.positions()]).toEqual(fixture('snapshot-v1-later.json'));
});

test('version 1 may hold fields of its owner, even by the names that later ones use', () => {
  const saved = fixture('snapshot-v1.json');
  const bodies = saved.bodies.map((body) => ({ ...body, friction: 'no', spin: 2, colour: 'red' }));
  const owned = restoreWorld({ ...saved, bodies, gravity: 'on', level: 3 });
  expect(owned.snapshot()).toEqual(restoreWorld(saved).snapshot());
});

test.each(['snapshot-v1.json', 'snapshot-v2.json'])('%s keeps every option', (name) => {
  const saved = fixture(name);
  const world = restoreWorld(saved);
  const { bodies, boxes = [], ...options } = saved;
  expect(world.snapshot()).toMatchObject({ ...options, version: 3 });
  for (const { id, restitution, friction = saved.friction ?? 0, ...body } of [
    ...bodies,
    ...boxes,
  ]) {
    const { group, mask, sensor } = body;
    expect(world.body(id)).toMatchObject({ restitution, friction, group, mask, sensor });
  }
  // What was in a sensor is not reported again.
  expect(collisionsTo(world, saved.time + 0.01).filter(({ impulse }) => !impulse)).toEqual([]);
});

// Each holds what version 1.1.0 read from the world that it saved.
describe.each(fixture('snapshots-1.1.0.json'))('an old world that $shows', (old) => {
  test('opens with its exact bodies, and its discs do not spin', () => {
    const world = restoreWorld(old.snapshot);
    expect(throughJson(bodiesOf(world))).toMatchObject(old.bodies);
    expect([world.time, world.collisions]).toEqual([old.time, old.collisions]);
    const pending = old.snapshot.pending ?? [];
    expect(collisionsTo(world, old.time).slice(0, pending.length)).toEqual(pending);
    world.advance(1e-4);
    expect(discsOf(world)).toEqual(
      old.bodies.filter(({ radius }) => radius).map(({ x, y }) => about({ x, y }, 2)),
    );
    world.advance(2);
    expect(discsOf(world).filter(({ spin }) => spin !== 0)).toEqual([]);
  });
});

test('an old sleeper sleeps on, and falls when its floor goes', () => {
  const world = restoreWorld(fixture('snapshot-v2.json'));
  expect([world.resting(0), world.contacts(0)]).toEqual([true, ['bottom']]);
  world.openWall('bottom');
  world.advance(1);
  expect(world.disc(0).y).toBeCloseTo(16, 1);
});

const oldWorld = (shows) =>
  restoreWorld(fixture('snapshots-1.1.0.json').find((old) => old.shows === shows).snapshot);

test('so does an old tower, when its shelf goes', () => {
  const world = oldWorld('has a tower on a shelf');
  expect([collisionsTo(world, 20), world.atRest]).toEqual([[], true]);
  world.remove(2);
  world.advance(1);
  expect(discsOf(world)).toEqual([14, 12, 19].map((y) => about({ y }, 0)));
  expect(world.resting(3)).toBe(true);
});

test('an old disc that has left a sensor is seen when it comes back', () => {
  const world = oldWorld('has left a sensor');
  expect(world.contacts(1)).toEqual([]);
  expect(collisionsTo(world, 5)).toMatchObject([{ b: 'right' }, { time: 4, b: 1, impulse: 0 }]);
});

test.each([
  ['leaving', { sensor: true, reportsLeaving: true }],
  ['blocked', { vx: -9 }],
])('a report of %s that is still to come survives a snapshot', (key, more) => {
  const lane = (y) => [
    { x: 10, y, vx: 1, radius: 1 },
    { x: 13, y, width: 2, height: 2, ...more },
  ];
  const world = worldOf({ width: 30, height: 20, maxSpeed: 5 }, [...lane(5), ...lane(15)]);
  const copies = [];
  const reports = [];
  world.advance(6, (collision) => {
    reports.push(collision);
    copies.push(restoreWorld(throughJson(world.snapshot())));
  });
  expect(reports.filter((report) => report[key])).toHaveLength(2);
  copies.forEach((copy, index) => expect(collisionsTo(copy, 6)).toEqual(reports.slice(index + 1)));
});

test('so does one that a change has caused', () => {
  const zone = { x: 5, y: 5, width: 2, height: 2, sensor: true, reportsLeaving: true };
  const world = worldOf({ width: 30, height: 9 }, [{ x: 5, y: 5, radius: 1 }, zone]);
  world.advance(1);
  world.set(0, { x: 20 });
  for (const copy of [world.clone(), restoreWorld(world.snapshot()), world]) {
    expect(collisionsTo(copy, 2)).toMatchObject([{ time: 1, a: 0, b: 1, leaving: true }]);
  }
});

describe('version 3', () => {
  const snapshots = fixture('snapshots-v3.json');

  test.each(snapshots)('opens with its exact bodies: $shows', ({ snapshot, bodies }) => {
    expect(throughJson(bodiesOf(restoreWorld(snapshot)))).toEqual(bodies);
    expect(restoreWorld(snapshot).snapshot()).toEqual(snapshot);
  });

  law('holds nothing that JSON would lose, and is saved again as it was', 15, anyStory, (story) => {
    const snapshot = playStory(createWorld, story).world.snapshot();
    expect(throughJson(snapshot)).toStrictEqual(snapshot);
    expect(restoreWorld(snapshot).snapshot()).toStrictEqual(snapshot);
  });

  /** The snapshot once for each value in it, with that value replaced. */
  function damaged(value, replace, path = '') {
    if (typeof value !== 'object' || path.endsWith('.data')) return [];
    return Object.entries(value).flatMap(([key, inner]) => {
      const put = (part) => Object.assign(structuredClone(value), { [key]: part });
      const deeper = damaged(inner, replace, `${path}.${key}`).map(([at, part]) => [at, put(part)]);
      const own = key === 'data' ? undefined : replace(inner);
      return own === undefined ? deeper : [[`${path}.${key}`, put(own)], ...deeper];
    });
  }

  test.each([
    ['asleep', { asleep: true, vx: 1 }],
    ['asleep', { asleep: true, vy: 1 }],
    ['asleep', { asleep: true, spin: 1 }],
    ['asleep', { asleep: true, fixed: true }],
    ['since', { vx: 1, deceleration: 1 }],
    ['kind', { kind: 'ball' }],
  ])('is refused if a disc cannot be as it says: %s, %j', (key, change) => {
    const world = worldOf({ width: 9, height: 9 }, [{ x: 4, y: 4, radius: 1 }]);
    world.advance(2);
    const saved = world.snapshot();
    const bodies = [{ ...saved.bodies[0], ...change }];
    expectError(() => restoreWorld({ ...saved, bodies }), 'invalid-argument', key);
  });

  test('is refused if it names a body that is not there, or pairs a body with itself', () => {
    const cases = snapshots.flatMap(({ snapshot }) => [
      ...damaged(snapshot, (pair) => (pair.a >= 0 ? { ...pair, a: snapshot.nextId } : undefined)),
      ...damaged(snapshot, (pair) => (pair.a >= 0 ? { ...pair, b: snapshot.nextId } : undefined)),
      ...damaged(snapshot, (pair) =>
        pair.a >= 0 && !pair.impulse ? { ...pair, b: pair.a } : undefined,
      ),
    ]);
    expect(cases.length).toBeGreaterThan(5);
    expect(cases.filter(([, snapshot]) => opens(snapshot)).map(([path]) => path)).toEqual([]);
  });

  function opens(snapshot) {
    try {
      return Boolean(restoreWorld(snapshot));
    } catch (error) {
      expect(error).toBeInstanceOf(PhysicsError);
      return false;
    }
  }

  const isRecord = (value) => typeof value === 'object' && !Array.isArray(value);
  const old = [fixture('snapshot-v2.json')];
  test.each([
    ['text', () => 'oops'],
    ['null', () => null],
    ['a number past all limits', (value) => (typeof value === 'number' ? -1e300 : undefined)],
    [
      'an object with a stray key',
      (value) => (isRecord(value) ? { ...value, oops: 1 } : undefined),
    ],
  ])('is refused with %s in any place', (_, replace) => {
    const cases = snapshots.flatMap(({ snapshot }) => damaged(snapshot, replace));
    expect(cases.length).toBeGreaterThan(5);
    expect(cases.filter(([, snapshot]) => opens(snapshot)).map(([path]) => path)).toEqual([]);
    for (const [, snapshot] of old.flatMap((one) => damaged(one, replace))) opens(snapshot);
  });
});

describe.each([1, 3])('a damaged snapshot of version %i is refused', (version) => {
  const first = fixture('snapshot-v1.json');
  const saved = version === 1 ? first : restoreWorld(first).snapshot();
  const withBody = (change) => ({
    bodies: saved.bodies.with(1, { ...saved.bodies[1], ...change }),
  });

  test.each([
    ['version must be at most 3 in this release, but is 4', { version: 4 }, 'unsupported-version'],
    ['version', { version: undefined }],
    ['collisions', { collisions: -1 }],
    ['time', { time: -1 }],
    ['carry', { carry: 25 }],
    ['carry', { carry: -1e-9 }],
    ['nextId', { nextId: 1.5 }],
    ['id', { nextId: 1 }],
    ['bodies must be an array', { bodies: {} }],
    ['must be an object', { bodies: [null] }],
    ['id', withBody({ id: 0 })],
    ['since', withBody({ since: 99 })],
    ['radius', withBody({ radius: 0 })],
    ['radius', withBody({ radius: 10.5 })],
  ])('%s', (message, change, code = 'invalid-argument') => {
    expectError(() => restoreWorld({ ...saved, ...change }), code, message);
  });
});

test('so is none at all, or its text unparsed', () => {
  const text = JSON.stringify(worldOf({ width: 9, height: 9 }).snapshot());
  expectError(() => restoreWorld(text), 'invalid-argument', 'but is a text of');
  expectError(() => restoreWorld(null), 'invalid-argument', 'a snapshot must be an object');
});
