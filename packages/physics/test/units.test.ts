// A world behaves alike in any units. With powers of two, no rounding differs, so it does to the bit.
import { expect } from 'vitest';
import { anyJar } from './support/arbitraries.js';
import { bodiesOf, lattice, throughJson } from './support/helpers.js';
import { law } from './support/law.js';
import { createWorld } from './support/library.js';
import { playStory } from './support/play-story.js';
import { anyStory } from './support/stories.js';
import { number, oneOf, record } from './support/values.js';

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

function expectAlike(story, units) {
  const [plain, other] = [story, converted(story, units)].map((each) => {
    const { world, log } = playStory(createWorld, each);
    return throughJson({ log, bodies: bodiesOf(world), atRest: world.atRest });
  });
  expect(JSON.stringify(other, null, 1)).toBe(JSON.stringify(converted(plain, units), null, 1));
}

// A disc weighs its area, so the unit of mass follows that of length.
const anyLength = oneOf(256, 1 / 256);

law('in other lengths and masses, with every feature', 60, anyStory, anyLength, (story, length) => {
  expectAlike(story, [length, 1, length ** 2]);
});

const MATERIALS = { restitution: oneOf(0.3, 0, 0.8), friction: oneOf(0.3, 0) };

law(
  'in other times too, under gravity',
  15,
  anyJar(MATERIALS),
  anyLength,
  oneOf(16, 1 / 16),
  (jar, length, time) => {
    expectAlike({ ...jar, seconds: 12 * jar.second }, [length, time, length ** 2]);
  },
);

law(
  'and in a crowd that is lifted, hit and crushed',
  4,
  record(MATERIALS),
  number(1, 3),
  (materials, speed) => {
    const options = { width: 15, height: 24, gravity: { y: 10 }, ...materials };
    const press = { x: 7.5, y: 25, width: 15, height: 2 };
    const edits = [
      { time: 4, call: ['add', { x: 7, y: 3, vy: 30, radius: 2 }] },
      { time: 5, call: ['set', 0, { vy: -3 * speed }] },
    ];
    const story = { options, bodies: [press, ...lattice(6, 7, 2.5, 1)], seconds: 8, edits };
    expectAlike(story, [256, 16, 256 ** 2]);
  },
);
