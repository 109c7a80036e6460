import fc from 'fast-check';
import { test } from 'vitest';
import { createWorld } from '../src/index.js';
import { filled, lattice, randomNumbers } from './helpers.js';

/** Scales the number of cases of each law. Mutation testing runs them thousands of times. */
export const RUNS = Number(
  process.env.QUARTET_TEST_RUNS ??
    (process.env.STRYKER_MUTATOR_WORKER ? 0.3 : process.env.QUARTET_LONG ? 10 : 1),
);
export const law = (name, runs, ...property) =>
  test(name, () =>
    fc.assert(fc.property(...property), { numRuns: Math.ceil(runs * RUNS), endOnFailure: true }),
  );
export const anySeed = fc.noBias(fc.integer({ min: 0, max: 2 ** 31 - 1 }));

/** Discs of many sizes and masses that start apart. */
export const anyGas = fc
  .record({
    columns: fc.integer({ min: 1, max: 6 }),
    rows: fc.integer({ min: 2, max: 6 }),
    pitch: fc.constantFrom(2.5, 4, 12),
    seed: anySeed,
  })
  .map(({ columns, rows, pitch, seed }) => {
    const radius = (random) => (pitch / 2.2) * 32 ** -(random() ** 2);
    const box = { width: columns * pitch, height: rows * pitch };
    const discs = lattice(columns, rows, pitch, seed, radius);
    return { box, discs, make: (more) => filled(createWorld({ ...box, ...more }), discs) };
  });

const WALLS = ['left', 'right', 'top', 'bottom'];

/**
 * A world with every feature, and a way to meddle with it. Bodies may overlap. With whole numbers,
 * many events tie, and many discs touch or graze exactly.
 */
export function wildWorld(seed, count) {
  const random = randomNumbers(seed);
  const chance = (share) => random() < share;
  const pick = (values) => values[Math.floor(random(0, values.length))];
  const whole = chance(0.5);
  const number = (min, max) => (whole ? Math.round(random(min, max)) : random(min, max));
  const [width, height] = [pick([30, 60, 200]), pick([30, 60])];
  const [oddShare, largeShare] = [pick([0, 0.1, 0.2]), pick([0, 0.1])];
  const world = createWorld({
    width,
    height,
    restitution: pick([1, 0.5]),
    friction: pick([0, 0.3]),
    maxSpeed: pick([undefined, undefined, 6]),
    wallRestitution: pick([{}, { bottom: 0 }]),
    ...pick([{}, { deceleration: 1 }, { gravity: { x: 0, y: 30 } }, { gravity: { x: 9, y: 20 } }]),
    eventBudget: 3000,
  });
  const place = () => ({ x: number(0, width), y: number(0, height) });
  const velocity = () => ({ vx: number(-4, 4), vy: number(-4, 4) });
  function add() {
    const options = {
      sensor: chance(oddShare),
      ...(chance(oddShare) && { group: pick([1, 2, 3]), mask: pick([1, 2, 3]) }),
      ...(chance(oddShare) && { restitution: pick([0, 0.8]) }),
    };
    if (chance(oddShare)) {
      const { x, y } = place();
      return world.addSegment({
        ...options,
        x1: x,
        y1: y,
        x2: x + number(1, 20),
        y2: y + number(-3, 3),
      });
    }
    if (chance(oddShare)) {
      return world.addBox({
        ...options,
        ...place(),
        ...velocity(),
        width: number(1, 9),
        height: 2,
      });
    }
    const radius = chance(largeShare) ? number(2, 9) : whole ? 1 : random(0.3, 1);
    const moving = chance(oddShare) ? { fixed: true } : velocity();
    return world.add({ ...options, ...place(), ...moving, radius, ignoreWalls: chance(oddShare) });
  }
  function meddle() {
    const id = Math.floor(random(0, count));
    const { kind, fixed } = world.has(id) ? world.body(id) : {};
    const roll = random();
    if (kind === undefined || roll < 0.3) add();
    else if (roll < 0.5) world.remove(id);
    else if (roll < 0.6) world.set(id, place());
    else if (fixed || kind !== 'disc') world.set(id, velocity());
    else if (roll < 0.7) world.resize(id, number(1, 2));
    else if (roll < 0.93) world.push(id, number(-9, 9), number(-9, 9));
    else world[pick(['openWall', 'closeWall'])](pick(WALLS));
  }
  for (let index = 0; index < count; index++) add();
  return { world, meddle };
}

/** The collisions until a time, or until the world jams. */
export function collisionsUnlessJammed(world, time, listener) {
  const collisions = [];
  try {
    world.advanceTo(time, (collision) => {
      collisions.push(collision);
      listener?.(collision);
    });
  } catch (error) {
    if (error.code !== 'jammed') throw error;
    return { collisions, jammed: true };
  }
  return { collisions, jammed: false };
}
