import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createWorld, restoreWorld } from './support/library.js';
import { about, bodiesOf, collisionsTo, discsOf, fixture } from './support/helpers.js';
import { lattice, range, throughJson, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { playStory } from './support/play-story.js';
import { anyStory } from './support/stories.js';
import { WALLS } from './support/values.js';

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
  const saved = { ...fixture(name), collisions: 12 };
  const world = restoreWorld(saved);
  const { bodies, boxes = [], ...options } = saved;
  expect(world.snapshot()).toMatchObject({ ...options, version: 3 });
  for (const { id, restitution, friction = saved.friction ?? 0, ...body } of [
    ...bodies,
    ...boxes,
  ]) {
    expect(world.body(id)).toMatchObject({ restitution, friction });
    for (const key of ['group', 'mask', 'sensor', 'mass', 'fixed', 'ignoreWalls']) {
      expect(world.body(id)[key]).toBe(body[key]);
    }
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

describe('an old sleeper is held by', () => {
  const saved = { ...fixture('snapshot-v2.json'), maxSpeed: undefined, boxes: [] };
  const sleeper = { ...saved.bodies[0], y: 5 };
  const under = { ...sleeper, id: 1, since: saved.time, y: 7.01, asleep: false };

  test.each([
    ['a peg, and never reports it', { fixed: true }, true],
    ['no disc that flies', {}, false],
    ['no body that is driven away', { fixed: true, vx: 3 }, false],
  ])('%s', (_, body, held) => {
    const world = restoreWorld({ ...saved, bodies: [sleeper, { ...under, ...body }] });
    expect(world.contacts(0)).toEqual(held ? [1] : []);
    world.push(0, 0, 0);
    expect(collisionsTo(world, saved.time + 0.02)).toEqual([]);
  });

  test('nothing, if its support was still to be checked', () => {
    const world = restoreWorld({ ...saved, bodies: [{ ...sleeper, checkAt: saved.time }] });
    world.advance(1);
    expect(world.disc(0)).toEqual(about({ y: 10, vy: 10 }));
  });
});

test('an old disc that coasted has gone straight, and falls from there', () => {
  const saved = { ...fixture('snapshot-v2.json'), boxes: [] };
  const disc = { ...saved.bodies[2], since: 2, x: 13, y: 5, vx: 2, vy: -4, coasting: true };
  const world = restoreWorld({ ...saved, bodies: [disc] });
  world.advance(1);
  expect(world.disc(disc.id)).toEqual(about({ x: 16, y: 4, vy: 6 }));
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

test('so does a block, and every other field of a report', () => {
  const world = worldOf({ width: 9, height: 9 }, [
    { x: 1, y: 4, radius: 1 },
    { x: 3, y: 4, width: 2, height: 2 },
  ]);
  const report = { time: 0, a: 0, b: 1, impulse: 2, normalX: -1, normalY: 0 };
  const pending = [{ ...report, blocked: true }, { ...report, b: 'left', normalX: 1 }, report];
  expect(collisionsTo(restoreWorld({ ...world.snapshot(), pending }), 0)).toStrictEqual(pending);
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

  test('is saved again as it was at each stage of a pile, and of a jam', () => {
    const options = { width: 9, height: 12, gravity: { x: -1, y: 10 }, restitution: 0.2 };
    const zone = { x: 4, y: 11, width: 6, height: 1, sensor: true };
    for (const world of [
      worldOf({ ...options, friction: 0.3, rollingResistance: 0 }, [...lattice(4, 4, 2.2), zone]),
      worldOf({ ...options, width: 2, restitution: 1 }, [{ x: 1, y: 9, vx: 1, radius: 1 }]),
    ]) {
      for (let frame = 0; frame < 12; frame++) {
        world.advance(0.01 * frame ** 2);
        const snapshot = world.snapshot();
        expect(isDeepStrictEqual(restoreWorld(throughJson(snapshot)).snapshot(), snapshot)).toBe(
          true,
        );
      }
    }
  });
});

law(
  'a snapshot does not tell in which order discs came into their sensors',
  15,
  fc.shuffledSubarray(range(6), { minLength: 6 }),
  (order) => {
    const [one, other] = [range(6), order].map((ids) => {
      const body = (id) => ({ x: 9 * id, y: 0, radius: 1, sensor: true });
      const world = worldOf({ width: 99, height: 9, open: WALLS }, range(6).map(body));
      for (const id of ids) {
        world.set(id, { x: -9 });
        world.advance(0);
      }
      return world.snapshot();
    });
    expect(other).toEqual(one);
  },
);
