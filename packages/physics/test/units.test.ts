// A world behaves alike in any units. With powers of two, no rounding differs, so it does to the bit.
import { expect } from 'vitest';
import { anyJar } from './support/arbitraries.js';
import { anyHeap } from './support/heaps.js';
import { bodiesOf, throughJson } from './support/helpers.js';
import { law } from './support/law.js';
import { createWorld } from './support/library.js';
import { playStory } from './support/play-story.js';
import { anyStory } from './support/stories.js';
import { converted, weighed } from './support/units.js';
import { oneOf } from './support/values.js';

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
