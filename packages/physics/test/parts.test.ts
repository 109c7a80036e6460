import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Bodies } from '../src/bodies.js';
import { createCalendar } from '../src/calendar.js';
import { draftDisc } from '../src/draft.js';
import { createGrid, STAY } from '../src/grid.js';
import { createWorld } from '../src/index.js';
import { Scene } from '../src/scene.js';
import { createSimulation } from '../src/simulation.js';
import { setTouching } from '../src/touches.js';
import { createTuner } from '../src/tuner.js';
import { anySeed } from './arbitraries.js';
import { collisionsTo, filled, lattice, pairs, randomNumbers } from './helpers.js';
import { allPairsCollisions } from './oracles.js';

// Speed is not timed here. These tests count the work that the parts do or save.

function sceneOf(box, discs) {
  const scene = new Scene(box);
  for (const [id, disc] of discs.entries()) {
    draftDisc(scene, disc);
    scene.bodies.keepDraft(id);
    scene.bodies.repack();
  }
  return scene;
}

describe('the calendar', () => {
  test('gives the earliest by time and then by pair, at any pace', () => {
    const law = (seed) => {
      const random = randomNumbers(seed);
      const times = new Float64Array(12).fill(Infinity);
      const partners = new Int32Array(12);
      const calendar = createCalendar(times, partners, seed % 2 ? () => {} : undefined);
      const key = (slot) => [
        times[slot],
        Math.min(slot, partners[slot]),
        Math.max(slot, partners[slot]),
      ];
      const order = (p, q) => p[0] - q[0] || p[1] - q[1] || p[2] - q[2];
      for (let round = 0, now = 0; round < 700; round++) {
        const first = calendar.first();
        const due = [...times.keys()].filter((slot) => times[slot] < Infinity).map(key);
        if (String(first < 0 ? undefined : key(first)) !== String(due.sort(order)[0])) return false;
        now = times[first] ?? now;
        for (const slot of [Math.max(first, 0), Math.floor(random(0, 12))]) {
          const wait =
            Math.floor(random(0, 9)) * 10 ** (seed % 3 ? Math.floor(random(-1, 1)) : round % 5);
          times[slot] = random() < 0.1 || round % 500 > 470 ? Infinity : now + wait;
          partners[slot] = Math.floor(random(-2, 12));
          calendar.update(slot);
        }
      }
      return true;
    };
    fc.assert(fc.property(anySeed, law), { numRuns: 4, endOnFailure: true });
  });

  test.each([1e-3, 1e3])(
    'reads few times an event, almost from the start, at a pace of %d',
    (scale) => {
      const random = randomNumbers(1);
      const times = Array.from({ length: 128 }, () => scale * (50 + random()));
      let reads = 0;
      const watched = new Proxy(times, { get: (target, key) => (reads++, target[key]) });
      const calendar = createCalendar(watched, new Int32Array(128));
      times.forEach((_, slot) => calendar.update(slot));
      for (let event = 0; event < 1200; event++) {
        if (event === 300) reads = 0;
        const slot = calendar.first();
        times[slot] += scale * random();
        calendar.update(slot);
      }
      expect(reads / 900).toBeLessThan(12);
    },
  );
});

describe('the tuner', () => {
  const tunerOf = (radii) =>
    createTuner(
      sceneOf(
        { width: 400, height: 100 },
        radii.map((radius) => ({ x: 0, y: 0, radius })),
      ),
    );
  const review = (tuner, crowding, walking) => Object.assign(tuner, { crowding, walking }).review();

  test('starts from the spacing of the bodies, and fits the smallest', () => {
    expect(
      [[], [1, 2, 3], [90, 150, 170], [1, 50, 90]].map((radii) => tunerOf(radii).cell),
    ).toEqual([160, 80, 183.6, 102]);
  });

  test('waits for enough work, and lets a balance be', () => {
    const tuner = tunerOf([1, 2, 3]);
    expect([review(tuner, 6999, 0), tuner.crowding]).toEqual([false, 6999]);
    expect([review(tuner, 5000, 2000), tuner.crowding, tuner.walking]).toEqual([false, 0, 0]);
    expect([review(tuner, 2000, 5000), tuner.cell]).toEqual([false, 80]);
  });

  test('shrinks crowded cells down to the smallest body, and grows empty ones', () => {
    const tuner = tunerOf([5, 6, 7]);
    expect([review(tuner, 7000, 0), Math.round(tuner.cell)]).toEqual([true, 20]);
    expect([review(tuner, 7000, 0), tuner.cell]).toEqual([true, 10.2]);
    expect(review(tuner, 7000, 0)).toBe(false);
    expect([review(tuner, 0, 7000), review(tuner, 0, 7000), Math.round(tuner.cell)]).toEqual([
      true,
      true,
      164,
    ]);
  });

  test('waits longer after it has had to undo a growth', () => {
    const tuner = tunerOf([1, 2, 3]);
    const work = [
      [0, 7000],
      [7000, 0],
      [0, 27_999],
      [0, 28_000],
    ];
    expect(work.map((done) => review(tuner, ...done))).toEqual([true, true, false, true]);
  });
});

