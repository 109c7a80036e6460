// A snapshot that no world could have given is refused, with the name of what is wrong.
import { describe, expect, test } from 'vitest';
import { expectError, fixture, worldOf } from './support/helpers.js';
import { PhysicsError, restoreWorld } from './support/library.js';

/** Has every kind of record. Discs 0 and 1 lean together, 2 sleeps, 3 flies, and 5 is a sensor. */
const SAVED = (() => {
  const discs = [{ x: 5, vx: 1 }, { x: 7 }, { x: 20 }, { x: 30, y: -900 }];
  const options = { width: 40, height: 10, gravity: { y: 10 }, restitution: 0, open: ['top'] };
  const world = worldOf(options, [
    ...discs.map((disc) => ({ y: 9, radius: 1, ...disc })),
    { x: 30, y: 9, radius: 1, fixed: true },
    { x: 20, y: 9, width: 1, height: 1, sensor: true },
    { x1: 1, y1: 1, x2: 3, y2: 2, vx: 1 },
  ]);
  world.advance(4);
  const report = { time: 4, a: 0, b: 1, impulse: 1, normalX: -1, normalY: 0 };
  const saved = world.snapshot();
  Object.assign(saved.bodies[0], { rattles: 1, rattledAt: 1, crowded: false });
  return { ...saved, pending: [{ ...report, blocked: false, leaving: false }] };
})();
const SNAPSHOTS = [SAVED, ...fixture('snapshots-v3.json').map(({ snapshot }) => snapshot)];

/** The snapshot once for each value in it, with that value replaced, and the keys that lead there. */
function damaged(value, replace) {
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key === 'data') return [];
    const put = (part) =>
      Array.isArray(value) ? value.with(key, part) : { ...value, [key]: part };
    const deeper = damaged(inner, replace).map(([keys, part]) => [[key, ...keys], put(part)]);
    return [...replace(inner).map((part) => [[key], put(part)]), ...deeper];
  });
}

/** The message with which a snapshot is refused, if it is. */
function refusal(snapshot) {
  try {
    restoreWorld(snapshot);
  } catch (error) {
    if (error instanceof PhysicsError) return error.message;
    throw error;
  }
}

const names = (message, keys) =>
  /^\d+$/.test(keys.at(-1))
    ? /^a \w+ /.test(message)
    : new RegExp(`\\b${keys.at(-1)} must|^a wall must`).test(message);
const isRecord = (value) => typeof value === 'object' && !Array.isArray(value);

test.each([
  ['text', () => ['oops']],
  ['null', () => [null]],
  ['a number past all limits', (value) => (typeof value === 'number' ? [-1e300] : [])],
])('%s in any place is refused, by its name', (_, replace) => {
  const cases = SNAPSHOTS.flatMap((snapshot) => damaged(snapshot, replace));
  expect(cases.length).toBeGreaterThan(200);
  const results = cases.map(([keys, snapshot]) => [keys, refusal(snapshot) ?? 'it opens']);
  expect(results.filter(([keys, message]) => !names(message, keys))).toEqual([]);
});

test('so is a stray key in any place', () => {
  const cases = damaged(SAVED, (value) => (isRecord(value) ? [{ ...value, oops: 1 }] : []));
  expect(cases.length).toBeGreaterThan(10);
  for (const [, snapshot] of cases) expect(refusal(snapshot)).toMatch(/^\w.* has no key "oops"/);
});

test('an old snapshot with text in any place fails with no error but our own', () => {
  const cases = damaged(fixture('snapshot-v2.json'), () => ['oops', null]);
  const results = cases.map(([keys, snapshot]) => [keys, refusal(snapshot)]);
  const lists = results.filter(([keys]) => /^(bodies|boxes|touching)$/.test(keys.at(-1)));
  expect(lists.filter(([keys, message]) => !names(message, keys))).toEqual([]);
  const touchedAt = results.findLast(([keys]) => keys.at(-1) === 'touchedAt');
  expect(touchedAt[1]).toMatch(/^touchedAt must be an array/);
});

const body = (id, change) => ({
  bodies: SAVED.bodies.with(id, { ...SAVED.bodies[id], ...change }),
});
const contact = (a, b) => ({ contacts: [...SAVED.contacts, { ...SAVED.contacts[0], a, b }] });
const visit = (change) => ({ visits: [{ ...SAVED.visits[0], ...change }] });
const report = (change) => ({ pending: [{ ...SAVED.pending[0], ...change }] });
const only = (change) => ({ contacts: [{ ...SAVED.contacts[0], ...change }] });

test.each([
  ...[{ vx: 1 }, { vy: 1 }, { spin: 1 }, { fixed: true }].map((change) => [
    /^asleep must be .* is true$/,
    body(2, change),
  ]),
  ['since must', body(3, { gravityScale: 0, vx: 1, deceleration: 1 })],
  ['kind must', body(3, { kind: 'ball' })],
  ['leaning must', body(4, { leaning: SAVED.bodies[0].leaning })],
  ['until must', body(0, { leaning: { ...SAVED.bodies[0].leaning, until: 3.9 } })],
  ['vx must', body(0, { vx: undefined })],
  ['vy must', body(0, { vy: undefined })],
  ['bouncedAt must', body(3, { bouncedAt: 4.1 })],
  ['id must', body(0, { id: -1 })],
  ['id must', body(1, { id: 0 })],
  ['id must', body(6, { id: 5 })],
  ['id must', body(6, { id: 7 })],
  ['a must be the id of a body', contact(7, 0)],
  ['b must be the id of a body', contact(0, 7)],
  ...[
    [0, 0],
    [0, 'bottom'],
    [0, 3],
    [0, 5],
    [2, 0],
    [3, 'left'],
    [3, 4],
    [4, 0],
  ].map(([a, b]) => [`b must be a new support of disc ${a}`, contact(a, b)]),
  ['reportedAt must', only({ reportedAt: 4.1 })],
  ['a must be the id of a body', visit({ a: 7 })],
  ['b must be the id of a body', visit({ b: 7 })],
  ...[
    [5, 5],
    [0, 1],
    [4, 5],
  ].map(([a, b]) => [`b must be a body that ${a} can visit`, visit({ a, b })]),
  ['time must', visit({ time: 4.1 })],
  ['a must', report({ a: 7 })],
  ['b must', report({ b: 7 })],
  ['time must', report({ time: 3.9 })],
  ['carry must', { carry: 1e-12 }],
])('what cannot be is refused: %s (%#)', (message, change) => {
  expectError(() => restoreWorld({ ...SAVED, ...change }), 'invalid-argument', message);
});

test.each([
  ['a contact with a peg', contact(2, 4)],
  ['a contact of a leaning disc and a sleeper', contact(0, 2)],
  ['a contact that has not been reported', only({ reportedAt: -1, keptUntil: -1 })],
  ['a report of the last body', report({ a: 3, b: 6 })],
  ['a peg that is wider than the world', body(4, { radius: 99 })],
  ['as wide a disc that ignores walls', body(3, { radius: 99, ignoreWalls: true })],
  ['a disc that has flown past the limit on coordinates', body(3, { y: -1e40 })],
  ['what rounding leaves of a late time', { time: 4, carry: -1e-15 }],
])('%s is no damage', (_, change) => {
  expect(refusal({ ...SAVED, ...change })).toBeUndefined();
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
