// How many bounces a budget allows depends on the room between them alone.
import { expect } from 'vitest';
import { expectError, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { number, oneOf, record } from './support/values.js';

/** How often two equal discs between two walls bounce before they are said to be jammed. */
function bouncesWith(room, { radius = 1, speed = 1, start = 0, others = [], first = 0 } = {}) {
  const [gap, size] = [room * radius, 9 * radius];
  const world = worldOf({ width: 4 * radius + 3 * gap, height: size, eventBudget: 0.5 }, others);
  world.advanceTo((start * gap) / speed);
  const discs = [
    { x: radius + gap, vx: speed },
    { x: 3 * radius + 2 * gap, vx: -0.7 * speed },
  ];
  for (const disc of first ? discs.toReversed() : discs)
    world.add({ ...disc, y: size / 2, radius });
  expectError(() => world.advance((1e4 * gap) / speed), 'jammed', 'disc');
  return world.collisions;
}

const anyRoom = oneOf(1e-4, 0.5);

law(
  'it does not depend on their size or speed, on the clock, or on what else is in the world',
  30,
  anyRoom,
  record({
    ...{ radius: oneOf(1, 1e-4, 1e4), speed: oneOf(1, 1e-4, 1e4), start: oneOf(0, 1e3) },
    others: oneOf([], [{ x: -9e9, y: 0, width: 1, height: 1 }]),
    first: number(0, 1, 1),
  }),
  (room, setting) => {
    expect(bouncesWith(room, setting)).toBe(bouncesWith(room));
  },
);

law('more room allows far more bounces', 3, oneOf(1, 3, 0.3), (factor) => {
  const [jammed, squeezed, free] = [1e-10, 1e-4, 0.5].map((room) => bouncesWith(factor * room));
  expect(squeezed).toBeGreaterThan(10 * jammed);
  expect(free).toBeGreaterThan(10 * squeezed);
});
