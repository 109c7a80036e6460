import { describe, expect, test } from 'vitest';
import { about, collisionsTo, expectWithin, settle, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { after } from './support/oracles.js';
import { number, oneOf, record, WALLS } from './support/values.js';

const TABLE = { width: 100, height: 100, open: WALLS };
const anyCloth = record({ sliding: number(0.5, 9), deceleration: number(0, 1, 0.05) });
const anyBallRadius = oneOf(1, 13, 0.0286);

test('a disc that slows stops after v²/2a', () => {
  const world = worldOf({ ...TABLE, deceleration: 2 }, [{ x: 5, y: 5, vx: 6, vy: 8, radius: 1 }]);
  world.advance(4.999);
  expect(world.atRest).toBe(false);
  world.advance(1);
  expect(world.disc(0)).toEqual(about({ x: 20, y: 25, vx: 0, vy: 0 }, 12));
  expect(world.resting(0)).toBe(true);
});

law(
  'a ball with no roll starts to roll at 5/7 of its speed, after 2v / (7 × sliding)',
  40,
  anyCloth,
  number(0.1, 50),
  (cloth, vx) => {
    const world = worldOf({ ...TABLE, ...cloth }, [{ x: 0, y: 0, vx, radius: 1 }]);
    const time = (2 * vx) / (7 * cloth.sliding);
    world.advanceTo(time / 2);
    expect(world.disc(0)).toEqual(about({ vx: (6 / 7) * vx, rollX: (5 / 14) * vx }));
    world.advanceTo(time);
    const rolling = { vx: (5 / 7) * vx, rollX: (5 / 7) * vx, rollY: 0 };
    expect(world.disc(0)).toEqual(about({ x: (6 / 7) * vx * time, ...rolling }));
  },
);

law(
  'a ball slides along a parabola, then rolls straight to a stop',
  200,
  anyCloth,
  record(Object.fromEntries(['vx', 'vy', 'rollX', 'rollY'].map((key) => [key, number(-9, 9, 1)]))),
  number(0, 15),
  (cloth, motion, time) => {
    const ball = { x: 3, y: 4, ...motion };
    const world = worldOf({ ...TABLE, ...cloth }, [{ ...ball, radius: 1 }]);
    world.advanceTo(time);
    const { x, y, vx, vy, rollX, rollY } = after({ ...ball, kind: 'disc' }, cloth, time);
    expect(world.disc(0)).toEqual(about({ x, y, vx, vy, rollX, rollY }));
  },
);

describe('after an elastic hit on an equal ball', () => {
  /** The cue ball, long after it has hit the other at an offset in radii. */
  function hit({ sliding }, radius, vx, offset, roll) {
    const reach = radius * Math.sqrt(4 - offset * offset);
    const world = worldOf({ ...TABLE, sliding }, [
      { x: -reach - (roll === 1 ? radius : 0), y: offset * radius, vx, rollX: roll * vx, radius },
      { x: 0, y: 0, radius },
    ]);
    expect(collisionsTo(world, 1000)).toHaveLength(1);
    return world.disc(0);
  }
  const shots = [anyCloth, anyBallRadius, number(0.5, 20)];

  law('a rolling ball follows at 2/7 of its speed', 30, ...shots, (cloth, radius, vx) => {
    expect(hit(cloth, radius, vx, 0, 1)).toEqual(about({ vx: (2 / 7) * vx, vy: 0 }));
  });

  law('one with backspin draws back', 30, ...shots, (cloth, radius, vx) => {
    expect(hit(cloth, radius, vx, 0, -1)).toEqual(about({ vx: (-2 / 7) * vx, vy: 0 }));
  });

  law('a half-ball hit ends 33.67° from its line', 30, ...shots, (cloth, radius, speed) => {
    const { vx, vy } = hit(cloth, radius, speed, 1, 1);
    expectWithin(Math.atan2(vy, vx), Math.atan((5 * Math.sqrt(3)) / 13), 1e-9);
    expect(((Math.atan2(vy, vx) * 180) / Math.PI).toFixed(2)).toBe('33.67');
  });
});

test('roll survives a cushion, and works against the rebound', () => {
  const ball = { x: 90, y: 50, vx: 7, rollX: 7, radius: 1 };
  const world = worldOf({ width: 100, height: 100, sliding: 2 }, [ball]);
  world.advance(9);
  expect(world.disc(0)).toEqual(about({ vx: -3, rollX: -3 }));
});

law(
  'spin × radius falls at 5/2 of the deceleration, and the angle adds it up',
  100,
  oneOf({}, { sliding: 3 }),
  record({ spin: number(-40, 40), radius: anyBallRadius, vx: number(0, 9, 1) }),
  number(0, 2, 0.1),
  number(0, 9),
  (cloth, ball, deceleration, time) => {
    const world = worldOf({ ...TABLE, ...cloth, deceleration }, [
      { x: 0, y: 0, angle: 1, ...ball },
    ]);
    world.advanceTo(time);
    const rate = (2.5 * deceleration) / ball.radius;
    const turning = rate > 0 ? Math.min(time, Math.abs(ball.spin) / rate) : time;
    const spin = ball.spin - Math.sign(ball.spin) * rate * turning;
    expect(world.disc(0)).toEqual(about({ spin, angle: 1 + ((ball.spin + spin) / 2) * turning }));
  },
);

test('a ball that only has roll is not at rest, and sets off', () => {
  const world = worldOf({ ...TABLE, sliding: 2, deceleration: 1 }, [{ x: 0, y: 0, radius: 1 }]);
  expect(world.atRest).toBe(true);
  world.set(0, { rollY: 7 });
  expect(world.atRest).toBe(false);
  settle(world);
  expect(world.disc(0)).toEqual(about({ x: 0, y: 3, rollY: 0 }));
});

law(
  'a break with any spin comes to rest, with no ball in another',
  25,
  record({
    vx: number(0.5, 9),
    vy: number(-0.1, 0.1),
    rollX: number(-9, 9),
    spin: number(-99, 99),
  }),
  oneOf(0, 0.06, 0.2),
  (shot, friction) => {
    const radius = 0.0286;
    const rack = [0, 1, 2, 3, 4].flatMap((row) =>
      Array.from({ length: row + 1 }, (_, place) => ({
        ...{ x: 1.68 + row * Math.sqrt(3) * radius, y: 0.56 + (2 * place - row) * radius, radius },
      })),
    );
    const table = { width: 2.24, height: 1.12, sliding: 2, deceleration: 0.1, restitution: 0.9 };
    const world = worldOf({ ...table, friction }, [{ x: 0.56, y: 0.56, radius, ...shot }, ...rack]);
    settle(world);
    for (const id of world.ids()) {
      const { x, y } = world.disc(id);
      expect(world.overlapping({ x, y, radius: 0.95 * radius })).toEqual([id]);
    }
    expect(world.collisions).toBeLessThan(1000);
  },
);

test.each([1 / 60, 1 / 144, 20])('a sand trap is the same at %d s a frame', (frame) => {
  const trap = { x: 30, y: 50, width: 8, height: 20, sensor: true, reportsLeaving: true };
  const ball = { x: 5, y: 50, vx: 15, radius: 1 };
  const world = worldOf({ ...TABLE, deceleration: 1 }, [ball, trap]);
  while (!world.atRest) {
    world.advance(frame, ({ a, leaving }) => world.set(a, { deceleration: leaving ? 1 : 6 }));
  }
  // Ten units of sand take as much as sixty of grass.
  expect(world.disc(0)).toEqual(about({ x: 5 + 15 ** 2 / 2 - 50 }));
});

law(
  'a ball that spins against a cushion loses its roll and spin as on the open cloth',
  20,
  anyCloth,
  oneOf(['x', 'rollX'], ['y', 'rollY']),
  number(0.1, 1),
  ({ sliding }, [axis, key], share) => {
    const ball = { x: 50, y: 50, [axis]: 98, [key]: 10, spin: -30, radius: 2 };
    const world = worldOf({ width: 100, height: 100, sliding, deceleration: 0.4 }, [ball]);
    const time = (0.9 * share * 4) / sliding;
    expect(collisionsTo(world, time)).toHaveLength(1);
    expect(world.disc(0)).toEqual(about({ [axis]: 98, spin: -30 + time / 2 }, 3));
    expectWithin(world.disc(0)[key], 10 - 2.5 * sliding * time, 0.1);
    settle(world, 99);
  },
);

test.each([0, 1])('a disc that does not slow pushes one that does, and both stop (%i)', (first) => {
  const discs = [{ x: 0, vx: 8, deceleration: 0 }, { x: 4 }].map((disc) => ({
    y: 0,
    radius: 1,
    ...disc,
  }));
  const world = worldOf(
    { ...TABLE, deceleration: 2, restitution: 0 },
    first ? discs.reverse() : discs,
  );
  world.advance(5);
  expectWithin(world.disc(first).x, 10, 0.08);
  expect(world.collisions).toBe(1);
});

law(
  'a ball that is pushed along rolls on from where the push ends',
  20,
  oneOf({}, { sliding: 20 }),
  number(0, 6.2, 0.1),
  number(2, 6),
  (cloth, angle, speed) => {
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const mallet = { x: -3 * x, y: -3 * y, vx: speed * x, vy: speed * y, radius: 2, fixed: true };
    const options = { ...TABLE, deceleration: 2, restitution: 0, ...cloth };
    const world = worldOf(options, [{ x: 0, y: 0, radius: 1 }, mallet]);
    expect(collisionsTo(world, 1.01)).toHaveLength(1);
    if (cloth.sliding)
      expect(world.disc(0)).toEqual(about({ rollX: speed * x, rollY: speed * y }, 1));
    world.remove(1);
    settle(world);
    const way = 1.01 * speed + speed ** 2 / 4;
    expectWithin(Math.hypot(world.disc(0).x - way * x, world.disc(0).y - way * y), 0, 0.01 * way);
  },
);
