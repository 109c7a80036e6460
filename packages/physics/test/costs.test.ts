// A game pays for what it uses, and little for that. Each cost is the steps of one world over those of
// another that is nearly the same.
import { describe, expect, test } from 'vitest';
import { range } from './support/helpers.js';
import { playStory } from './support/play-story.js';
import { gas, peg, pile } from './support/scenes.js';
import { createWorld, stepsOf } from './support/steps.js';
import { WALLS } from './support/values.js';

function paceOf({ seconds, ...story }) {
  const { world } = playStory(createWorld, { ...story, seconds: 0 });
  return stepsOf(() => world.advance(seconds));
}

const ratio = (story, peer) => paceOf(story) / paceOf(peer);
const plus = (story, bodies) => ({ ...story, bodies: [...story.bodies, ...bodies] });
const gasOf = (fields) => gas(10, {}, (disc) => ({ ...disc, ...fields }));

const PLAIN = gas(10);
const SENSED = plus(PLAIN, [{ x: -99, y: -99, width: 1, height: 1, sensor: true }]);

describe('a gas', () => {
  test.each([
    ['a sensor far away', SENSED, 3],
    ['gravity', gas(10, { gravity: { x: 1e-3, y: 1e-3 } }), 3],
    ['cloth', gas(10, { deceleration: 1e-3 }), 3],
    ['a limit on speed', gas(10, { maxSpeed: 1e3 }), 3],
    ['friction', gas(10, { friction: 1e-6 }), 4],
    ['groups', gasOf({ group: 3 }), 4],
  ])('that uses nothing is spared half the work of %s, which is bounded', (_, story, most) => {
    expect(ratio(story, PLAIN)).toBeGreaterThan(2);
    expect(ratio(story, PLAIN)).toBeLessThan(most);
  });

  test('pays nothing for options that are given their defaults', () => {
    const options = { gravity: {}, deceleration: 0, friction: 0 };
    const story = gas(10, options, (disc) => ({ ...disc, group: 1, mask: 2 ** 32 - 1, spin: 0 }));
    expect(ratio(story, PLAIN)).toBe(1);
  });

  test.each([
    ['inelastic', gas(10, { restitution: 0.999 })],
    ['smaller in part', gas(10, {}, (disc, n) => ({ ...disc, radius: n % 2 ? 1 : 0.3 }))],
    ['one disc larger', gas(10, {}, (disc, n) => ({ ...disc, radius: n === 55 ? 2.5 : 1 }))],
    ['ten times as thin and as fast', thinned(PLAIN, 10)],
  ])('costs hardly more when it is %s', (_, story) => {
    expect(ratio(story, PLAIN)).toBeLessThan(1.1);
  });

  test('costs little more beside a giant', () => {
    expect(ratio(plus(PLAIN, [peg({ x: -30, y: 25 }, 29)]), PLAIN)).toBeLessThan(1.25);
  });

  test.each([{ mask: 0 }, { group: 0 }, { group: 2, mask: 4 }])(
    'costs hardly more among as many pegs with %j, which it passes through',
    (filter) => {
      const pegs = PLAIN.bodies.map((disc) => ({ ...peg(disc), ...filter }));
      expect(ratio(plus(PLAIN, pegs), SENSED)).toBeLessThan(1.1);
    },
  );

  test.each([35, 70, 100])(
    'costs little more in a world of 50 that is said to be %i wide',
    (size) => {
      const sized = (width) => ({ ...PLAIN, options: { width, height: width, open: WALLS } });
      expect(ratio(sized(size), sized(50))).toBeLessThan(1.25);
    },
  );

  test('costs no more for each disc when there are a thousand', () => {
    expect(ratio({ ...gas(32), seconds: 1 }, { ...PLAIN, seconds: 1 })).toBeLessThan(10.24);
  });
});

test.each([{ mask: 0 }, { group: 0 }])('discs with %j cost nothing while they fly', (filter) => {
  const { bodies } = gasOf(filter);
  const options = { width: 50, height: 50, open: WALLS };
  const flight = (seconds) =>
    paceOf({ options, bodies: [...bodies, peg({ x: 0, y: 0 })], seconds });
  expect(flight(100)).toBe(flight(0.01));
});

function thinned({ options, bodies, seconds }, factor) {
  const [width, height] = [options.width * factor, options.height * factor];
  const spread = ({ x, y, vx, vy, radius }) => ({
    ...{ x: x * factor, y: y * factor, vx: vx * factor, vy: vy * factor, radius },
  });
  return { options: { width, height }, bodies: bodies.map(spread), seconds };
}

describe('a disc that leans', () => {
  const sliders = (options, vx = 1) => ({
    options: { width: 2000, height: 9, gravity: { y: 10 }, restitution: 0, ...options },
    bodies: range(100).map((n) => ({ x: 2 + 4 * n, y: 8, vx, radius: 1 })),
    seconds: 1,
  });

  test.each([
    ['with friction', sliders({ friction: 0.01 })],
    ['a hundred times as fast', sliders({}, 100)],
  ])('costs little more %s', (_, story) => {
    expect(ratio(story, sliders())).toBeLessThan(1.25);
  });

  test.each([
    ['a box', { x: 1000, y: 10, width: 4000, height: 2 }],
    ['a line', { x1: -1000, y1: 9, x2: 3000, y2: 9 }],
  ])('costs less than twice as much on %s', (_, floor) => {
    expect(ratio(plus(sliders({ open: ['bottom'] }, 9), [floor]), sliders())).toBeLessThan(2);
  });

  test('costs less than half as much again in a pile', () => {
    expect(ratio(pile(10), sliders())).toBeLessThan(1.5);
  });
});
