// Discs that lean, against closed forms, with the whole world turned by any angle.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { about, collisionsTo, expectWithin, range, settle, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { restoreWorld } from './support/library.js';
import { anyTilt, DOWN, FLOOR, ON_FLOOR, tilted, turn } from './support/tilted.js';
import { number, oneOf, record, WALLS } from './support/values.js';

law(
  'the error of a slide does not add up: it stays within 0.01 radii',
  15,
  anyTilt,
  record({ pull: number(2, 15), friction: oneOf(0, 0.1), count: oneOf(1, 2, 5) }),
  (tilt, { pull, friction, count }) => {
    const row = range(count).map((n) => ({ ...ON_FLOOR, x: 2 * n, vx: 1 }));
    const options = { gravity: { x: pull, y: 10 }, friction, spins: false };
    const { world, read } = tilted(tilt, options, [...row, FLOOR]);
    world.advance(3);
    expectWithin(read(0).x, 3 + 4.5 * (pull - 10 * friction), 0.01);
  },
);

law(
  'a disc slides over a heavy one with the lesser friction, and the smaller disc sets the scale',
  15,
  anyTilt,
  fc.tuple(number(0, 0.6, 0.1), number(0, 0.6, 0.1)),
  fc.boolean(),
  (tilt, [own, theirs], first) => {
    const planet = { x: 0, y: 1e5, radius: 1e5, gravityScale: 0, friction: theirs };
    const disc = { ...ON_FLOOR, vx: 9, friction: own };
    const bodies = first ? [disc, planet] : [planet, disc];
    const { world, read } = tilted(tilt, { ...DOWN, spins: false }, bodies);
    world.advance(1);
    expectWithin(read(+!first).vx, 9 - 10 * Math.min(own, theirs), 0.02);
    world.set(+!first, turn({ vy: -2 }, tilt));
    world.advance(0.2);
    expect(world.contacts(0)).toEqual([]);
    expect(collisionsTo(world, 1.5)).toEqual([about({ time: 1.4 }, 2)]);
  },
);

law(
  'a hop too low to see is no new collision, and a higher one lands exactly',
  40,
  anyTilt,
  oneOf(2e-4, 0.005, 0.007, 0.05, 0.5),
  record({ vx: number(-9, 9), when: number(0.1, 0.2), drift: number(-9, 9, 3) }),
  (tilt, height, { vx, when, drift }) => {
    const bodies = [
      { ...ON_FLOOR, vx, vy: drift },
      { ...FLOOR, vy: drift },
    ];
    const { world, read } = tilted(tilt, DOWN, bodies);
    world.advance(when);
    const speed = Math.sqrt(20 * height);
    world.set(0, turn({ vx, vy: drift - speed }, tilt));
    const landings = height < 0.01 ? [] : [about({ time: when + speed / 5 }, 6)];
    expect(collisionsTo(world, 1)).toEqual(landings);
    expect(read(0)).toEqual(about({ x: vx, y: drift - 1, vx, vy: drift }, 2));
  },
);

law(
  'a disc leans on a dome while gravity can bend its path round it, and else flies exactly',
  40,
  anyTilt,
  record({ slope: number(-1, 1), reach: number(3, 30), share: oneOf(0.3, 0.8, 1.2, 3) }),
  (tilt, { slope, reach, share }) => {
    const vx = Math.sqrt(share * 10 * Math.cos(slope) * reach);
    const disc = turn({ x: 0, y: -reach - 1e-7, vx: slope < 0 ? -vx : vx, radius: 1 }, slope);
    const dome = { x: 0, y: 0, radius: reach - 1, fixed: true };
    const { world, read } = tilted(tilt, DOWN, [disc, dome]);
    const pressing = collisionsTo(world, 0.03).filter(({ impulse }) => impulse > 1e-6);
    expect(pressing).toHaveLength(share < 1 ? 1 : 0);
    if (share > 1) expect(read(0)).toEqual(about({ y: disc.y + 0.03 * disc.vy + 0.0045 }));
  },
);

law(
  'a disc that creeps sleeps, and one that is seen to move or turn does not',
  25,
  anyTilt,
  oneOf('vx', 'spin'),
  oneOf(1e-4, -3e-3, 0.05, -0.05),
  (tilt, key, speed) => {
    const { world } = tilted(tilt, DOWN, [{ ...ON_FLOOR, [key]: speed }, FLOOR]);
    world.advance(3);
    expect(world.atRest).toBe(Math.abs(speed) < 0.01);
  },
);

