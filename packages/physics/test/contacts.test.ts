// Contacts that last. Unless a test says otherwise, gravity is 10 and a radius is 1.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyUnits, secondOf } from './support/arbitraries.js';
import { about, close, collisionsTo, discsOf, expectWithin, pairs } from './support/helpers.js';
import { range, settle, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { deepestOverlap } from './support/oracles.js';
import { number, oneOf, record, WALLS } from './support/values.js';

const ROOM = { width: 100, height: 100, gravity: { y: 10 }, restitution: 0.5 };
const RESTING_PLACE = 0.05;
const room = (bodies, more) =>
  worldOf(
    { ...ROOM, ...more },
    bodies.map((body) => ('x1' in body || 'width' in body ? body : { y: 99, radius: 1, ...body })),
  );

describe('an overlap', () => {
  test.each([0, 0.5, 1])('of two discs on the floor clears, at restitution %d', (restitution) => {
    const twins = [50, 53].map((x) => ({ x, y: 97, radius: 3 }));
    const world = room(twins, { restitution });
    const between = collisionsTo(world, 10).filter(({ b }) => b === 1);
    expect(pairs(between)).toEqual(['0-1']);
    expectWithin(world.disc(1).x - world.disc(0).x, 6, 3 * RESTING_PLACE);
    expect(world.atRest).toBe(true);
  });

  test.each([0, 0.3])('of a disc that grows in a corner clears, at friction %d', (friction) => {
    const world = room([{ x: 1 }], { friction });
    settle(world);
    world.resize(0, 3);
    settle(world);
    expectWithin(world.disc(0).x, 3, 3 * RESTING_PLACE);
    expect(world.disc(0)).toEqual(about({ y: 97, mass: Math.PI }));
  });

  law(
    'clears wherever there is room, under any force',
    25,
    oneOf({}, { deceleration: 3 }, { sliding: 5, deceleration: 1 }, { gravity: { y: 10 } }),
    fc.array(record({ x: number(0, 6, 0.5), y: number(34, 40, 0.5), radius: oneOf(1, 0.5, 4) }), {
      minLength: 1,
      maxLength: 6,
    }),
    (forces, discs) => {
      const options = { width: 40, height: 40, restitution: 0.5, friction: 0.2, ...forces };
      const world = worldOf(options, discs);
      world.advance(20);
      expect(deepestOverlap(world, options)).toBeLessThan(RESTING_PLACE);
    },
  );

  test.each([
    ['a box', { x: 50, y: 51, width: 10, height: 2 }],
    ['a segment', { x1: 45, y1: 50, x2: 55, y2: 50 }],
    ['a segment the other way', { x1: 55, y1: 50, x2: 45, y2: 50 }],
    ['a segment through its centre', { x1: 45, y1: 49.8, x2: 55, y2: 49.8 }],
  ])('with %s lifts a disc out on top of it', (_, shelf) => {
    const world = room([{ x: 50, y: 49.8 }, shelf]);
    settle(world);
    expectWithin(world.disc(0).y, (shelf.y1 ?? 50) - 1, RESTING_PLACE);
  });

  test.each([
    ['left', 41, 50.2, 39, 50.2],
    ['right', 59, 50.2, 61, 50.2],
    ['top', 50.2, 46, 50.2, 44],
    ['bottom', 50.2, 54, 50.2, 56],
  ])('of a disc inside a box ends at the nearest side: %s', (_, x, y, outX, outY) => {
    const box = { x: 50, y: 50, width: 20, height: 10 };
    const world = room([{ x, y }, box], { gravity: undefined, deceleration: 50 });
    world.advance(10);
    expect(world.disc(0)).toEqual(about({ x: outX, y: outY }, 1));
  });
});

describe('on a slope', () => {
  /**
   * A disc at rest on a long ramp: how far it has then gone and turned, as lengths, and how fast.
   * `tilt` turns the whole world, gravity included.
   */
  function descend({ sin, seconds, radius = 1, gravity = 10, tilt = 0, ...materials }) {
    const [alongX, alongY] = [Math.cos, Math.sin].map((f) => f(Math.asin(sin) + tilt));
    const [endX, endY] = [1e4 * radius * alongX, 1e4 * radius * alongY];
    const pull = { x: -gravity * Math.sin(tilt), y: gravity * Math.cos(tilt) };
    const world = worldOf({ ...ROOM, open: WALLS, gravity: pull, ...materials }, [
      { x: radius * alongY, y: -radius * alongX, radius },
      { x1: -endX, y1: -endY, x2: endX, y2: endY },
    ]);
    const collisions = collisionsTo(world, seconds).length;
    const { x, y, vx, vy, angle, spin } = world.disc(0);
    expectWithin(x * alongY - y * alongX, radius, 0.01 * radius, 'its height over the ramp');
    return {
      ...{ gone: x * alongX + y * alongY, speed: vx * alongX + vy * alongY },
      ...{ turned: angle * radius, rim: spin * radius, collisions, atRest: world.atRest },
    };
  }

  test('a disc that does not spin slides 0.360 in 3 s, at sine 0.6 and friction 0.74', () => {
    const { gone, turned } = descend({ sin: 0.6, seconds: 3, friction: 0.74, spins: false });
    expectWithin(gone, 0.36, 0.0036);
    expect(turned).toBe(0);
  });

  test('a disc rolls 23.15 down 10° in 2 s, at gravity 100', () => {
    const ramp = { sin: Math.sin(Math.PI / 18), seconds: 2, gravity: 100 };
    const { gone, turned } = descend({ ...ramp, friction: 0.2, rollingResistance: 0 });
    expectWithin(gone, 23.15, 0.2315);
    expectWithin(turned, 23.15, 0.2315);
  });

  test('rolling resistance is a tenth of friction by default', () => {
    const { gone } = descend({ sin: 0.6, seconds: 3, friction: 1 });
    expectWithin(gone, 15.6, 0.156);
  });

  law(
    'sliding and rolling are within 1% of the closed forms',
    60,
    anyUnits,
    record({
      ...{ sin: number(0.02, 0.9), friction: number(0, 1, 0.05), spins: fc.boolean() },
      ...{ rollingResistance: oneOf(0, 0.02, 0.2), restitution: oneOf(0, 0.5, 1) },
    }),
    oneOf(1, 8),
    oneOf(1, -1),
    record({ tilt: number(0, 6.2, 0.1), falls: number(2, 3) }),
    (units, { sin, ...materials }, size, way, { tilt, falls }) => {
      const { friction, rollingResistance, spins } = materials;
      const [radius, seconds, cos] = [
        size * units.unit,
        falls * secondOf(units) * Math.sqrt(size),
        Math.sqrt(1 - sin * sin),
      ];
      const rolling = spins ? Math.max(0, (2 / 3) * (sin - rollingResistance * cos)) : 0;
      const sliding = sin - friction * cos;
      const turning = spins ? Math.max(0, 2 * (friction - rollingResistance) * cos) : 0;
      const lengths = (sliding > rolling ? [sliding, turning] : [rolling, rolling]).map(
        (share) => (way * share * units.gravity * seconds ** 2) / 2,
      );
      const { gravity } = units;
      const ran = descend({ sin: way * sin, seconds, radius, gravity, tilt, ...materials });
      const slack = (length) => 0.01 * Math.max(Math.abs(length), radius);
      expectWithin(ran.gone, lengths[0], slack(lengths[0]), 'the way gone');
      expectWithin(ran.turned, lengths[1], slack(lengths[1]), 'the way turned');
      expectWithin((ran.speed * seconds) / 2, lengths[0], slack(lengths[0]) / 10, 'its speed');
      expectWithin((ran.rim * seconds) / 2, lengths[1], slack(lengths[1]) / 10, 'its spin');
      expect(ran.collisions).toBe(1);
      if (lengths[0] === 0) expect(ran.atRest).toBe(true);
    },
  );

  test('a disc that friction all but holds keeps on sliding', () => {
    const { gone } = descend({ sin: 0.1, seconds: 30, friction: 0.1, spins: false });
    expectWithin(gone, 2.256, 0.022);
  });

  test('a disc slides no faster than maxSpeed', () => {
    const { gone, speed } = descend({ sin: 0.6, seconds: 9.01, maxSpeed: 6, tilt: 1 });
    expectWithin(speed, 6, 0.06);
    expectWithin(gone, 51.06, 0.5);
  });

  law(
    'a disc rolls over a great round one, fixed or only heavy, as down a ramp',
    12,
    fc.boolean(),
    number(0, 0.3, 0.05),
    (heavy, rollingResistance) => {
      const planet = {
        x: 0,
        y: 0,
        radius: 1e4,
        ...(heavy ? { gravityScale: 0 } : { fixed: true }),
      };
      const disc = { x: 6001.2, y: -8001.6, radius: 2 };
      const options = { ...ROOM, open: WALLS, friction: 1, rollingResistance };
      const world = worldOf(options, heavy ? [planet, disc] : [disc, planet]);
      world.advance(2.01);
      const { vx, vy, spin } = world.disc(+heavy);
      const speed = (2 / 3) * (6 - 8 * rollingResistance) * 2.01;
      expectWithin(Math.hypot(vx, vy), speed, 0.01 * speed);
      expectWithin(2 * spin, speed, 0.01 * speed);
    },
  );

  test.each([1, -1])('a disc 16° off the top of a peg rolls off (%d)', (way) => {
    const angle = (way * 16 * Math.PI) / 180;
    const disc = { x: 50 + 2 * Math.sin(angle), y: 50 - 2 * Math.cos(angle) };
    const world = room([disc, { x: 50, y: 50, fixed: true }], { friction: 0.3 });
    world.advance(3);
    expect(world.disc(0).y).toBeGreaterThan(55);
    expect(way * world.disc(0).spin).toBeGreaterThan(0);
  });

  test('a disc slides off a smooth dome at two thirds of its height, and then flies exactly', () => {
    const world = room([
      { x: 50.2, y: 50 - Math.sqrt(400 - 0.04) },
      { x: 50, y: 50, radius: 19, fixed: true },
    ]);
    while (world.disc(0).y < 50) world.advance(0.1);
    const before = world.disc(0);
    expectWithin(before.vx, (2 / 3) * Math.sqrt((2 / 3) * 10 * 20), 0.08);
    world.advance(1);
    expect(world.disc(0)).toEqual(about({ x: before.x + before.vx, y: before.y + before.vy + 5 }));
  });
});

describe('on a floor', () => {
  test('a disc that slides for 10 s has one collision, as it lands', () => {
    const world = room([{ x: 5, y: 98, vx: 5 }], { restitution: 0 });
    expect(collisionsTo(world, 10)).toMatchObject([{ time: expect.closeTo(0.2 ** 0.5, 9) }]);
    expect(world.disc(0)).toEqual(about({ x: 55, y: 99, vx: 5, vy: 0 }, 3));
    expect([world.contacts(0), world.resting(0)]).toEqual([['bottom'], false]);
  });

  test.each([0, 0.5, 1])('so has one that starts on it, at restitution %d', (restitution) => {
    const world = room([{ x: 5, vx: 5 }], { restitution });
    expect(pairs(collisionsTo(world, 10))).toEqual(['0-bottom']);
  });

  test('a ball rises to e² of each height, and ends exactly on the floor', () => {
    const world = room([{ x: 5, y: 79 }]);
    const heights = [];
    world.advance(20, () => heights.push(world.disc(0).vy ** 2 / 20));
    expect(heights.slice(0, 4)).toEqual([5, 1.25, 0.3125, 0.078125]);
    expect([world.atRest, world.disc(0).y]).toEqual([true, 99]);
  });

  law(
    'a lone disc ends exactly on it, whichever way gravity pulls',
    40,
    anyUnits,
    record({ restitution: number(0, 0.8, 0.1), friction: number(0, 1, 0.1) }),
    number(0, 40),
    oneOf(['y', 1], ['y', -1], ['x', 1], ['x', -1]),
    ({ unit, gravity }, materials, drop, [axis, way]) => {
      const [side, floor] = [50 * unit, way > 0 ? 50 * unit - unit : unit];
      const disc = { x: side / 2, y: side / 2, [axis]: floor - way * drop * unit, radius: unit };
      const options = { width: side, height: side, gravity: { [axis]: way * gravity } };
      const world = worldOf({ ...options, ...materials }, [disc]);
      settle(world);
      expect(world.disc(0)).toMatchObject({ ...disc, [axis]: floor, vx: 0, vy: 0, spin: 0 });
    },
  );

  law(
    'a disc that is thrown along it ends up rolling, with its angular momentum about the floor',
    40,
    anyUnits,
    record({ speed: number(5, 20), rim: number(-5, 20), friction: number(0.2, 1) }),
    (units, { speed, rim, friction }) => {
      const { unit, gravity } = units;
      const pace = unit / secondOf(units);
      const disc = { x: 0, y: 9 * unit, vx: speed * pace, spin: (rim * pace) / unit, radius: unit };
      const options = { width: 10 * unit, height: 10 * unit, open: ['left', 'right'] };
      const materials = { friction, rollingResistance: 0, gravity: { y: gravity } };
      const world = worldOf({ ...options, ...materials }, [disc]);
      world.advance(6 * secondOf(units));
      const expected = ((2 * speed + rim) / 3) * pace;
      expectWithin(world.disc(0).vx, expected, 0.01 * expected, 'its speed');
      expectWithin(world.disc(0).spin * unit, expected, 0.01 * expected, "its rim's speed");
    },
  );

  test.each([
    ['friction', { friction: 0.2, spins: false }, 0, 25],
    ['rolling resistance', { friction: 1, rollingResistance: 0.15 }, 10, 50],
  ])('%s stops a disc where the closed form does', (_, materials, spin, distance) => {
    const world = room([{ x: 5, vx: 10, spin }], materials);
    settle(world);
    expectWithin(world.disc(0).x - 5, distance, 0.01 * distance);
  });

  test.each([0.8, 5, 80])('a cradle passes on a speed of %d', (vx) => {
    const world = room([{ x: 50 }, { x: 52 }], { restitution: 1 });
    settle(world);
    world.add({ x: 47, y: 99, vx, radius: 1 });
    const between = collisionsTo(world, world.time + 3 / vx).filter(({ b }) => b !== 'bottom');
    expect([2, 0, 1].map((id) => world.disc(id).vx / vx)).toEqual(close([0, 0, 1], 2));
    expect(pairs(between)).toContain('0-2');
  });

  test.each([5, 12, 30])('so does a long one, of %i', (count) => {
    const world = room(
      range(count).map((n) => ({ x: 20 + 2 * n })),
      { restitution: 1 },
    );
    settle(world);
    world.add({ x: 17, y: 99, vx: 2, radius: 1 });
    world.advance(2);
    const speeds = range(count + 1).map((id) => (id === count - 1 ? 2 : 0));
    expect(discsOf(world).map(({ vx }) => vx)).toEqual(close(speeds, 1));
  });

  test('so does one whose discs were all added at once', () => {
    const world = room([{ x: 47, vx: 0.8 }, { x: 50 }, { x: 52 }], { restitution: 1 });
    world.advance(4);
    expect(discsOf(world).map(({ vx }) => vx)).toEqual(close([0, 0, 0.8], 2));
  });

  law(
    'two discs that slide on it bounce as they would in flight',
    40,
    record({ vx: number(2, 300), mass: number(0.2, 5), restitution: number(0, 1, 0.1) }),
    ({ vx, mass, restitution }) => {
      const discs = [
        { x: 40, vx, mass: 1 },
        { x: 50, vx: -1, mass },
      ];
      const world = room(discs, { restitution, open: ['left', 'right'] });
      const hits = collisionsTo(world, 4).filter(({ b }) => b === 1);
      const impulse = ((1 + restitution) * (vx + 1) * mass) / (1 + mass);
      expectWithin(world.disc(0).vx, vx - impulse, 0.01 * vx);
      expectWithin(world.disc(1).vx, impulse / mass - 1, 0.01 * vx);
      expect(hits).toEqual([about({ normalX: -1 }, 2)]);
      expectWithin(hits[0].impulse, impulse, 0.01 * impulse);
      expectWithin(hits[0].time, 8 / (vx + 1), 1 / 60);
    },
  );

  law(
    'no disc is too fast to be stopped by a thin fence or a wall',
    40,
    number(1, 5),
    oneOf(0.5, 0, 1),
    (digits, restitution) => {
      const fence = { x1: 60, y1: 0, x2: 60, y2: 100 };
      const world = room([{ x: 10 }, { x: 30 }, fence], { restitution, friction: 0.1 });
      world.advance(0.1);
      world.set(0, { vx: 10 ** digits });
      for (let frame = 0; frame < 10; frame++) {
        world.advance(0.011);
        const [first, second] = discsOf(world).map(({ x }) => x);
        for (const x of [first, second]) expectWithin(x, 30, 29.5);
      }
    },
  );

  law(
    'a small disc pushes a large one along, and both gain speed alike',
    12,
    number(1.1, 2),
    number(1, 3),
    (radius, pull) => {
      const large = {
        x: 10 + 2 * Math.sqrt(radius),
        y: 100 - radius,
        radius,
        mass: 3,
        gravityScale: 0.5,
      };
      const world = room([{ x: 10, mass: 1 }, large], { gravity: { x: pull, y: 10 } });
      const between = collisionsTo(world, 3.01).filter(({ b }) => b === 1);
      for (const { vx } of discsOf(world)) expectWithin(vx, (2.5 / 4) * pull * 3.01, 0.01 * pull);
      expect(between.map(({ impulse }) => impulse > 0)).toEqual([true]);
    },
  );

  test('a disc that is put down sleeps within three seconds, and a slow one does not', () => {
    const world = room([{ x: 10 }, { x: 50, vx: 0.05 }]);
    world.advance(3);
    expect([world.resting(0), world.resting(1)]).toEqual([true, false]);
  });

  test('a disc that only spins on it does not sleep', () => {
    const world = room([{ x: 10, spin: 0.1 }]);
    world.advance(10.01);
    expect(world.disc(0)).toEqual(about({ x: 10, spin: 0.1, angle: 1.001 }));
  });

  test('a disc that is kicked off it flies exactly, and its landing is reported', () => {
    const world = room([{ x: 10, vx: 1 }]);
    world.advance(1.01);
    world.push(0, 0, -5 * Math.PI);
    expect(collisionsTo(world, 2.1)).toEqual([about({ time: 2.01, impulse: 7.5 * Math.PI })]);
  });

  test('a sensor sees a disc roll through it, in and out', () => {
    const gate = { x: 30, y: 99, width: 8, height: 9, sensor: true, reportsLeaving: true };
    const world = room([{ x: 5, vx: 10 }, gate]);
    const visits = collisionsTo(world, 5).filter(({ b }) => b === 1);
    expect(visits).toEqual([about({ time: 2, impulse: 0 }, 1), about({ time: 3 }, 1)]);
    expect(visits.map(({ leaving }) => leaving)).toEqual([undefined, true]);
  });

  test('a disc rolls over the seam of two boxes and off their end', () => {
    const boxes = [10, 30].map((x) => ({ x, y: 51, width: 20, height: 2 }));
    const world = room([{ x: 5, y: 49, vx: 10, spin: 10 }, ...boxes], {
      ...{ friction: 0.5, rollingResistance: 0 },
    });
    world.advance(3);
    expect(world.disc(0)).toEqual(about({ x: 35, y: 49, vx: 10 }, 1));
    expect([0, 1, 2].map((id) => world.contacts(id))).toEqual([[2], [], [0]]);
    world.advance(2.5);
    expectWithin(world.disc(0).y, 69, 0.5);
    expect(world.contacts(0)).toEqual([]);
  });
});

describe('a tower of three on a shelf', () => {
  function tower() {
    const discs = [48, 45.9, 43.8].map((y) => ({ x: 50, y }));
    const world = room([...discs, { x: 50, y: 51, width: 10, height: 2 }]);
    settle(world);
    return world;
  }

  test('stands, and each body knows what it touches', () => {
    const world = tower();
    expect(discsOf(world).map(({ y }) => y)).toEqual(close([49, 47, 45], 1));
    const touched = range(4).map((id) => world.contacts(id).toSorted());
    expect(touched).toEqual([[1, 3], [0, 2], [1], [0]]);
    const before = discsOf(world);
    expect(collisionsTo(world, 1e9)).toEqual([]);
    expect(discsOf(world)).toEqual(before);
  });

  test.each([
    ['its shelf is removed', (world) => world.remove(3)],
    ['its shelf is driven away', (world) => world.set(3, { vx: 9 })],
    ['its shelf is driven down', (world) => world.set(3, { vy: 1 })],
    ['its shelf is put elsewhere', (world) => world.set(3, { x: 9 })],
    ['its shelf becomes a sensor', (world) => world.set(3, { sensor: true })],
    ['its shelf meets nothing', (world) => world.set(3, { mask: 0 })],
    ['its foot is removed', (world) => world.remove(0)],
    ['its foot is put elsewhere', (world) => world.set(0, { x: 9 })],
    ['its foot is pushed', (world) => world.push(0, 40, 0)],
    ['its foot shrinks', (world) => world.resize(0, 0.2)],
    ['its foot is shot away', (world) => world.add({ x: 47, y: 49, vx: 40, radius: 1 })],
  ])('falls when %s', (_, disturb) => {
    const world = tower();
    disturb(world);
    world.advance(3);
    expect(world.disc(2).y).toBeGreaterThan(46);
  });

  test('sleeps on while a disc flies past, and while its data changes', () => {
    const world = tower();
    world.add({ x: 40, y: 30, vx: 30, radius: 1 });
    world.set(1, { data: 'plum' });
    world.advance(1);
    expect(range(5).map((id) => world.resting(id))).toEqual([true, true, true, true, false]);
  });

  test('loses its top when gravity turns round for it', () => {
    const world = tower();
    world.set(2, { gravityScale: -1 });
    settle(world);
    expect(discsOf(world).map(({ y }) => y)).toEqual(close([49, 47, 1], 1));
  });
});

test.each([
  [2, { gravity: { y: 10 } }],
  [6, { gravity: { x: 2, y: 10 } }],
  [6, { gravity: undefined, deceleration: 5 }],
])('rows that fill a width of %d exactly come to rest, with %j', (width, forces) => {
  const discs = [3, 6].flatMap((y) =>
    range(width / 2).map((n) => ({ x: 2 * n + 1, y, vx: 1, vy: 2 * n + 1 })),
  );
  const world = room(discs, { width, height: 12, ...forces });
  settle(world);
  expect(deepestOverlap(world, { width, height: 12 })).toBeLessThan(RESTING_PLACE);
});
