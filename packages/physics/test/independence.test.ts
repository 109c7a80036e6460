// What a disc does depends on what it meets, and on nothing else in its world.
import { expect } from 'vitest';
import { expectAlike, seen } from './support/alike.js';
import { anyHeap } from './support/heaps.js';
import { addBody, range, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { anyStory } from './support/stories.js';
import { listOf, number, oneOf, record, WALLS } from './support/values.js';

const OWN_GROUPS = 0xff;
const STRANGER = { group: 0x100, mask: 0x100 };
const IDLER = { x: 1, y: 1, radius: 0.1, fixed: true, group: 0 };

/**
 * What a story's bodies do, by their own numbers, while others come and go among them.
 *
 * @param strangers one is added before each of its bodies
 * @param idlers so many are added in each frame, and removed in the next
 */
function inCompany({ options, bodies, seconds }, strangers, idlers) {
  const world = worldOf(options);
  const ids = bodies.map((body, index) => {
    if (strangers[index]) addBody(world, { ...strangers[index], ...STRANGER });
    return addBody(world, { ...body, mask: (body.mask ?? -1) & OWN_GROUPS });
  });
  const own = (id) => (typeof id === 'string' ? id : ids.indexOf(id));
  const log = [];
  let passing = [];
  for (const frame of range(7)) {
    passing.forEach((id) => world.remove(id));
    passing = frame % 2 ? range(idlers).map(() => world.add(IDLER)) : [];
    world.advanceTo((seconds * (frame + 1)) / 7, ({ a, b, ...report }) => {
      if (own(a) >= 0) log.push({ a: own(a), b: own(b), ...report });
    });
  }
  const states = ids.map((id) => [world.body(id), world.resting(id), world.contacts(id).map(own)]);
  return JSON.stringify({ log, states }, null, 1);
}

for (const [name, runs, stories] of [
  ['a world with any features', 40, anyStory.map((story) => ({ ...story, seconds: 2 }))],
  ['a few discs that lean', 40, anyHeap(1, 7, 2)],
  ['a crowd', 15, anyHeap(9, 22, 1)],
]) {
  law(`${name}: bodies that meet nothing change no bit`, runs, stories, (story) => {
    expect(
      inCompany(
        story,
        [IDLER].map(({ ...idler }) => idler),
        70,
      ),
    ).toBe(inCompany(story, [], 0));
  });
}

law(
  'nor does another heap in the same place, with which it shares no group',
  30,
  anyHeap(1, 16, 1.5),
  anyHeap(1, 16, 1.5),
  (heap, other) => {
    expect(inCompany(heap, other.bodies, 0)).toBe(inCompany(heap, [], 0));
  },
);

[IDLER].map(({ ...idler }) => idler); // Ticks keep to the world's clock, so the wait is a multiple of every tick.
law('it does not matter when a heap is made', 30, anyHeap(1, 14, 1), (heap) => {
  const WAIT = 36;
  const edits = [
    ...heap.bodies.map((body) => ({ time: WAIT, call: ['add', body] })),
    ...heap.edits.map(({ time, call }) => ({ time: WAIT + time, call })),
  ];
  const { log, ...late } = seen({ ...heap, bodies: [], edits, seconds: WAIT + heap.seconds });
  const early = log.map((entry) => (entry.time ? { ...entry, time: entry.time - WAIT } : entry));
  expectAlike(heap, { log: early, ...late }, 1e-4, 1e-12);
});

/** Up to seven discs, a little apart, in a tray whose floor is at y = 0. */
const anyTray = record({
  gravity: record({ x: number(-9, 9), y: number(20, 30) }),
  materials: record({ restitution: oneOf(0.3, 0, 0.6), friction: oneOf(0.3, 0, 1) }),
  discs: listOf(
    record({ radius: number(0.7, 1), vx: number(-3, 3), spin: number(-9, 9), mass: oneOf(1, 4) }),
    1,
    7,
  ),
}).map(({ gravity, materials, discs }) => ({
  options: { width: 9, height: 9, open: WALLS, gravity, ...materials },
  bodies: [
    { x: 4, y: 1, width: 30, height: 2 },
    ...[0, 8.5].map((x) => ({ x1: x, y1: 0.5, x2: x, y2: -30 })),
    ...discs.map((disc, n) => ({
      ...disc,
      x: 1.1 + 2.05 * (n % 4) + 1.03 * (n >> 2),
      y: -1.01 - 1.8 * (n >> 2),
    })),
  ],
  seconds: 1,
}));

/** The same bodies, seen by someone who moves against a velocity. */
const carried = (body, { vx, vy }, seconds = 0) => ({
  ...body,
  ...{ vx: (body.vx ?? 0) + vx, vy: (body.vy ?? 0) + vy },
  ...Object.fromEntries(
    Object.entries({ x: vx, x1: vx, x2: vx, y: vy, y1: vy, y2: vy })
      .filter(([key]) => key in body)
      .map(([key, speed]) => [key, body[key] + speed * seconds]),
  ),
});

// A driven body limits the speeds that it gives to ten times its own, so both trays are fast.
const anyDrift = record({ vx: oneOf(8, -20, 33), vy: oneOf(0, 9, -16) });

law('nor how fast its tray glides along', 40, anyTray, anyDrift, anyDrift, (tray, one, other) => {
  const gliding = (drift) => ({ ...tray, bodies: tray.bodies.map((body) => carried(body, drift)) });
  const { bodies, ...rest } = seen(gliding(other));
  const change = { vx: one.vx - other.vx, vy: one.vy - other.vy };
  const moved = bodies.map((body) => carried(body, change, tray.seconds));
  // What counts as rounding error grows with the speeds, so the two differ by more than a last digit.
  expectAlike(gliding(one), { ...rest, bodies: moved }, 1e-4, 1e-7);
});
