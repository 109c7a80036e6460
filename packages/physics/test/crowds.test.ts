// Many discs that lean on one another. Gravity is 10, and pulls towards any of the four walls.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyHeap } from './support/heaps.js';
import {
  bodiesOf,
  collisionsTo,
  discsOf,
  energy,
  expectWithin,
  lattice,
} from './support/helpers.js';
import { freeDiscsOf, momentum, range, settle, sum, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { createWorld, restoreWorld } from './support/library.js';
import { afterImpact, deepestOverlap, surroundings } from './support/oracles.js';
import { playStory } from './support/play-story.js';
import { anyTilt, FLOOR, ON_FLOOR, tilted, turn } from './support/tilted.js';
import { listOf, number, oneOf, record, WALLS } from './support/values.js';

/** A world made and read as if its floor were at the bottom, though it is turned by quarters. */
function turned(quarters, { width, height, ...materials }, discs) {
  const [cos, sin] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ][quarters];
  const size = sin ? { width: height, height: width } : { width, height };
  const spun = (x, y, way) => [x * cos - way * y * sin, y * cos + way * x * sin];
  function carried(disc, way, from, to) {
    const [x, y] = spun(disc.x - from.width / 2, disc.y - from.height / 2, way);
    const [vx, vy] = spun(disc.vx ?? 0, disc.vy ?? 0, way);
    return { radius: 1, ...disc, x: x + to.width / 2, y: y + to.height / 2, vx, vy };
  }
  const options = { ...size, gravity: { x: -10 * sin, y: 10 * cos }, ...materials };
  const world = worldOf(options);
  const add = (disc) => world.add(carried(disc, 1, { width, height }, size));
  discs.forEach(add);
  return {
    world,
    options,
    add,
    read: (id) => carried(world.disc(id), -1, size, { width, height }),
  };
}

const anyQuarters = number(0, 3, 1);
/** Two layers, tight between the walls. */
const BED = range(23).map((n) =>
  n < 12 ? { x: 1 + 2 * n, y: 29 } : { x: 2 * n - 22, y: 29 - Math.sqrt(3) },
);

law(
  'a light ball bounces off a heavy bed as off a peg, and is reported once',
  16,
  anyQuarters,
  record({ restitution: number(0.4, 0.9, 0.1), friction: oneOf(0, 0.1, 1) }),
  record({ vy: number(5, 40), spin: number(-9, 9, 1) }),
  oneOf(0, 9),
  (quarters, materials, shot, wait) => {
    const bed = BED.map((disc) => ({ ...disc, mass: 1000, spins: false }));
    const { world, add, read } = turned(quarters, { width: 24, height: 30, ...materials }, bed);
    world.advance(wait);
    const ball = add({ x: 12, y: 24 - Math.sqrt(3), mass: 1, ...shot });
    const speed = Math.sqrt(shot.vy ** 2 + 60);
    const landing = wait + (speed - shot.vy) / 10;
    const hits = collisionsTo(world, landing + 0.15).filter(({ b }) => b === ball);
    const impulse = (1 + materials.restitution) * speed;
    expect(hits.map(({ a }) => a)).toEqual([17]);
    expectWithin(hits[0].time, landing, 0.06, 'the time');
    expectWithin(hits[0].impulse, impulse, 0.05 * impulse, 'the impulse');
    const drag =
      Math.sign(shot.spin) * Math.min(Math.abs(shot.spin) / 3, materials.friction * impulse);
    const { vx, vy, spin } = read(ball);
    expectWithin(vy, 1.5 - materials.restitution * speed, 0.05 * impulse, 'the rebound');
    expectWithin(vx, drag, 0.1, 'the speed sideways');
    expectWithin(spin, shot.spin - 2 * drag, 0.2, 'the spin');
  },
);