describe('the grid', () => {
  const specks = lattice(12, 12, 4, 1, () => 1);
  function gridOf(discs, box = { width: 48, height: 48 }) {
    const scene = sceneOf(box, discs);
    const found = new Int32Array(scene.bodies.flags.length + 9);
    const tuner = { cell: 4, walking: 0 };
    const grid = createGrid(scene, tuner, found);
    const near = (slot, step) => [...found.slice(0, grid.near(slot, step))].sort((a, b) => a - b);
    return { scene, grid, near, tuner };
  }
  const square = (columns, rows) =>
    rows.flatMap((row) => columns.map((column) => 12 * row + column));
  const MIDDLE = 12 * 5 + 5;

  test.each([48, 4e6])(
    'offers a small body nine cells, or three after a step, in a box of %d',
    (side) => {
      const { near } = gridOf(specks, { width: side, height: side });
      const [all, low, high] = [[4, 5, 6], [4], [6]];
      expect([STAY, 0, 1, 2, 3].map((step) => near(MIDDLE, step))).toEqual(
        [
          [all, all],
          [low, all],
          [high, all],
          [all, low],
          [all, high],
        ].map((cells) => square(...cells)),
      );
    },
  );

  test('offers a large body what it can reach, and offers it only to those close by', () => {
    const { near, tuner } = gridOf([...specks, { x: 22, y: 22, radius: 5 }]);
    const [all, low, high] = [[3, 4, 5, 6, 7], [3], [7]];
    expect([STAY, 0, 1, 2, 3].map((step) => near(144, step).filter((slot) => slot < 144))).toEqual(
      [
        [all, all],
        [low, all],
        [high, all],
        [all, low],
        [all, high],
      ].map((cells) => square(...cells)),
    );
    expect(tuner.walking).toBe(6);
    expect([0, 1, 2, 9, 10].map((column) => near(60 + column, STAY).includes(144))).toEqual([
      false,
      false,
      true,
      true,
      false,
    ]);
  });

  test('offers a giant every body that is left', () => {
    const { scene, grid, near } = gridOf([...specks.slice(0, 3), { x: 0, y: 0, radius: 1e5 }]);
    scene.bodies.remove(1);
    grid.remove(1);
    expect(near(3, STAY)).toEqual([0, 2, 3]);
  });

  test('says when a disc leaves its cell, and whether a wall is near', () => {
    const flights = [
      [21, 22, 1, 0],
      [21, 22, -1, 1],
      [21, 22, 0, -4],
      [5, 22, -1, 0],
      [1, 22, -1, 0],
      [22, 45, 0, 1],
    ];
    const { grid } = gridOf(flights.map(([x, y, vx, vy]) => ({ x, y, vx, vy, radius: 1 })));
    const times = new Float64Array(6);
    expect(flights.map((_, slot) => +grid.predictExit(slot, times))).toEqual([0, 0, 0, 0, 1, 1]);
    expect([...times]).toEqual([3, 1, 0.5, 1, 1, 3]);
    expect([0, 1, 2, 5].map(grid.cross)).toEqual([1, 0, 2, 3]);
  });

  test('takes a new body unless it is wider than its level or too far', () => {
    const { scene, grid } = gridOf([{ x: 9, y: 9, radius: 5 }]);
    const fits = [
      { radius: 1.9 },
      { radius: 5.5 },
      { radius: 7 },
      { radius: 3 },
      { x: 3e9 },
      { y: -3e9 },
    ].map((disc, id) => {
      draftDisc(scene, { x: 9, y: 9, radius: 1, ...disc });
      return grid.insert(scene.bodies.keepDraft(id + 1));
    });
    expect(fits).toEqual([true, true, false, false, false, false]);
  });

  test.each([-1, 1])('gives up a disc that flies too far in the direction %i', (vx) => {
    const { scene, grid } = gridOf([]);
    draftDisc(scene, { x: vx * (2e9 - 6), y: 0, vx, radius: 1 });
    grid.insert(scene.bodies.keepDraft(0));
    grid.predictExit(0, new Float64Array(1));
    expect([0, 0, 0].map(grid.cross).map((step) => step >= 0)).toEqual([true, vx > 0, false]);
  });
});

describe('the grid is fitted again, with no effect on the events', () => {
  const OPEN = ['left', 'right', 'top', 'bottom'];
  test('as discs scatter for an age', () => {
    const world = filled(createWorld({ width: 9, height: 9, open: OPEN }), lattice(3, 3, 3, 1));
    world.add({ x: 1e13, y: -50, vx: -1, radius: 1 });
    world.add({ x: 0, y: -50, radius: 1 });
    const expected = allPairsCollisions(world.snapshot(), 1e14);
    expect(collisionsTo(world, 1e14)).toEqual(expected);
    expect(pairs(expected).at(-1)).toBe('9-10');
  });

  test('when discs crowd in a corner of a vast box', () => {
    const scene = sceneOf({ width: 1e4, height: 1e4 }, lattice(16, 16, 3, 1));
    const simulation = createSimulation(scene);
    simulation.run(1e6);
    const first = simulation.current();
    // A review would replace a grid that is still crowded.
    for (let turn = 0; turn < 300; turn++) first.turned(turn % 256, -1);
    expect(simulation.current()).toBe(first);
    first.expired = true;
    expect(simulation.current()).toBeUndefined();
  });
});

test('the arrays of bodies grow by half when full, and shrink when mostly holes', () => {
  const bodies = new Bodies();
  const sizes = new Set();
  const note = () => bodies.repack() && sizes.add(`${bodies.count} of ${bodies.flags.length}`);
  for (let id = 0; id < 30; id++) note(bodies.keepDraft(id));
  for (let id = 0; id < 20; id++) note(bodies.remove(bodies.find(id)));
  expect([...sizes]).toEqual(['8 of 20', '20 of 38', '11 of 24']);
  expect([bodies.motion.length, bodies.details.length]).toEqual([192, 192]);
});

test('a touch that has ended leaves nothing behind', () => {
  const touches = new Map();
  for (const touching of [true, false]) setTouching(touches, 1, 2, touching);
  expect(touches.size).toBe(0);
});
