// What leaning discs bear, alone and in a crowd. Gravity is 10, and a radius is 1.
import fc from 'fast-check';
import { expect } from 'vitest';
import { about, collisionsTo, discsOf, expectWithin, range, settle } from './support/helpers.js';
import { worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { restoreWorld } from './support/library.js';
import { deepestOverlap } from './support/oracles.js';
import { anyTilt, DOWN, FLOOR, ON_FLOOR, tilted, turn } from './support/tilted.js';
import { number, oneOf, record, WALLS } from './support/values.js';

const tower = (count) => range(count).map((n) => ({ x: 1, y: 199 - 2 * n, radius: 1 }));
/** A row for a slope to press against a post. Its free end is disc 0, at the origin. */
const pressedRow = (count, mass) => [
  ...range(count).map((n) => ({ ...ON_FLOOR, x: -2 * n, mass })),
  FLOOR,
  { x1: 1 - 2 * count, y1: 0, x2: 1 - 2 * count, y2: -9 },
];
const SHAFT = { width: 9, height: 200, ...DOWN, restitution: 0 };

law(
  'a tower of up to eight stands still from the first tick on, whatever its masses',
  15,
  number(1, 8, 1),
  oneOf(1, 0.5, 1.3),
  (count, growth) => {
    const discs = tower(count).map((disc, n) => ({ ...disc, mass: growth ** n }));
    const world = worldOf(SHAFT, discs);
    while (world.time < 0.7) {
      world.advance(0.03);
      discsOf(world).forEach(({ y }, id) => expectWithin(y, discs[id].y, 0.01));
    }
    settle(world, 1);
  },
);

law(
  'a taller one never sinks 0.05 radii at a contact, and comes to rest',
  5,
  number(9, 24, 1),
  (count) => {
    const world = worldOf(SHAFT, tower(count));
    while (!world.atRest) {
      world.advance(0.1);
      expect(deepestOverlap(world, SHAFT)).toBeLessThan(0.05);
      expect(world.time).toBeLessThan(count);
    }
    expect(deepestOverlap(world, SHAFT)).toBeLessThan(0.01);
  },
);

law(
  'ten discs on one great disc, which makes them a crowd, roll or stay as each would alone',
  20,
  anyTilt,
  record({ sin: number(-0.6, 0.6, 0.1), rollingResistance: oneOf(0.05, 0, 0.35) }),
  fc.boolean(),
  (tilt, { sin, rollingResistance }, first) => {
    const cos = Math.sqrt(1 - sin * sin);
    const planet = { x: 0, y: 1e6, radius: 1e6, gravityScale: 0 };
    const discs = range(10).map((n) => ({ x: 4 * n, y: (4 * n) ** 2 / 2e6 - 1, radius: 1 }));
    const options = { gravity: { x: 10 * sin, y: 10 * cos }, friction: 1, rollingResistance };
    const { world, read } = tilted(tilt, options, first ? [...discs, planet] : [planet, ...discs]);
    const gain = (20 / 3) * Math.sign(sin) * Math.max(0, Math.abs(sin) - rollingResistance * cos);
    world.advance(1);
    const before = read(5);
    world.advance(1);
    const { x, vx, spin } = read(5);
    // A disc that joins a crowd waits for its next tick, which may be 0.053 s away.
    expectWithin(x - discs[5 - !first].x, 2 * gain, 0.01 + 0.11 * Math.abs(gain), 'the way gone');
    expectWithin(vx - before.vx, gain, 0.001, 'the speed gained');
    expectWithin(spin, vx, 0.001, 'the spin');
  },
);

law(
  'two that roll on each other are braked alike, and keep their angular momentum',
  20,
  anyTilt,
  record({ radius: oneOf(1, 2), mass: oneOf(1, 5), rollingResistance: number(0.01, 0.05) }),
  fc.boolean(),
  (tilt, { radius, mass, rollingResistance }, first) => {
    // They pull on each other equally, so the pair stays where it is.
    const pair = [
      { x: 0, y: -1, radius: 1, mass: 1, spin: 6, friction: 0 },
      { x: 0, y: radius, radius, mass, spin: -2, friction: 0, gravityScale: -1 / mass },
    ];
    const { world, read } = tilted(
      tilt,
      { ...DOWN, rollingResistance },
      first ? pair : pair.toReversed(),
    );
    world.advance(1);
    const torque = 10 * rollingResistance;
    expectWithin(read(+!first).spin, 6 - 2 * torque, 0.01);
    expectWithin(read(+first).spin, (2 * torque) / (mass * radius ** 2) - 2, 0.01);
  },
);

law(
  'a disc that slides off a shelf starts to fall within a radius of its end',
  30,
  anyTilt,
  record({ speed: number(15, 400), start: number(30, 40), way: oneOf(1, -1) }),
  record({ vx: oneOf(0, 90, -300), vy: oneOf(0, 50, -50) }),
  oneOf(1, 0.1),
  (tilt, { speed, start, way }, drift, radius) => {
    const disc = {
      x: -way * start * radius,
      y: -radius,
      radius,
      vx: drift.vx + way * speed * radius,
      vy: drift.vy,
    };
    const shelf = { x1: 0, y1: 0, x2: -99 * way, y2: 0, ...drift };
    const { world, read } = tilted(tilt, { gravity: { y: 10 * radius } }, [shelf, disc]);
    world.advance(start / speed + 1);
    const falling = (read(1).vy - drift.vy) / (10 * radius);
    expectWithin((1 - falling) * speed, 0, 1, 'the way past the end');
  },
);

law(
  'a blow to up to eight leaning discs is exact',
  20,
  anyTilt,
  oneOf(8, 8, 7, 2),
  record({ speed: number(3, 9), when: number(0.1, 0.2), mass: number(0.5, 2) }),
  (tilt, count, { speed, when, mass }) => {
    const { world } = tilted(tilt, { gravity: { x: -1, y: 10 } }, pressedRow(count, 1));
    world.advance(when);
    const ball = { x: 0, y: -3.5, vy: speed, radius: 1, mass, gravityScale: 0 };
    const id = world.add(turn(ball, tilt));
    const [hit] = collisionsTo(world, when + 0.5 / speed + 0.01);
    expect(hit).toEqual(about({ a: 0, b: id, time: when + 0.5 / speed, impulse: mass * speed }, 3));
  },
);

const LEANING = { gravity: { x: -0.01, y: 10 } };

law(
  'a ball on a crowd loses the same share at each bounce, until a bounce would not show',
  20,
  anyTilt,
  record({ restitution: number(0.2, 0.7, 0.1), height: number(0.1, 2) }),
  record({ vx: oneOf(0, 4, -30), vy: oneOf(0, -7) }),
  (tilt, { restitution, height }, drift) => {
    const ball = { x: -8, y: -3 - height, radius: 1, mass: 1 };
    const bodies = [...pressedRow(10, 1e5), ball].map((body) => ({ ...body, ...drift }));
    const { world, read } = tilted(tilt, { gravity: { x: -1e-6, y: 10 }, restitution }, bodies);
    const landing = Math.sqrt(20 * height);
    const seconds = 1 + (landing / 10) * ((1 + restitution) / (1 - restitution));
    const hits = collisionsTo(world, seconds).filter(({ b }) => b === 12);
    const speeds = range(20).map((n) => landing * restitution ** n);
    speeds
      .filter((speed) => speed * restitution > 1)
      .forEach((speed, n) => {
        expectWithin(hits[n].impulse / (1 + restitution), speed, 0.3, `impact ${n}`);
      });
    expect(hits.length).toBeLessThanOrEqual(speeds.filter((speed) => speed > 0.1).length);
    expectWithin(read(12).vy, drift.vy, 0.05, 'its speed at the end');
    expectWithin(read(12).y - drift.vy * seconds, -3, 0.02, 'its height at the end');
  },
);

law(
  'a disc that slides into a crowd sinks in by half a radius at most, however fast it is',
  40,
  record({ speed: number(5, 90), gap: number(3, 5), radius: oneOf(1, 0.99) }),
  oneOf(0, 40),
  ({ speed, gap, radius }, start) => {
    const world = worldOf({ width: 99, height: 9, ...LEANING, restitution: 0 });
    world.advance(start);
    const slider = { x: 21 + gap, y: 9 - radius, radius, vx: -speed };
    for (const n of range(10)) world.add({ x: 19 - 2 * n, y: 8, radius: 1, mass: 1e5 });
    world.add(slider);
    world.advance((gap - 0.2) / speed);
    for (let step = 0; step < 12; step++) {
      world.advance(0.2 / speed);
      expect(world.disc(10).x - world.disc(0).x).toBeGreaterThan(1.49);
    }
  },
);

law(
  'a disc that is pushed into what it leans on bounces off, and that is reported',
  30,
  anyTilt,
  record({ count: oneOf(1, 3, 10), speed: number(2, 9), restitution: number(0.3, 0.9, 0.1) }),
  (tilt, { count, speed, restitution }) => {
    const { world, read } = tilted(tilt, { ...LEANING, restitution }, pressedRow(count, 1));
    world.advance(0.3);
    world.set(0, turn({ vy: speed }, tilt));
    const [hit] = collisionsTo(world, 0.36);
    expect(hit).toEqual(
      about({ time: 0.3, a: 0, b: count, impulse: (1 + restitution) * speed }, 1),
    );
    expectWithin(read(0).vy, 0.6 - restitution * speed, count > 8 ? 0.15 : 1e-6);
  },
);

law(
  'two discs that stop each other dead are at rest once they are clear',
  20,
  anyTilt,
  record({ mass: number(0.3, 3), speed: number(0.01, 0.1) }),
  (tilt, { mass, speed }) => {
    const { world } = tilted(tilt, {}, [
      { x: 0, vx: speed, radius: 1, mass: 1 },
      { x: 1.9, vx: -speed / mass, radius: 1, mass },
    ]);
    world.advance(0.4);
    expect(world.atRest).toBe(true);
  },
);

law(
  'a disc that is thrown off a crowd bounces exactly again',
  10,
  anyTilt,
  number(4, 9),
  (tilt, speed) => {
    const roof = { x1: -9, y1: -9, x2: 9, y2: -9, restitution: 1 };
    const { world } = tilted(tilt, LEANING, [...pressedRow(10, 1), roof]);
    world.advance(0.1);
    world.set(0, { ...turn({ x: 4, y: -3, vy: -speed }, tilt), gravityScale: 0, restitution: 1 });
    const hits = collisionsTo(world, 0.2 + 5 / speed).filter(({ b }) => b === 12);
    expect(hits).toEqual([about({ time: 0.1 + 5 / speed, impulse: 2 * speed })]);
  },
);

law(
  'a tower of forty takes its load without sinking 0.05 radii at a contact',
  3,
  number(30, 40, 1),
  (count) => {
    const world = worldOf(SHAFT, tower(count));
    while (world.time < 1) {
      world.advance(0.1);
      expect(deepestOverlap(world, SHAFT)).toBeLessThan(0.05);
    }
  },
);

law(
  'a row that is put down overlapping is clear within half a second',
  10,
  anyTilt,
  record({ count: number(4, 8, 1), depth: number(0.1, 0.3) }),
  (tilt, { count, depth }) => {
    const row = range(count).map((n) => ({ ...ON_FLOOR, x: (2 - depth) * n }));
    const { world } = tilted(tilt, DOWN, [...row, FLOOR]);
    world.advance(0.5);
    expect(deepestOverlap(world, { open: WALLS })).toBeLessThan(0.005);
  },
);

law(
  'discs that have come out of each other fly on exactly, and need no tick',
  20,
  anyTilt,
  record({ count: oneOf(2, 3, 5), vx: oneOf(3, 0, -40), friction: oneOf(0, 0.5) }),
  oneOf({}, DOWN),
  (tilt, { count, vx, friction }, forces) => {
    const discs = range(count).map((n) => ({ x: 1.7 * n, y: n % 2, vx, radius: 1, mass: 1 + n }));
    const { world } = tilted(tilt, { ...forces, friction }, discs);
    world.advance(1);
    const frugal = restoreWorld({ ...world.snapshot(), eventBudget: 1 });
    expect(collisionsTo(frugal, 9)).toEqual([]);
    const vy = forces.gravity ? 90 : 0;
    for (const disc of discsOf(frugal)) expect(turn(disc, -tilt)).toEqual(about({ vx, vy }, 6));
  },
);

law(
  'a belt that outruns maxSpeed brings a disc to that speed, and turns it with the rest',
  10,
  anyTilt,
  number(5, 9),
  (tilt, vx) => {
    const options = { ...DOWN, friction: 1, rollingResistance: 0, maxSpeed: 1 };
    const { world, read } = tilted(tilt, options, [ON_FLOOR, { ...FLOOR, vx }]);
    world.advance(1);
    const disc = read(0);
    // The limit may take too much by what friction gives in half a tick.
    expectWithin(disc.vx, 0.9, 0.1 + 1e-9);
    expectWithin(disc.vx - disc.spin, vx, 1e-6);
  },
);

law('a slide at maxSpeed keeps just that speed', 10, anyTilt, number(3, 9), (tilt, pull) => {
  const options = { gravity: { x: pull, y: 10 }, maxSpeed: 2 };
  const { world, read } = tilted(tilt, options, [{ ...ON_FLOOR, vx: 2 }, FLOOR]);
  world.advance(2);
  expect(read(0)).toEqual(about({ vx: 2 }, 4));
  expect(read(0)).toEqual(about({ x: 4 }, 1));
});

law(
  'a disc that is kicked out of a row flies exactly from that moment',
  20,
  anyTilt,
  record({ speed: number(1, 3), when: number(0.1, 0.2) }),
  (tilt, { speed, when }) => {
    const row = [0, 2].map((x) => ({ ...ON_FLOOR, x }));
    const { world, read } = tilted(tilt, DOWN, [...row, FLOOR]);
    world.advance(when);
    const start = read(1);
    world.set(1, turn({ vx: speed, vy: -speed }, tilt));
    world.advance(speed / 10);
    const [x, y] = [start.x + speed ** 2 / 10, start.y - speed ** 2 / 20];
    expect(read(1)).toEqual(about({ x, y, vx: speed, vy: 0 }));
  },
);

law(
  'discs that creep down the gentlest slope do not fall asleep',
  12,
  anyTilt,
  record({ pull: oneOf(0.002, 0.005), mass: oneOf(1, 1e3, 1e-3) }),
  (tilt, { pull, mass }) => {
    const pair = [0, 2].map((x, n) => ({ ...ON_FLOOR, x, mass: n ? mass : 1 }));
    const { world, read } = tilted(tilt, { gravity: { x: pull, y: 10 } }, [...pair, FLOOR]);
    world.advance(2);
    expectWithin(read(0).vx, 2 * pull, 1e-4);
  },
);
