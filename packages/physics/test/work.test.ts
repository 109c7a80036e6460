// The work of a world grows no faster than its job. It is counted in steps, and is only ever compared
// with that of another world, so no law here says how the library saves it.
import { describe, expect, test } from 'vitest';
import { anyHeap } from './support/heaps.js';
import { range, settle } from './support/helpers.js';
import { law } from './support/law.js';
import { MIRRORS, reflected } from './support/mirrors.js';
import { playStory } from './support/play-story.js';
import { fenced, gas, pile, SCENES } from './support/scenes.js';
import { createWorld, stepsOf } from './support/steps.js';
import { anyStory } from './support/stories.js';
import { converted, weighed } from './support/units.js';
import { number, oneOf, WALLS } from './support/values.js';

const workOf = (story) => stepsOf(() => playStory(createWorld, story));
const played = (story) => playStory(createWorld, story).world;

const shifted = ({ bodies, ...story }, distance) => {
  const isPlace = (key) => /^[xy]\d?$/.test(key);
  const shift = ([key, value]) => [key, isPlace(key) ? value + distance : value];
  return {
    ...story,
    bodies: bodies.map((body) => Object.fromEntries(Object.entries(body).map(shift))),
  };
};

describe.each(SCENES)('%s', (_, scene) => {
  test('takes no more steps for each body when there are nine times as many', () => {
    expect(workOf(scene(24)) / workOf(scene(8))).toBeLessThan(9 * 1.2);
  });

  test('takes no more steps when the clock is late', () => {
    const { bodies, seconds, ...story } = scene(8);
    const from = (time) => {
      const edits = bodies.map((body) => ({ time, call: ['add', body] }));
      return workOf({ ...story, bodies: [], edits, seconds: time + seconds });
    };
    expect(from(576) / from(0)).toBeLessThan(1.1);
  });

  test('takes as many steps whichever axis is x', () => {
    const story = scene(8);
    const other = workOf(reflected(story, MIRRORS.diagonal));
    expect(Math.abs(other / workOf(story) - 1)).toBeLessThan(0.002);
  });

  test('takes as many steps upside down, or far from the origin', () => {
    // No body lies on an axis, which is in the cells of one side only.
    const story = shifted(fenced(scene(8)), 0.1);
    const work = workOf(story);
    expect(Math.abs(workOf(reflected(story, MIRRORS.level)) / work - 1)).toBeLessThan(0.02);
    expect(workOf(shifted(story, 4096)) / work).toBeLessThan(1.25);
  });

  test('is edited in as few steps among many bodies as among few', () => {
    const editing = (side) => {
      const story = { ...scene(side), seconds: 0.01 };
      const world = played(story);
      return stepsOf(() => {
        for (const n of range(20)) {
          world.remove(n + 2);
          world.add(story.bodies[n + 2]);
          world.advance(0);
        }
      });
    };
    expect(editing(24) / editing(8)).toBeLessThan(1.5);
  });
});

const anyUnits = oneOf([30, 0, -40], [-30, 0, 40]).map((powers) => powers.map((n) => 2 ** n));
/** A gas in a box that says nothing of where its discs are. */
const looseGas = (size) => gas(12, { width: size, height: size, open: WALLS });

for (const [name, runs, stories] of [
  ['a world with any features', 8, anyStory],
  ['discs that lean', 5, anyHeap(4, 22, 1)],
  ['many bodies', 8, oneOf(...SCENES.map(([, scene]) => scene(6)))],
  ['a gas in the wrong box', 4, oneOf(1e4, 5).map(looseGas)],
]) {
  law(
    `${name}: other units take exactly as many steps`,
    runs,
    stories,
    anyUnits,
    (story, units) => {
      const plain = weighed(story);
      // What is set up on first use belongs to neither count.
      played(plain);
      expect(workOf(converted(plain, units))).toBe(workOf(plain));
    },
  );
}

test.each([1e4, 5])(
  'a gas soon costs little more in a world that is said to be %i wide',
  (size) => {
    const pace = (options) => {
      const world = played({ ...fenced(gas(16)), options, seconds: 3 });
      return stepsOf(() => world.advance(1));
    };
    const box = (size) => ({ width: size, height: size, open: WALLS });
    expect(pace(box(size)) / pace(box(80))).toBeLessThan(2);
  },
);

test.each([1e-6, 1, 1e6])('a gas costs no more as it goes on, at %d times the speed', (speed) => {
  const fast = (disc) => ({ ...disc, vx: disc.vx * speed, vy: disc.vy * speed });
  const world = played({ ...gas(12, {}, fast), seconds: 4 / speed });
  const plain = played({ ...gas(12), seconds: 1 });
  const ratio = stepsOf(() => world.advance(2 / speed)) / stepsOf(() => plain.advance(2));
  expect(ratio).toBeLessThan(1.2);
});

test('a sleeping pile costs nothing, however large it is and however long it sleeps', () => {
  const sleeping = (side, seconds) => {
    const world = played(pile(side));
    settle(world);
    world.advance(1);
    return stepsOf(() => world.advance(seconds));
  };
  expect(sleeping(10, 3600)).toBe(sleeping(2, 1));
});

law(
  'a snapshot keeps nothing of the sensors that a disc passed before its last bounce',
  10,
  number(1, 9, 1),
  number(5, 40),
  (count, vx) => {
    const sizeWithGatesAt = (y) => {
      const gates = range(count).map((n) => ({ x: 9 + 9 * n, y, radius: 2, sensor: true }));
      const bodies = [
        { x: 2, y: 5, vx, radius: 1 },
        ...gates.map((gate) => ({ ...gate, fixed: true })),
      ];
      const story = { options: { width: 100, height: 30 }, bodies, seconds: 99 / vx };
      const { world, log } = playStory(createWorld, story);
      return [
        log.length,
        JSON.stringify(world.snapshot(), (_, n) => (typeof n === 'number' ? 0 : n)).length,
      ];
    };
    const [events, size] = sizeWithGatesAt(25);
    expect(sizeWithGatesAt(5)).toEqual([events + count, size]);
  },
);
