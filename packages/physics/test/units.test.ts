// A world behaves alike in any units. With powers of two, no rounding differs, so it does to the bit.
import { expect } from 'vitest';
import { anyJar } from './support/arbitraries.js';
import { anyHeap } from './support/heaps.js';
import { bodiesOf, throughJson } from './support/helpers.js';
import { law } from './support/law.js';
import { createWorld } from './support/library.js';
import { playStory } from './support/play-story.js';
import { anyStory } from './support/stories.js';
import { oneOf } from './support/values.js';

/** Each quantity's powers of length, time and mass. */
const DIMENSIONS = Object.entries({
  'x y x1 y1 x2 y2 radius width height resize': [1, 0, 0],
  'vx vy rollX rollY maxSpeed': [1, -1, 0],
  'gravity deceleration sliding': [1, -2, 0],
  'time seconds': [0, 1, 0],
  spin: [0, -1, 0],
  mass: [0, 0, 1],
  'impulse push': [1, -1, 1],
}).flatMap(([names, powers]) => names.split(' ').map((name) => [name, powers]));
const POWERS = new Map(DIMENSIONS);

/** A story or its result in other units. `quantity` is the name under which the value stands. */
function converted(value, units, quantity) {
  if (typeof value === 'number') {
    return (POWERS.get(quantity) ?? []).reduce((n, power, at) => n * units[at] ** power, value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (quantity === 'call') return value.map((n, at) => converted(n, units, at > 1 && value[0]));
  if (Array.isArray(value)) return value.map((item) => converted(item, units));
  const fields = Object.entries(value).map(([key, inner]) => [
    key,
    converted(inner, units, quantity === 'gravity' ? quantity : key),
  ]);
  return Object.fromEntries(fields);
}

/** A disc weighs its area unless it is told otherwise, which would tie mass to length. */
function weighed({ bodies, edits = [], ...story }) {
  const heavy = (body) => ('radius' in body ? { mass: 3 * body.radius ** 2, ...body } : body);
  const adding = ({ call: [name, body] }) => name === 'add' && { call: [name, heavy(body)] };
  const calls = edits.map((edit) => ({ ...edit, ...adding(edit) }));
  return { ...story, bodies: bodies.map(heavy), edits: calls };
}

/** @param powers of two: of the units of length, time and mass */
function expectAlike(given, powers) {
  const [story, units] = [weighed(given), powers.map((power) => 2 ** power)];
  const [plain, other] = [story, converted(story, units)].map((each) => {
    const { world, log } = playStory(createWorld, each);
    return throughJson({ log, bodies: bodiesOf(world), atRest: world.atRest });
  });
  expect(JSON.stringify(other, null, 1)).toBe(JSON.stringify(converted(plain, units), null, 1));
}

// The units lie so far apart that a tolerance in the wrong ones is either huge or nothing.
const anySize = oneOf([30, 0, -40], [-30, 0, 40], [30, 0, 40], [-30, 0, -40]);
// Time has a unit of its own only where a force acts on every disc.
const anyUnits = oneOf([30, -4, -40], [-30, -4, 40], [0, -24, 0], [-40, -24, -40], [20, -24, 40]);

law('in other lengths and masses, with every feature', 60, anyStory, anySize, expectAlike);

law(
  'in other times too, under gravity',
  10,
  anyJar({ restitution: oneOf(0.3, 0, 0.8), friction: oneOf(0.3, 0) }),
  anyUnits,
  (jar, units) => expectAlike({ ...jar, seconds: 12 * jar.second }, units),
);

law('for a few discs that lean', 50, anyHeap(1, 7, 2), anyUnits, expectAlike);

law('and for a crowd', 25, anyHeap(10, 22, 1.5), anyUnits, expectAlike);
