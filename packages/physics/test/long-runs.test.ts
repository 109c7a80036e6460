import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { collisionsTo, deepestOverlap, energy, filled, lattice, sum } from './helpers.js';
import {
  PINNED_FORCES_HASH,
  PINNED_HASH,
  runPinnedForces,
  runPinnedScene,
} from './pinned-scene.js';
import { createWorld, restoreWorld } from '../src/index.js';

const LONG = Boolean(process.env.QUARTET_LONG);

test.each([0.1, 144])('the pinned hash holds at %d steps a second', (rate) => {
  const hash = createHash('sha256').update(runPinnedScene(createWorld, rate));
  expect(hash.digest('hex')).toBe(PINNED_HASH);
});

test.each([0.1, 144])('so does the hash with forces and driven bodies, at %d', (rate) => {
  const hash = createHash('sha256').update(runPinnedForces(createWorld, rate));
  expect(hash.digest('hex')).toBe(PINNED_FORCES_HASH);
});

test('the engine calls no Math function that JavaScript engines may round differently', () => {
  const folder = new URL('../src/', import.meta.url);
  const code = readdirSync(folder)
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('');
  const calls = new Set(code.match(/(?<=Math\.)\w+(?=\()| \*\* /g));
  expect([...calls].sort()).toEqual(['abs', 'floor', 'imul', 'max', 'min', 'sqrt']);
});

test.each([3, 31, 314, 3141, ...(LONG ? [31415, 314159] : [])].map((count, n) => [n, count]))(
  'at a mass ratio of 100^%i, two discs and a wall collide %i times (Galperin)',
  (n, count) => {
    const world = createWorld({ width: 100, height: 2, open: ['right'] });
    world.add({ x: 5, y: 1, radius: 1, mass: 1 });
    world.add({ x: 10, y: 1, vx: -1, radius: 1, mass: 100 ** n });
    world.advanceTo(1e9);
    expect(world.collisions).toBe(count);
    expect(energy(world) / (100 ** n / 2)).toBeCloseTo(1, 12);
  },
);

// Kolafa and Rottner (2006), Molecular Physics 104, 3435.
const COMPRESSIBILITY = [1.23614, 1.57037, 2.06326, 2.82933, 4.10636, 6.45535];

/** The published value at any area fraction, by the polynomial through 1/Z. */
function publishedAt(fraction) {
  const points = [1, ...COMPRESSIBILITY].map((z, index) => [index / 10, 1 / z]);
  const weight = (x) =>
    points.reduce((w, [other]) => (other === x ? w : (w * (fraction - other)) / (x - other)), 1);
  return 1 / sum(points.map(([x, y]) => y * weight(x)));
}

test.each(LONG ? [0.1, 0.3, 0.6] : [])(
  'a gas at an area fraction of %d is within a hundredth of the published pressure',
  (fraction) => {
    const [columns, radius] = [20, 1];
    const count = columns ** 2;
    // Walls gather discs, so the box is a little larger, to leave the centre at this fraction.
    const side = Math.sqrt((count * Math.PI) / fraction) + 1.4 * (1 - fraction) * radius;
    const gas = lattice(columns, columns, side / columns, 1, () => radius);
    const world = filled(
      createWorld({ width: side, height: side }),
      gas.map((disc) => ({ ...disc, mass: 1 })),
    );
    // The weights fade out towards corners and walls, where discs lie in layers.
    const weight = (coordinate, reach) =>
      Math.max(0, Math.min(1, 4 * (1 - Math.abs((2 * coordinate) / side - 1) / reach)));
    const [wallReach, centreReach] = [0.9, 0.72];
    const [start, seconds] = [20, 90 / fraction];
    world.advanceTo(start);

    let [impulses, inCentre, samples] = [0, 0, 0];
    const positions = world.positions();
    for (; world.time < start + seconds; samples++) {
      world.advance(0.25, ({ a, b, impulse }) => {
        if (typeof b === 'number') return;
        const along = world.disc(a)[b === 'left' || b === 'right' ? 'y' : 'x'];
        impulses += impulse * weight(along, wallReach);
      });
      world.positions(positions);
      for (let at = 0; at < 2 * count; at += 2) {
        inCentre += weight(positions[at], centreReach) * weight(positions[at + 1], centreReach);
      }
    }
    const length = (reach) => (7 / 8) * reach * side;
    const pressure = impulses / (4 * length(wallReach)) / (world.time - start);
    const density = inCentre / samples / length(centreReach) ** 2;
    const measured = pressure / (density * (energy(world) / count));
    expect(Math.abs((density * Math.PI) / fraction - 1)).toBeLessThan(0.02);
    expect(Math.abs(measured / publishedAt(density * Math.PI) - 1)).toBeLessThan(0.01);
  },
);

test.each(LONG ? [0, 0.1, 0.5] : [0.5])(
  'a dense gas at restitution %d cools without collapsing',
  (restitution) => {
    const world = createWorld({ width: 22, height: 22, restitution });
    filled(
      world,
      lattice(10, 10, 2.2, 1, () => 1),
    );
    const before = energy(world);
    world.advanceTo(1000);
    expect(energy(world) / before).toBeLessThan(1e-3);
    expect(deepestOverlap(world)).toBeLessThan(1e-11);
  },
);

if (LONG)
  test('a gas at a million radii a second keeps its energy, and nothing overlaps or leaves', () => {
    const gas = lattice(8, 8, 4, 1).map((disc) => ({
      ...disc,
      vx: disc.vx * 1e5,
      vy: disc.vy * 1e5,
    }));
    const world = filled(createWorld({ width: 32, height: 32 }), gas);
    const before = energy(world);
    expect(collisionsTo(world, 0.005).length).toBeGreaterThan(50_000);
    expect(Math.abs(energy(world) / before - 1)).toBeLessThan(1e-13);
    expect(deepestOverlap(world)).toBeLessThan(1e-9);
  });

if (LONG)
  test('a jam ends by the default budget', () => {
    const world = filled(createWorld({ width: 2, height: 9 }), [{ x: 1, y: 4, vx: 1, radius: 1 }]);
    expect(() => world.advance(1)).toThrow(expect.objectContaining({ code: 'jammed' }));
    expect(world.collisions).toBe(1_000_200);
  });

if (LONG)
  test('a large world goes on the same from a snapshot, and keeps its energy', () => {
    const world = filled(createWorld({ width: 400, height: 400 }), lattice(100, 100, 4, 1));
    const before = energy(world);
    world.advanceTo(1);
    const copy = restoreWorld(world.snapshot());
    for (const each of [world, copy]) each.advanceTo(3);
    expect(Buffer.from(copy.positions().buffer).equals(Buffer.from(world.positions().buffer))).toBe(
      true,
    );
    expect(Math.abs(energy(world) / before - 1)).toBeLessThan(1e-13);
  });
