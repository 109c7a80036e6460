// No direction and no moment is special, and a world is nothing but what its snapshot holds.
import fc from 'fast-check';
import { expect } from 'vitest';
import { anyHeap } from './support/heaps.js';
import { bodiesOf, range } from './support/helpers.js';
import { law } from './support/law.js';
import { createWorld, restoreWorld } from './support/library.js';
import { MIRRORS, reflected } from './support/mirrors.js';
import { playStory } from './support/play-story.js';
import { anyStory } from './support/stories.js';

function seen(story, ...how) {
  const { world, log } = playStory(createWorld, story, ...how);
  return { log, bodies: bodiesOf(world), resting: world.bodies().map((id) => world.resting(id)) };
}

function agree(a, b, tolerance) {
  if (typeof a === 'number') return Math.abs(a - b) <= tolerance;
  if (typeof a !== 'object' || !a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => agree(a[key], b[key], tolerance));
}

/** The story with each body moved and sped up by about a rounding error. */
function nudged(story, turn) {
  const nudge = (body, index) => {
    const error = 1e-14 * Math.sin(turn * (index + 1));
    const moved = ['x', 'y', 'vx', 'vy'].filter((key) => key in body);
    return { ...body, ...Object.fromEntries(moved.map((key) => [key, body[key] + error])) };
  };
  return { ...story, bodies: story.bodies.map(nudge) };
}

/** For a change that alters the rounding. A story whose end hangs on rounding proves nothing. */
function expectAlike(story, other) {
  const plain = seen(story);
  if (agree(plain, other, 1e-6)) return;
  fc.pre(range(40).every((turn) => agree(plain, seen(nudged(story, turn + 1)), 1e-7)));
  expect(other).toEqual(plain);
}

const inMirror = (story, mirror) => reflected(seen(reflected(story, mirror)), mirror);

/** Walls that are hit at once go in the order of their names, so only two are left. */
const inChannel = ({ options, bodies, edits }) => ({
  options: { ...options, open: ['top', 'bottom'] },
  // A disc on the very centre of another, or on a box's diagonal, has to pick a way out.
  bodies: [...bodies, { x: 12, y: 25, width: 30, height: 2 }].map((body, index) =>
    'x' in body ? { ...body, x: body.x * 0.999 + (index + 1) / 1013 } : body,
  ),
  edits: edits.filter(({ call }) => !call[0].endsWith('Wall')),
  seconds: 1.5,
});

const STORIES = [
  ['a world with any features', 20, anyStory.map(inChannel)],
  ['a few discs that lean', 40, anyHeap(1, 7, 1.5)],
  ['a crowd', 20, anyHeap(10, 22, 0.5)],
];

for (const [name, runs, stories] of STORIES) {
  law(`${name}: x and y can be swapped`, runs, stories, (story) => {
    expectAlike(story, inMirror(story, MIRRORS.diagonal));
  });
}

for (const [name, runs, stories] of STORIES.slice(1)) {
  law(`${name}: turning it upside down changes no bit`, runs / 2, stories, (story) => {
    expect(seen(reflected(story, MIRRORS.level))).toEqual(reflected(seen(story), MIRRORS.level));
  });

  law(`${name}: nor does restoring it in every frame`, runs / 2, stories, (story) => {
    expect(seen(story, 23, (world) => restoreWorld(world.snapshot()))).toEqual(seen(story));
  });
}