const jaws = (room) =>
  [-1, 1].map((side) => ({ x: side * (2 + room), y: 0, width: 2, height: 99 }));

test.each([
  ['friction', { width: 2.002, friction: 0.1 }, []],
  ['cloth', { width: 2.002, deceleration: 1e-3 }, []],
  ['boxes', { open: WALLS }, jaws(0)],
])('a disc with no room to bounce does not jam, given %s', (_, options, bodies) => {
  const disc = { x: bodies.length > 0 ? 0 : 1, y: 9, vx: 5, radius: 1 };
  const world = worldOf({ width: 9, height: 99, eventBudget: 200, ...options }, [disc, ...bodies]);
  expect(collisionsTo(world, 1).length).toBeLessThan(100);
  settle(world);
});

test.each([
  [0.02, { friction: 0.1 }],
  [0.02, { deceleration: 1e-9 }],
  [0.001, {}],
])('with %d radii of room each side and %j, it bounces on exactly', (room, options) => {
  const disc = { x: 0, y: 0, vx: 5, radius: 1 };
  const world = worldOf({ width: 9, height: 9, open: WALLS, ...options }, [disc, ...jaws(room)]);
  expect(collisionsTo(world, (200 * 2 * room) / 5)).toHaveLength(200);
  expect(world.disc(0)).toEqual(about({ x: 0, vx: 5 }, 6));
});

law(
  'discs whose trough goes fall as one, and soon need no tick',
  20,
  anyTilt,
  record({ rows: oneOf(1, 2, 3), columns: oneOf(1, 2, 6), friction: oneOf(0, 0.5) }),
  record({ vx: number(-9, 9, 3), gravityScale: oneOf(1, 2) }),
  (tilt, { rows, columns, friction }, { vx, gravityScale }) => {
    const discs = range(rows).flatMap((row) =>
      range(columns - (row % 2)).map((n) => ({ x: 2 * n + (row % 2), y: -1 - row * Math.sqrt(3) })),
    );
    const sides = [-1, 2 * columns - 1].map((x) => ({ x1: x, y1: 0, x2: x, y2: -9 }));
    const bodies = [
      FLOOR,
      ...sides,
      ...discs.map((disc) => ({ ...disc, radius: 1, gravityScale })),
    ];
    const moving = bodies.map((body) => ({ ...body, vx }));
    const { world } = tilted(tilt, { ...DOWN, friction }, moving);
    world.advance(1);
    range(3).forEach((id) => world.remove(id));
    world.advance(1);
    const frugal = restoreWorld({ ...world.snapshot(), eventBudget: 1 });
    frugal.advance(99);
    for (const id of frugal.ids()) {
      const disc = turn(frugal.disc(id), -tilt);
      expectWithin(Math.hypot(disc.vx - vx, disc.vy - 1000 * gravityScale), 0, 0.5);
    }
  },
);

law(
  'a disc that runs along a plough is slowed against its whole slip, or its velocity once it rolls',
  18,
  anyTilt,
  record({ along: number(4, 9), speed: number(1, 4), sliding: oneOf(0, 3, 500) }),
  (tilt, { along, speed, sliding }) => {
    const rolls = sliding === 500;
    const ball = { vx: along, vy: -speed, rollX: rolls ? along : 0, rollY: rolls ? -speed : 0 };
    const bodies = [
      { ...ON_FLOOR, ...ball },
      { ...FLOOR, vy: -speed },
    ];
    const { world, read } = tilted(tilt, { deceleration: 2, sliding }, bodies);
    world.advance(0.35);
    for (let step = 0; step < 350; step++) {
      const [x, y] =
        sliding === 3 ? [ball.vx - ball.rollX, ball.vy - ball.rollY] : [ball.vx, ball.vy];
      const share = (sliding === 3 ? 3 : 2) / 1000 / Math.hypot(x, y);
      ball.vx -= share * x;
      if (rolls) ball.rollX = ball.vx;
      if (sliding !== 3) continue;
      ball.rollX += 2.5 * share * x;
      ball.rollY += 2.5 * share * y;
    }
    for (const [key, value] of Object.entries(ball)) expectWithin(read(0)[key], value, 0.06, key);
  },
);
