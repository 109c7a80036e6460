// Paths, the time of the first contact, sweeps and sensors, against plain geometry.
import { describe, expect, test } from 'vitest';
import { anyEncounter, anyGas } from './support/arbitraries.js';
import { about, addBody, close, collisionsTo, discsOf, expectWithin } from './support/helpers.js';
import { worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { after, closings, separation } from './support/oracles.js';
import { number, oneOf, record, WALLS } from './support/values.js';

const SECONDS = 4;
const ROOM = { width: 100, height: 100 };

/** The world of an encounter, and how its two bodies would lie at any time if they never met. */
function staged({ options, bodies }, more) {
  const world = worldOf(options, [bodies[0], { ...bodies[1], ...more }]);
  const start = [world.body(0), world.body(1)];
  const forces = bodies.map((own) => ({ ...options, ...own }));
  const at = (time) =>
    separation(
      start[0],
      start[1],
      after(start[0], forces[0], time),
      after(start[1], forces[1], time),
    );
  return { world, at, gap: (time) => at(time).gap };
}

law('the first contact is where plain geometry puts it', 500, anyEncounter, (encounter) => {
  const { world, at, gap } = staged(encounter);
  let hit;
  world.advanceTo(SECONDS, (collision) => {
    hit = collision;
    world.remove(1);
  });
  // The oracle's steps can miss a graze, so an earlier contact need only be a real one.
  const [expected] = closings(gap, SECONDS);
  if (expected !== undefined) expect(hit?.time).toBeLessThan(expected + 1e-9);
  if (hit) expect({ ...hit, gap: 0 }).toEqual(about(at(hit.time), 8));
});

law('a sensor reports each entry and each exit once', 250, anyEncounter, (encounter) => {
  const { world, gap } = staged(encounter, { sensor: true, reportsLeaving: true });
  const reports = collisionsTo(world, SECONDS);
  reports.forEach(({ time, leaving = false, impulse }, index) => {
    expect([leaving, impulse]).toEqual([index % 2 === 1, 0]);
    expectWithin(gap(time), 0, 1e-8, 'the gap at a report');
  });
  const crossings = [...closings(gap, SECONDS), ...closings((time) => -gap(time), SECONDS)];
  const missed = crossings.filter((at) => !reports.some(({ time }) => Math.abs(time - at) < 1e-6));
  expect(missed).toEqual([]);
  expect(reports.length % 2 === 1).toBe(gap(SECONDS) < 0);
});

law('without `reportsLeaving` it reports only the entries', 150, anyEncounter, (encounter) => {
  const [all, entries] = [true, false].map((reportsLeaving) =>
    collisionsTo(staged(encounter, { sensor: true, reportsLeaving }).world, SECONDS),
  );
  const times = all.filter(({ leaving }) => !leaving).map(({ time }) => time);
  expect(entries.map(({ time }) => time)).toEqual(close(times));
});

law('a sensor changes no flight', 20, anyGas, ({ options, bodies }) => {
  const [plain, watched] = [worldOf(options, bodies), worldOf(options, bodies)];
  const { width, height } = options;
  const sensor = watched.add({ x: 1, y: 1, radius: height / 2, fixed: true, sensor: true });
  watched.addSegment({ x1: 0, y1: 0, x2: width, y2: height, sensor: true, reportsLeaving: true });
  for (const world of [plain, watched]) world.advance(0.5);
  watched.remove(sensor);
  expect(discsOf(watched)).toEqual(discsOf(plain));
});

describe('a sensor', () => {
  const times = (world, until) =>
    collisionsTo(world, until)
      .filter(({ b }) => b === 1)
      .map(({ time, leaving }) => (leaving ? -time : time));

  test('reports each visit once, with no bounce, even across a bounce within it', () => {
    const world = worldOf({ ...ROOM, width: 31 }, [
      { x: 20, y: 50, vx: -1, radius: 1 },
      { x: 0, y: 50, radius: 9, fixed: true, sensor: true },
    ]);
    expect(collisionsTo(world, 10)).toMatchObject([{ time: 10, a: 0, b: 1, impulse: 0 }]);
    expect(times(world, 130)).toEqual([68, 126]);
  });

  test('reports what it is put on, or what is moved onto it again', () => {
    const discs = [{ x: 20 }, { x: 22, sensor: true }].map((d) => ({ y: 50, radius: 1, ...d }));
    const world = worldOf(ROOM, discs);
    expect(times(world, 1)).toEqual([0]);
    world.set(0, { x: 20 - 1e-9 });
    world.set(0, { x: 21 });
    expect(times(world, 2)).toEqual([]);
    world.set(0, { x: 40 });
    world.set(0, { x: 21, vx: 5 });
    expect(times(world, 4)).toEqual([2]);
    world.set(0, { x: 21 });
    expect(times(world, 5)).toEqual([4]);
  });

  test.each([
    ['is put elsewhere', (world) => world.set(0, { x: 80 })],
    ['shrinks out of it', (world) => world.resize(0, 0.2)],
    ['sees it put elsewhere', (world) => world.set(1, { y: 9 })],
  ])('reports the leaving of a disc that %s', (_, edit) => {
    const zone = { x: 23, y: 50, width: 5, height: 5, sensor: true, reportsLeaving: true };
    const world = worldOf(ROOM, [{ x: 20, y: 50, radius: 1 }, zone]);
    expect(times(world, 1)).toEqual([0]);
    edit(world);
    expect(times(world, 9)).toEqual([-1]);
  });
});

describe('a sweep', () => {
  /** Sweeps a disc, and then launches it. */
  function expectTrue(world, disc) {
    const { x, y, vx, vy, radius, spin, rollX, rollY, deceleration, gravityScale } = disc;
    const hit = world.sweep({
      x,
      y,
      vx,
      vy,
      radius,
      spin,
      rollX,
      rollY,
      deceleration,
      gravityScale,
    });
    const id = addBody(world, disc);
    let real;
    world.advanceTo(world.time + 30, ({ time, a, b, normalX, normalY }) => {
      if (a !== id && b !== id) return;
      const [target, sign] = a === id ? [b, 1] : [a, -1];
      real = { time, target, normalX: sign * normalX, normalY: sign * normalY, ...world.disc(id) };
      world.remove(id);
    });
    if (!real) return expect(hit?.time ?? Infinity).toBeGreaterThan(world.time);
    const { time, target, ...place } = hit;
    expect([real.time, real.target]).toEqual([time, target]);
    expect(real).toEqual(about(place));
    expect(Object.keys(place).toSorted()).toEqual(['normalX', 'normalY', 'x', 'y']);
  }

  law('is what then happens, to a flying disc or a ball on cloth', 400, anyEncounter, (meeting) => {
    expectTrue(worldOf(meeting.options, meeting.bodies.slice(1)), meeting.bodies[0]);
  });

  law(
    'is so at the walls too, at any time and with a limit on speed',
    200,
    anyEncounter,
    record({ x: number(3, 17), y: number(3, 17) }),
    number(0, 9),
    oneOf({}, { maxSpeed: 6 }),
    ({ options, bodies: [disc] }, place, time, limit) => {
      const world = worldOf({ ...options, width: 20, height: 20, open: [], ...limit });
      world.advanceTo(time);
      expectTrue(world, { ...disc, ...place });
    },
  );

  law('is so among many resting discs', 40, anyGas, ({ options, bodies: [shot, ...others] }) => {
    const resting = others.map((disc) => ({ ...disc, vx: 0, vy: 0 }));
    expectTrue(worldOf(options, resting), shot);
  });

  const shot = { x: 10, y: 20, vx: 2, vy: 0, radius: 1 };
  const headOn = { y: 20, normalX: -1, normalY: 0 };

  test('leads a moving target, and leaves out sensors, other groups and the ignored', () => {
    const discs = [{ x: 11 }, { x: 20, sensor: true }, { x: 25, group: 2 }, { x: 43, vx: -1 }];
    const world = worldOf(
      ROOM,
      discs.map((disc) => ({ y: 20, radius: 1, ...disc })),
    );
    world.advance(1);
    const sweep = (more) => world.sweep({ ...shot, ignore: 0, ...more });
    expect(sweep({ mask: 1 })).toEqual(about({ time: 11, target: 3, x: 30, ...headOn }));
    expect(sweep({ radius: 0 })).toEqual(about({ time: 8, target: 2, x: 24, ...headOn }));
    expect(sweep({ sensors: true })).toEqual(about({ time: 5, target: 1, x: 18, ...headOn }));
    expect(sweep({ group: 0 }).target).toBe('right');
    expect(world.sweep({ ...shot, x: 5 }).target).toBe(0);
  });

  test('finds walls, segments or nothing, and breaks ties as the world does', () => {
    const world = worldOf({ ...ROOM, open: ['left'] });
    expect(world.sweep({ ...shot, vx: -1 })).toBeNull();
    world.addSegment({ x1: 100, y1: 0, x2: 100, y2: 60 });
    expect(world.sweep(shot)).toMatchObject({ time: 44.5, target: 'right', x: 99 });
    world.addSegment({ x1: 51, y1: 0, x2: 51, y2: 60 });
    expect(world.sweep(shot)).toMatchObject({ time: 20, target: 1, x: 50 });
  });

  test('is made like the disc that it ignores, if it stands in its place', () => {
    const ball = { ...shot, vx: 0, deceleration: 0.5, mask: 2, ignoreWalls: true };
    const world = worldOf(ROOM, [ball, { x: 20, y: 20, radius: 1 }]);
    const target = (more) => world.sweep({ ...shot, vx: 30, ignore: 0, ...more })?.target;
    expect([{}, { mask: 1 }, { mask: 1, vx: 2 }].map(target)).toEqual([undefined, 1, undefined]);
    expect([{ x: 11 }, { y: 20.5 }, { radius: 2 }].map(target)).toEqual([1, 1, 1]);
  });

  test('falls though it is called fixed, and takes nothing from a fixed disc that it ignores', () => {
    const peg = { ...shot, vx: 0, fixed: true, gravityScale: 0, mask: 0 };
    const world = worldOf({ ...ROOM, gravity: { y: 158 } }, [peg]);
    const hit = world.sweep({ ...world.body(0), gravityScale: 1 });
    expect([hit, world.sweep({ ...shot, ignore: 0 })]).toMatchObject(
      Array(2).fill({ time: 1, target: 'bottom' }),
    );
  });

  test('finds the first of several targets, each tried from the start of a path that stops', () => {
    const pegs = [90, 17, 15, 19].map((x) => ({ x, y: 20, radius: 1 }));
    const world = worldOf({ ...ROOM, deceleration: 2 }, pegs);
    expect(world.sweep({ ...shot, vx: 4 })).toEqual(about({ time: 1, target: 2, x: 13 }));
    expect(world.sweep({ ...shot, vx: 3 })).toBeNull();
  });

  test.each([
    [{ x: 31, y: 20, width: 2, height: 9 }, -1, 0],
    [{ x1: 26, y1: 23, x2: 34, y2: 17 }, -0.6, -0.8],
    [{ x: 33, y: 16, radius: 5 }, -0.6, 0.8],
  ])('of a ray gives the normal of %j', (body, normalX, normalY) => {
    const hit = worldOf(ROOM, [body]).sweep({ ...shot, radius: 0 });
    expect(hit).toEqual(about({ time: 10, target: 0, x: 30, y: 20, normalX, normalY }, 6));
    const fast = worldOf(ROOM, [body]).sweep({ ...shot, vx: 2e6, radius: 0 });
    expect(fast).toEqual(about({ time: 1e-5, normalX, normalY }, 6));
  });

  test('leads a disc that slides along the floor', () => {
    const world = worldOf({ ...ROOM, gravity: { y: 10 } }, [{ x: 20, y: 99, vx: 10, radius: 1 }]);
    world.advance(1);
    const hit = world.sweep({ x: 50, y: 77, vx: 0, vy: 0, radius: 1 });
    expect(hit).toEqual(about({ time: 3, target: 0, y: 97 }, 6));
  });

  test('finds a disc that sleeps on the floor where it lies', () => {
    const world = worldOf({ ...ROOM, gravity: { y: 10 } }, [{ x: 50, y: 99, radius: 1 }]);
    world.advance(5);
    const hit = world.sweep({ x: 50, y: 77, vx: 0, vy: 0, radius: 1 });
    expect(hit).toEqual(about({ time: 7, target: 0, y: 97, normalY: -1 }));
  });
});

test('a projectile lands after 2v/g', () => {
  const world = worldOf({ ...ROOM, gravity: { y: 10 } }, [
    { x: 5, y: 99, vx: 3, vy: -20, radius: 1 },
  ]);
  expect(collisionsTo(world, 4)).toMatchObject([{ time: 4, b: 'bottom', normalY: -1 }]);
  expect(world.disc(0).x).toBe(17);
});

law(
  'a falling disc never passes maxSpeed, and ends falling straight down at it',
  30,
  record({ vx: number(-50, 50, 1), vy: number(-50, 50, 1), gravityScale: oneOf(1, 2, -1) }),
  (motion) => {
    const options = { ...ROOM, gravity: { y: 10 }, maxSpeed: 8, open: WALLS };
    const world = worldOf(options, [{ x: 0, y: 0, radius: 1, ...motion }]);
    for (let before = world.disc(0); world.time < 21; before = world.disc(0)) {
      world.advance(0.07);
      const { x, y, vx, vy } = world.disc(0);
      expect(Math.hypot(vx, vy)).toBeLessThan(8 + 1e-9);
      expect(Math.hypot(x - before.x, y - before.y)).toBeLessThan(0.07 * 8 + 1e-9);
      expect(Math.hypot(vx - before.vx, vy - before.vy)).toBeLessThan(2.5);
    }
    expect(world.disc(0)).toEqual(about({ vy: 8 * Math.sign(motion.gravityScale) }, 6));
  },
);

law('no bounce leaves a disc faster than maxSpeed', 20, anyGas, ({ options, bodies }) => {
  const world = worldOf({ ...options, maxSpeed: 6 }, bodies);
  const fastest = () => Math.max(...discsOf(world).map(({ vx, vy }) => Math.hypot(vx, vy)));
  world.advance(0.5, () => expect(fastest()).toBeLessThan(6 + 1e-9));
  expect(fastest()).toBeGreaterThan(0);
});

law(
  'a disc that is thrown up at maxSpeed flies as it would with no limit',
  20,
  number(-9, 9),
  (vx) => {
    const disc = { x: 0, y: 0, vx, vy: -10, radius: 1 };
    const options = { width: 9, height: 9, open: WALLS, gravity: { y: 10 } };
    const world = worldOf({ ...options, maxSpeed: Math.hypot(vx, 10) }, [disc]);
    world.advance(1.5);
    expect(world.disc(0)).toEqual(about({ x: 1.5 * vx, y: -3.75, vy: 5 }));
  },
);
