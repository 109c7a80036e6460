import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorld, restoreWorld } from '../src/index.js';
import { expectError, filled, lattice } from './helpers.js';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));
const saved = () => fixture('snapshot-v1.json');

test('a snapshot of version 1 opens whole, and goes on as it did when it was saved', () => {
  const world = restoreWorld(saved());
  expect(world.snapshot()).toStrictEqual(saved());
  world.advance(2);
  expect([...world.positions()]).toEqual(fixture('snapshot-v1-later.json'));
});

test('so does one of version 2', () => {
  const world = restoreWorld(fixture('snapshot-v2.json'));
  expect(world.snapshot()).toStrictEqual(fixture('snapshot-v2.json'));
  world.advance(0.5);
  expect([...world.positions()]).toEqual(fixture('snapshot-v2-later.json'));
});

test('version 1 may hold fields of its owner, even by the names that version 2 uses', () => {
  expect(restoreWorld({ ...saved(), gravity: 'on', level: 3 }).snapshot()).toEqual(saved());
});

test('the count of collisions is kept', () => {
  const world = restoreWorld(saved());
  world.advance(9);
  expect(world.collisions).toBeGreaterThan(0);
  expect(restoreWorld(world.snapshot()).collisions).toBe(world.collisions);
});

test('a snapshot holds nothing that JSON would lose, and lists touches in order', () => {
  const world = createWorld({ width: 9, height: 9 });
  for (const x of [7, 2]) world.add({ x, y: 4, vx: -0, radius: 1, restitution: -0 });
  world.add({ x: 3, y: 4, vx: 1, radius: 1, sensor: true });
  world.advance(2.5);
  expect(world.snapshot().bodies.map(({ touching }) => touching)).toEqual([[], [], [0, 1]]);
  expect(JSON.parse(JSON.stringify(world.snapshot()))).toStrictEqual(world.snapshot());
});

const withBody = (change) => ({ bodies: [saved().bodies[0], { ...saved().bodies[1], ...change }] });

test.each([
  ['version must be at most 2 in this release, but is 3', { version: 3 }, 'unsupported-version'],
  ['version must be a whole number', { version: undefined }],
  ['a key of a snapshot must be one of', { version: 2, gravty: {} }],
  ['asleep must be false', { version: 2, ...withBody({ asleep: true }) }],
  ['asleep must be false', { version: 2, ...withBody({ asleep: true, vx: 0, vy: 0 }) }],
  ['coasting must be false', { version: 2, ...withBody({ coasting: true }) }],
  ['collisions must be', { collisions: -1 }],
  ['time must be at least 0', { time: -1 }],
  ['carry must be', { carry: null }],
  ['nextId must be', { nextId: 1.5 }],
  ['id must be a number from 1 to 0', { nextId: 1 }],
  ['bodies must be an array', { bodies: {} }],
  ['a body must be an object', { bodies: [null] }],
  ['id must be a number from 1', withBody({ id: 0 })],
  ['since must be', withBody({ since: 99 })],
  ['bouncedAt must be', withBody({ bouncedAt: 99 })],
  ['radius must be', withBody({ radius: 0 })],
  ['touching must be an array', withBody({ touching: 0 })],
  ['touching must be an earlier id, but is 1', withBody({ touching: [1] })],
])('a damaged snapshot is refused: %s', (message, change, code = 'invalid-argument') => {
  expectError(() => restoreWorld({ ...saved(), ...change }), code, message);
});

test('so is none at all, or its text unparsed', () => {
  expectError(() => restoreWorld(JSON.stringify(saved())), 'invalid-argument', 'but is a text of');
  expectError(() => restoreWorld(null), 'invalid-argument', 'a snapshot must be an object');
});

test('a pile that is saved at each frame settles as one that never is', () => {
  const options = { width: 7.5, height: 20, gravity: { y: 30 }, restitution: 0, friction: 0.1 };
  const world = filled(createWorld(options), lattice(3, 8, 2.5, 1));
  let copy = restoreWorld(world.snapshot());
  let coasted = false;
  for (let frame = 0; frame < 180; frame++) {
    for (const each of [world, copy]) each.advance(1 / 60);
    const snapshot = copy.snapshot();
    coasted ||= snapshot.bodies.some(({ coasting }) => coasting);
    copy = restoreWorld(snapshot);
  }
  expect(coasted).toBe(true);
  expect(copy.snapshot()).toStrictEqual(world.snapshot());
});
