// No direction and no moment is special, and a world is nothing but what its snapshot holds.
import { expect } from 'vitest';
import { expectAlike, seen } from './support/alike.js';
import { anyHeap } from './support/heaps.js';
import { law } from './support/law.js';
import { restoreWorld } from './support/library.js';
import { MIRRORS, reflected } from './support/mirrors.js';
import { anyStory } from './support/stories.js';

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
