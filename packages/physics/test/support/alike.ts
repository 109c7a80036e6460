import fc from 'fast-check';
import { expect } from 'vitest';
import { bodiesOf, range } from './helpers.js';
import { createWorld } from './library.js';
import { playStory } from './play-story.js';

/** All that a game could see of a story. */
export function seen(story, ...how) {
  const { world, log } = playStory(createWorld, story, ...how);
  return { log, bodies: bodiesOf(world), resting: world.bodies().map((id) => world.resting(id)) };
}

function agree(a, b, tolerance) {
  if (typeof a === 'number') return Math.abs(a - b) <= tolerance;
  if (typeof a !== 'object' || !a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => agree(a[key], b[key], tolerance));
}

/** The story with each body moved and sped up by up to a size. */
function nudged(story, turn, size) {
  const nudge = (body, index) => {
    const error = size * Math.sin(turn * (index + 1));
    const moved = ['x', 'y', 'vx', 'vy'].filter((key) => key in body);
    return { ...body, ...Object.fromEntries(moved.map((key) => [key, body[key] + error])) };
  };
  return { ...story, bodies: story.bodies.map(nudge) };
}

/** For a change that alters the rounding. A story whose end hangs on rounding proves nothing. */
export function expectAlike(story, other, tolerance = 1e-6, nudge = 1e-14) {
  const plain = seen(story);
  if (agree(plain, other, tolerance)) return;
  fc.pre(
    range(40).every((turn) => agree(plain, seen(nudged(story, turn + 1, nudge)), tolerance / 10)),
  );
  expect(other).toEqual(plain);
}
