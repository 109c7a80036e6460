import { expect, test } from 'vitest';
import { restoreWorld } from './support/library.js';
import { anyGas } from './support/arbitraries.js';
import { collisionsTo, energy, expectError, freeDiscsOf, lattice } from './support/helpers.js';
import { momentum, pairs, range, sum, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { deepestOverlap, textbookCollisions } from './support/oracles.js';
import { number, oneOf, WALLS } from './support/values.js';

const LONG = { tags: ['long'] };

law('the first collisions are those of the textbook method', 40, anyGas, ({ options, bodies }) => {
  const expected = textbookCollisions(options, bodies, 11);
  const actual = collisionsTo(worldOf(options, bodies), (expected[9].time + expected[10].time) / 2);
  expect(pairs(actual)).toEqual(pairs(expected.slice(0, 10)));
  actual.forEach(({ time, impulse }, index) => {
    expect(time).toBeCloseTo(expected[index].time, 7);
    expect(impulse / expected[index].impulse).toBeCloseTo(1, 4);
  });
});

law('elastic discs keep their energy, stay apart and stay in the box', 25, anyGas, (gas) => {
  const world = worldOf(gas.options, gas.bodies);
  const before = energy(world);
  for (let frame = 0; frame < 5; frame++) {
    world.advance(0.3);
    expect(deepestOverlap(world, gas.options)).toBeLessThan(1e-9);
  }
  expect(Math.abs(energy(world) / before - 1)).toBeLessThan(1e-13);
});

law('under gravity they keep kinetic plus potential energy', 25, anyGas, ({ options, bodies }) => {
  const world = worldOf({ ...options, gravity: { y: 2 }, open: ['bottom'] }, bodies);
  const [before, scale] = [energy(world, 2), energy(world) - energy(world, 2)];
  world.advance(1);
  expect(Math.abs(energy(world, 2) - before) / scale).toBeLessThan(1e-9);
  expect(deepestOverlap(world, { ...options, open: ['bottom'] })).toBeLessThan(1e-9);
});

law(
  'without walls momentum is kept, and energy never grows, whatever the materials',
  25,
  anyGas,
  oneOf(0, 0.3, 1),
  oneOf(0, 0.4),
  ({ options, bodies }, restitution, friction) => {
    const world = worldOf({ ...options, restitution, friction, open: WALLS }, bodies);
    const before = { x: momentum(world, 'vx'), y: momentum(world, 'vy'), energy: energy(world) };
    world.advance(5);
    expect(momentum(world, 'vx')).toBeCloseTo(before.x, 9);
    expect(momentum(world, 'vy')).toBeCloseTo(before.y, 9);
    expect(energy(world) / before.energy).toBeLessThan(1 + 1e-13);
  },
);

law(
  'no disc crosses a closed ring of segments',
  10,
  number(3, 8, 1),
  number(0, 2),
  (sides, turn) => {
    const corner = (index) =>
      [Math.cos, Math.sin].map((f) => 6 + 18 * f(turn + (2 * Math.PI * index) / sides));
    const ring = range(sides).map((index) => {
      const [[x1, y1], [x2, y2]] = [corner(index), corner(index + 1)];
      return { x1, y1, x2, y2 };
    });
    const options = { width: 12, height: 12, open: WALLS };
    const world = worldOf(options, [...ring, ...lattice(3, 3, 4)]);
    const before = energy(world);
    world.advanceTo(15, () => expect(deepestOverlap(world, options)).toBeLessThan(1e-11));
    for (const { x, y } of freeDiscsOf(world)) expect(Math.hypot(x - 6, y - 6)).toBeLessThan(18);
    expect(energy(world) / before).toBeCloseTo(1, 12);
  },
);

test('a gas stays apart as it is added to, thinned out, and given a giant', () => {
  const options = { width: 60, height: 90 };
  const world = worldOf(options);
  for (const disc of lattice(15, 12, 4)) {
    if (world.overlapping(disc).length === 0) world.add(disc);
    world.advance(0.001);
  }
  world.add({ x: 30, y: 72, vy: -9, radius: 16, mass: 30 });
  for (const stride of [7, 2, 2, 2]) {
    for (let frame = 0; frame < 4; frame++) {
      world.advance(0.4);
      expect(deepestOverlap(world, options)).toBeLessThan(1e-9);
    }
    for (const id of world.ids().filter((_, index) => index % stride === 1)) world.remove(id);
  }
});

test.each([3, 31, 314, 3141, 31415].map((count, n) => [n, count]))(
  'at a mass ratio of 100^%i, two discs and a wall collide %i times (Galperin)',
  (n, count) => {
    const world = worldOf({ width: 100, height: 2, open: ['right'] }, [
      { x: 5, y: 1, radius: 1, mass: 1 },
      { x: 10, y: 1, vx: -1, radius: 1, mass: 100 ** n },
    ]);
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

test.for([0.1, 0.3, 0.6])(
  'a gas at an area fraction of %d is within a hundredth of the published pressure',
  LONG,
  (fraction) => {
    const [columns, radius] = [20, 1];
    const count = columns ** 2;
    // Walls gather discs, so the box is a little larger, to leave the centre at this fraction.
    const side = Math.sqrt((count * Math.PI) / fraction) + 1.4 * (1 - fraction) * radius;
    const gas = lattice(columns, columns, side / columns);
    const world = worldOf(
      { width: side, height: side },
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

test.each([0, 0.5])('a dense gas at restitution %d cools without collapsing', (restitution) => {
  const options = { width: 15.4, height: 15.4, restitution };
  const world = worldOf(options, lattice(7, 7, 2.2));
  const before = energy(world);
  world.advanceTo(1000);
  expect(energy(world) / before).toBeLessThan(1e-3);
  expect(deepestOverlap(world, options)).toBeLessThan(1e-11);
});

test('a gas at a million radii a second keeps its energy, and nothing overlaps or leaves', () => {
  const options = { width: 32, height: 32 };
  const world = worldOf(options, lattice(8, 8, 4, 1e6));
  const before = energy(world);
  world.advance(0.001);
  expect(world.collisions).toBeGreaterThan(10_000);
  expect(Math.abs(energy(world) / before - 1)).toBeLessThan(1e-13);
  expect(deepestOverlap(world, options)).toBeLessThan(1e-9);
});

test('a jam ends by the default budget', LONG, () => {
  const world = worldOf({ width: 2, height: 9 }, [{ x: 1, y: 4, vx: 1, radius: 1 }]);
  expectError(() => world.advance(1), 'jammed', 'disc 0');
  expect(world.collisions).toBe(1_000_200);
});

test('a large world goes on the same from a snapshot, and keeps its energy', LONG, () => {
  const world = worldOf({ width: 400, height: 400 }, lattice(100, 100, 4));
  const before = energy(world);
  world.advanceTo(1);
  const copy = restoreWorld(world.snapshot());
  for (const each of [world, copy]) each.advanceTo(3);
  expect(copy.positions().join()).toBe(world.positions().join());
  expect(Math.abs(energy(world) / before - 1)).toBeLessThan(1e-13);
});
