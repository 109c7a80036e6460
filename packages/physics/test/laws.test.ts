import fc from 'fast-check';
import { expect } from 'vitest';
import { createWorld, restoreWorld } from '../src/index.js';
import { anyGas, anySeed, collisionsUnlessJammed, law, wildWorld } from './arbitraries.js';
import {
  collisionsTo,
  deepestOverlap,
  discsOf,
  energy,
  filled,
  lattice,
  pairs,
  sum,
} from './helpers.js';
import { textbookCollisions } from './oracles.js';

law('the first collisions are those of the textbook method', 20, anyGas, ({ box, discs, make }) => {
  const expected = textbookCollisions(box, discs, 11);
  const actual = collisionsTo(make(), (expected[9].time + expected[10].time) / 2);
  expect(pairs(actual)).toEqual(pairs(expected.slice(0, 10)));
  actual.forEach(({ time, impulse }, index) => {
    expect(time).toBeCloseTo(expected[index].time, 7);
    expect(impulse / expected[index].impulse).toBeCloseTo(1, 4);
  });
});

law('elastic discs keep their energy, stay apart and stay in the box', 15, anyGas, ({ make }) => {
  const world = make();
  const before = energy(world);
  for (let frame = 0; frame < 5; frame++) {
    world.advance(0.1);
    expect(deepestOverlap(world)).toBeLessThan(1e-11);
  }
  expect(Math.abs(energy(world) / before - 1)).toBeLessThan(1e-13);
});

law(
  'without walls momentum is kept, and energy never grows, at any restitution',
  15,
  anyGas,
  fc.constantFrom(0, 0.3, 1),
  ({ make }, restitution) => {
    const world = make({ restitution, open: ['left', 'right', 'top', 'bottom'] });
    const momentum = (axis) => sum(discsOf(world).map((disc) => disc.mass * disc[axis]));
    const before = { x: momentum('vx'), y: momentum('vy'), energy: energy(world) };
    world.advance(5);
    expect(momentum('vx')).toBeCloseTo(before.x, 9);
    expect(momentum('vy')).toBeCloseTo(before.y, 9);
    expect(energy(world) / before.energy).toBeLessThan(1 + 1e-13);
  },
);

// A restored world has a new grid and queue, so this also shows that neither changes a result.
law('a world goes on as one restored from it does, whatever is changed', 16, anySeed, (seed) => {
  const { world, meddle } = wildWorld(seed, 20);
  for (let time = 1; time <= 4; time++) {
    const copy = restoreWorld(JSON.parse(JSON.stringify(world.snapshot())));
    const run = collisionsUnlessJammed(world, time);
    expect(JSON.stringify(collisionsUnlessJammed(copy, time))).toBe(JSON.stringify(run));
    expect(copy.snapshot()).toEqual(world.snapshot());
    if (run.jammed) return;
    for (let change = 0; change < 3; change++) meddle();
  }
});

law('the state is the same to the bit however time is sliced', 10, anySeed, (seed) => {
  const ends = [1, 30, 60, 144].map((rate) => {
    const { world, meddle } = wildWorld(seed, 20);
    const listener = () => world.collisions % 5 === 0 && world.collisions < 200 && meddle();
    for (let frame = 1; frame <= 3 * rate; frame++) {
      if (collisionsUnlessJammed(world, frame / rate, listener).jammed) fc.pre(false);
    }
    return world.snapshot();
  });
  for (const end of ends) expect(end).toEqual(ends[0]);
});

law('a world restored from JSON, even in a listener, goes on the same', 15, anySeed, (seed) => {
  const { world } = wildWorld(seed, 30);
  let text;
  const save = () => world.collisions === 9 && (text = JSON.stringify(world.snapshot()));
  const { collisions, jammed } = collisionsUnlessJammed(world, 2, save);
  fc.pre(!jammed && text !== undefined);
  const copy = restoreWorld(JSON.parse(text));
  expect(JSON.stringify(collisionsTo(copy, 2))).toBe(JSON.stringify(collisions.slice(9)));
  expect(copy.snapshot()).toEqual(world.snapshot());
});

law('a sensor changes no flight', 10, anyGas, ({ box, make }) => {
  const [plain, watched] = [make(), make()];
  const sensor = watched.add({ x: 1, y: 1, radius: box.height / 2, fixed: true, sensor: true });
  watched.addSegment({ x1: 0, y1: 0, x2: box.width, y2: box.height, sensor: true });
  plain.advance(0.5);
  watched.advance(0.5);
  watched.remove(sensor);
  expect(discsOf(watched)).toEqual(discsOf(plain));
});

law(
  'no disc crosses a closed ring of segments, or comes nearer than its radius',
  10,
  anySeed,
  (seed) => {
    const world = createWorld({ width: 12, height: 12, open: ['left', 'right', 'top', 'bottom'] });
    const sides = 3 + (seed % 6);
    const corner = (index) =>
      [Math.cos, Math.sin].map((f) => 6 + 18 * f(seed + (2 * Math.PI * index) / sides));
    for (let index = 0; index < sides; index++) {
      const [[x1, y1], [x2, y2]] = [corner(index), corner(index + 1)];
      world.addSegment({ x1, y1, x2, y2 });
    }
    filled(world, lattice(3, 3, 4, seed));
    const before = energy(world);
    world.advanceTo(15, ({ a, b }) => {
      const { x, y, radius } = world.disc(a);
      const gaps = Array.from({ length: sides }, (_, index) => {
        const [[x1, y1], [x2, y2]] = [corner(index), corner(index + 1)];
        return (
          ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / Math.hypot(x2 - x1, y2 - y1) - radius
        );
      });
      expect(Math.min(...gaps)).toBeGreaterThan(-1e-11);
      if (b < sides) expect(gaps[b]).toBeCloseTo(0, 11);
    });
    for (const { x, y } of discsOf(world)) expect(Math.hypot(x - 6, y - 6)).toBeLessThan(18);
    expect(energy(world) / before).toBeCloseTo(1, 12);
  },
);

law(
  'a sweep among resting discs names the collision that the shot then has',
  20,
  anyGas,
  anySeed,
  ({ box, discs }, seed) => {
    const world = filled(
      createWorld(box),
      discs.slice(1).map((disc) => ({ ...disc, vx: 0, vy: 0 })),
    );
    const shot = { ...discs[0], vx: Math.cos(seed), vy: Math.sin(seed) };
    const { time, target, x, y } = world.sweep(shot);
    const id = world.add(shot);
    const [first] = collisionsTo(world, time);
    expect([first.time, first.a === id ? first.b : first.a]).toEqual([time, target]);
    expect(world.disc(id).x).toBeCloseTo(x, 12);
    expect(world.disc(id).y).toBeCloseTo(y, 12);
  },
);