law(
  'a pile that is poured stays apart and inside all the way, gains no energy, and rests',
  6,
  anyQuarters,
  record({ restitution: oneOf(0.3, 0, 0.6), friction: oneOf(0.3, 0.1) }),
  listOf(oneOf(1, 1, 0.5, 0.7), 30, 42),
  (quarters, materials, radii) => {
    const places = lattice(6, 7, 2.4, 4);
    const discs = radii.map((radius, index) => ({ ...places[index], radius }));
    const { world, options, read } = turned(
      quarters,
      { width: 14.4, height: 24, ...materials },
      discs,
    );
    const total = () =>
      energy(world) - sum(world.ids().map((id) => 10 * read(id).mass * read(id).y));
    const slack = sum(discsOf(world).map(({ mass }) => 10 * mass * 0.02));
    for (let least = total(); world.time < 4; least = Math.min(least, total())) {
      world.advance(0.13);
      expect(deepestOverlap(world, options)).toBeLessThan(0.3);
      expect(total() - least).toBeLessThan(slack);
    }
    settle(world);
    expect(deepestOverlap(world, options)).toBeLessThan(0.05);
  },
);

law(
  'a heap that slides along a smooth floor keeps its momentum',
  6,
  number(1, 30),
  oneOf(0, 0.5),
  (vx, restitution) => {
    const heap = lattice(6, 5, 2.2, 1).map((disc) => ({
      ...disc,
      vx: disc.vx + vx,
      friction: 0.5,
    }));
    const options = { width: 20, height: 11, gravity: { y: 10 }, open: ['left', 'right'] };
    const world = worldOf({ ...options, restitution }, heap);
    const before = momentum(world, 'vx');
    for (let frame = 0; frame < 20; frame++) {
      world.advance(0.13);
      expectWithin(momentum(world, 'vx') / before, 1, 0.01);
      expect(deepestOverlap(world, options)).toBeLessThan(0.3);
    }
  },
);

law(
  'no bullet passes through a pile or its thin floor',
  8,
  anyQuarters,
  number(2, 4),
  (quarters, digits) => {
    const materials = { restitution: 0.2, friction: 0.3 };
    const { world, options, add } = turned(quarters, { width: 24, height: 30, ...materials }, BED);
    world.advance(0.1);
    const bullet = add({ x: 12.3, y: 9, vy: 10 ** digits, radius: 0.5 });
    const [first] = collisionsTo(world, 0.1 + 25 / 10 ** digits + 0.1).filter(
      ({ b }) => b === bullet,
    );
    expect(first.a).toBe(17);
    for (let frame = 0; frame < 10; frame++) {
      world.advance(0.013);
      expect(deepestOverlap(world, options)).toBeLessThan(1);
    }
  },
);

test.each([2, 20])('a box pushes a row of %i up a slope, and a sensor counts them', (count) => {
  const row = range(count).map((n) => ({ x: 3 + 2 * n, y: 9, radius: 1 }));
  const options = { width: 200, height: 10, gravity: { x: -2, y: 10 }, restitution: 0 };
  const world = worldOf(options, [
    ...row,
    { x: 1, y: 8, width: 2, height: 4, vx: 8 },
    { x1: 50, y1: 0, x2: 50, y2: 10, sensor: true },
  ]);
  const seen = collisionsTo(world, 7.03).filter(({ b }) => b === count + 1);
  expect(seen.map(({ a }) => a)).toEqual(range(count).reverse());
  for (const { a, time } of seen) expectWithin(time, (46 - 2 * a) / 8, 0.05);
  for (const id of range(count)) expectWithin(world.disc(id).x, 59.24 + 2 * id, 0.05 * (id + 1));
});

test('a lift carries a pile, until it is blocked at the ceiling', () => {
  const options = { width: 12, height: 30, gravity: { y: 10 }, restitution: 0.2, friction: 0.1 };
  const pile = lattice(5, 6, 2.4, 0).map((disc) => ({ ...disc, y: disc.y + 13 }));
  const world = worldOf(options, [{ x: 6, y: 29, width: 12, height: 2 }, ...pile]);
  settle(world);
  world.set(0, { vy: -2 });
  const start = world.time;
  const blocks = collisionsTo(world, start + 15).filter(({ blocked }) => blocked);
  expect(blocks).toHaveLength(1);
  expect(blocks[0].time - start).toBeGreaterThan(7);
  expect(deepestOverlap(world, options)).toBeLessThan(0.1);
});

test('a crowd falls freely when its floor goes', () => {
  const bed = BED.map((disc) => ({ ...disc, radius: 1 }));
  const world = worldOf({ width: 24, height: 30, gravity: { y: 10 }, restitution: 0 }, bed);
  settle(world);
  for (const wall of WALLS) world.openWall(wall);
  world.advance(3);
  discsOf(world).forEach(({ y }, id) => expectWithin(y, bed[id].y + 45, 0.2));
  // Ticks would use up the budget, so none runs while nothing leans.
  const frugal = restoreWorld({ ...world.snapshot(), eventBudget: 1 });
  frugal.advance(100);
  expectWithin(frugal.disc(0).vy, 1030, 0.1);
});

law(
  "a ball that strikes a heavy crowd aslant obeys Coulomb's law, with the lesser materials",
  40,
  anyTilt,
  record({ bearing: number(-0.4, 0.4), closing: number(4, 30), sideways: number(-1, 1) }),
  fc.tuple(oneOf(0.5, 0.9), oneOf(0.5, 0.9), oneOf(0, 0.05, 1), oneOf(0.05, 1)),
  record({
    spin: number(-9, 9),
    theirs: oneOf(0, 1),
    mass: oneOf(0.2, 5),
    when: number(0.05, 0.1),
  }),
  (tilt, { bearing, closing, sideways }, [e1, e2, f1, f2], { spin, theirs, mass, when }) => {
    // The smooth floor slopes towards a post, so that the row is pressed together.
    const row = range(10).map((n) => ({
      ...{ x: 20 * n, y: -10, radius: 10, mass: 1e6, restitution: e2, friction: n === 5 ? f2 : 0 },
      spin: n === 5 ? theirs / 4 : 0,
    }));
    const post = { x1: -10, y1: 0, x2: -10, y2: -20 };
    const { world, read } = tilted(tilt, { gravity: { x: -1, y: 3 } }, [...row, FLOOR, post]);
    world.advance(when);
    const normal = turn({ normalY: -1 }, bearing);
    const place = { x: 100 + 11 * normal.normalX, y: -10 + 11 * normal.normalY };
    const motion = { ...turn({ vx: sideways, vy: closing }, bearing), spin, radius: 1, mass };
    const id = world.add(turn({ ...place, ...motion, restitution: e1, friction: f1 }, tilt));
    const hits = collisionsTo(world, when + 0.3).filter(({ b }) => b === id);
    const contact = { ...normal, restitution: Math.min(e1, e2), friction: Math.min(f1, f2) };
    const struck = { vx: 0, vy: 0, ...row[5], inertia: 0.5 };
    const [expected] = afterImpact({ ...motion, inertia: 0.5 }, struck, contact);
    const slack = 0.2 + 0.01 * closing;
    expect(hits.map(({ a }) => a)).toEqual([5]);
    expectWithin(hits[0].impulse / mass / (1 + contact.restitution), closing, slack, 'the impulse');
    // While it waits for the tick, which takes at most 0.21 s, it does not fall.
    expectWithin(read(id).vx, expected.vx - 0.2, slack + 0.1, 'vx');
    expectWithin(read(id).vy, expected.vy + 0.6, slack + 0.3, 'vy');
    expectWithin(read(id).spin, expected.spin, 0.1, 'the spin');
  },
);

law(
  'in a heap no disc sinks deep or passes maxSpeed, and a collision is of two that are close',
  25,
  anyHeap(5, 22, 1),
  (heap) => {
    const edits = heap.edits.filter(({ call }) => call[0] === 'set' || call[0] === 'remove');
    const bodies = heap.bodies.map((body) => ({ ...body, ...(body.mass && { mass: 3 }) }));
    const watched = (options) => {
      const world = createWorld(options);
      const { advanceTo } = world;
      world.advanceTo = (time) =>
        advanceTo(time, ({ a, b, impulse }) => {
          const around = surroundings({ id: a, ...world.body(a) }, bodiesOf(world), options);
          // A report may wait a tick, in which the smallest disc flies this many radii.
          const flown = Math.max(...bodiesOf(world).map(({ vx, vy }) => Math.hypot(vx, vy))) / 5;
          expect(around.find(({ id }) => id === b).gap).toBeLessThan(0.05 + flown);
          expect(impulse).toBeGreaterThan(0);
        });
      return world;
    };
    playStory(watched, { ...heap, bodies, edits }, 7, (world) => {
      expect(deepestOverlap(world, heap.options)).toBeLessThan(0.5);
      const speeds = freeDiscsOf(world).map(({ vx, vy }) => Math.hypot(vx, vy));
      expect(Math.max(...speeds)).toBeLessThan((heap.options.maxSpeed ?? 99) + 1e-9);
      return world;
    });
  },
);

law(
  'a disc that slides into a heavy crowd is reported once, with its impulse, and rebounds',
  40,
  anyTilt,
  record({
    speed: number(1, 12),
    gap: number(0.5, 1),
    restitution: oneOf(0, 0.5, 1),
    mass: oneOf(1, 7),
  }),
  oneOf(1, -1),
  (tilt, { speed, gap, restitution, mass }, way) => {
    // The row is pressed against a post, and the disc is pulled as little as keeps it on the floor.
    const row = range(10).map((n) => ({ ...ON_FLOOR, x: -2 * way * n, mass: 1e5 }));
    const post = { x1: -19 * way, y1: 0, x2: -19 * way, y2: -9 };
    const disc = { ...ON_FLOOR, x: way * (2 + gap), mass };
    const gravity = { x: -0.1 * way, y: 10 };
    const { world, read } = tilted(tilt, { gravity, restitution }, [disc, ...row, FLOOR, post]);
    world.advance(0.2);
    world.set(0, turn({ vx: -way * speed }, tilt));
    const arrival = 0.2 + gap / speed;
    const hits = [];
    world.advanceTo(arrival + 0.1, (hit) => {
      if (hit.a !== 0 || hit.b !== 1) return;
      hits.push(hit);
      // It is not reported before it has arrived.
      if (restitution === 0) expect(way * read(0).x).toBeLessThan(2.03);
    });
    expect(hits).toHaveLength(1);
    expectWithin(hits[0].time, arrival, 0.06, 'the time');
    const change = hits[0].impulse / mass / (1 + restitution);
    expectWithin(change, speed, 0.15, 'the impulse');
    expectWithin(way * read(0).vx, restitution * speed, 0.15, 'the rebound');
  },
);

law(
  'a crowd that slides into a wall is reported there, and does not sink in',
  16,
  anyQuarters,
  oneOf(1, -1),
  number(1, 6),
  (quarters, way, speed) => {
    const places = range(12).map((n) => (n < 11 ? [2 * n, 9] : [11, 9 - Math.sqrt(3)]));
    const discs = places.map(([x, y]) => ({ x: 15 + way * (13 - x), y, vx: way * speed }));
    const materials = { restitution: 0, friction: 0 };
    const { world, read } = turned(quarters, { width: 30, height: 10, ...materials }, discs);
    const walls = [];
    while (world.time < 1 / speed + 0.1) {
      world.advance(0.01, ({ a, b }) => a === 0 && WALLS.includes(b) && walls.push(b));
      expect(way * (read(0).x - 15)).toBeLessThan(14.05);
    }
    expect(new Set(walls).size).toBe(2);
    expect(walls).toHaveLength(2);
  },
);
