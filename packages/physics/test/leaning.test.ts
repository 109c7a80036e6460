// Discs that lean, against closed forms, with the whole world turned by any angle.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyHeap } from './support/heaps.js';
import { about, bodiesOf, collisionsTo, expectWithin, freeDiscsOf } from './support/helpers.js';
import { range, settle, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { createWorld, restoreWorld } from './support/library.js';
import { afterImpact, deepestOverlap, surroundings } from './support/oracles.js';
import { playStory } from './support/play-story.js';
import { number, oneOf, record, WALLS } from './support/values.js';

const VECTORS = ['x y', 'vx vy', 'x1 y1', 'x2 y2', 'normalX normalY'].map((v) => v.split(' '));

function turn(fields, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = { ...fields };
  for (const [xKey, yKey] of VECTORS.filter((keys) => keys.some((key) => key in fields))) {
    const { [xKey]: x = 0, [yKey]: y = 0 } = fields;
    Object.assign(turned, { [xKey]: x * cos - y * sin, [yKey]: y * cos + x * sin });
  }
  return turned;
}

/** A world with no walls, which is made and read as if it were upright. */
function tilted(tilt, { gravity, ...options }, bodies) {
  const forces = gravity && { gravity: turn(gravity, tilt) };
  const world = worldOf(
    { width: 9, height: 9, open: WALLS, restitution: 0, ...options, ...forces },
    bodies.map((body) => turn(body, tilt)),
  );
  return { world, read: (id) => turn(world.disc(id), -tilt) };
}

const anyTilt = fc.oneof({ withCrossShrink: true }, oneOf(0), number(0, 6.28), number(0, 6.28));
const DOWN = { gravity: { y: 10 } };
const FLOOR = { x1: -1e4, y1: 0, x2: 1e4, y2: 0 };
const ON_FLOOR = { x: 0, y: -1, radius: 1 };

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
  oneOf(2e-4, 1e-3, 0.05, 0.5),
  record({ vx: number(-9, 9), when: number(0.1, 0.2) }),
  (tilt, height, { vx, when }) => {
    const { world, read } = tilted(tilt, DOWN, [{ ...ON_FLOOR, vx }, FLOOR]);
    world.advance(when);
    const speed = Math.sqrt(20 * height);
    world.set(0, turn({ vx, vy: -speed }, tilt));
    const landings = height < 0.01 ? [] : [about({ time: when + speed / 5 }, 6)];
    expect(collisionsTo(world, 1)).toEqual(landings);
    expect(read(0)).toEqual(about({ x: vx, y: -1, vx, vy: 0 }, 3));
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

const TRIANGLE = [ON_FLOOR, { ...ON_FLOOR, x: 2 }, { x: 1, y: -1 - Math.sqrt(3), radius: 1 }];

law(
  'discs whose floor goes fall as one, and soon need no tick',
  25,
  anyTilt,
  oneOf([ON_FLOOR], [ON_FLOOR, { ...ON_FLOOR, y: -3 }], TRIANGLE),
  record({ vx: number(-9, 9, 3), gravityScale: oneOf(1, 2) }),
  (tilt, discs, { vx, gravityScale }) => {
    const bodies = [...discs.map((disc) => ({ ...disc, vx, gravityScale })), { ...FLOOR, vx }];
    const { world } = tilted(tilt, { ...DOWN, friction: 1, rollingResistance: 1 }, bodies);
    world.advance(0.5);
    world.remove(discs.length);
    world.advance(1);
    const frugal = restoreWorld({ ...world.snapshot(), eventBudget: 0.1 });
    frugal.advance(9);
    for (const id of frugal.ids()) {
      const fallen = { vx, vy: 100 * gravityScale };
      expect(turn(frugal.disc(id), -tilt)).toEqual(about(fallen, 1));
    }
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

law(
  'a disc that runs along a plough is slowed against its whole velocity',
  12,
  anyTilt,
  record({ along: number(4, 9), speed: number(1, 4), cloth: oneOf({}, { sliding: 3 }) }),
  (tilt, { along, speed, cloth }) => {
    const options = { deceleration: 2, ...cloth };
    const bodies = [
      { ...ON_FLOOR, vx: along, vy: -speed },
      { ...FLOOR, vy: -speed },
    ];
    const { world, read } = tilted(tilt, options, bodies);
    world.advance(0.35);
    const ball = { vx: along, rollX: 0, rollY: 0 };
    // It slides all this while, if it can slide at all.
    for (let step = 0; step < 350; step++) {
      const [slipX, slipY] = [ball.vx - ball.rollX, -speed - ball.rollY];
      const share = (cloth.sliding ?? 2) / 1000 / Math.hypot(slipX, slipY);
      ball.vx -= share * slipX;
      if (cloth.sliding) ball.rollX += 2.5 * share * slipX;
      if (cloth.sliding) ball.rollY += 2.5 * share * slipY;
    }
    const { vx, vy } = read(0);
    const { x: rollX, y: rollY } = turn({ x: world.disc(0).rollX, y: world.disc(0).rollY }, -tilt);
    for (const [key, value] of Object.entries({ vx, vy, rollX, rollY })) {
      expectWithin(value, { ...ball, vy: -speed }[key], 0.06, key);
    }
  },
);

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
          expect(around.find(({ id }) => id === b).gap).toBeLessThan(0.5);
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
  'a press is blocked by the first disc that has no room, and never by one that has',
  15,
  anyTilt,
  record({ speed: number(1, 9), mass: oneOf(1, 1e3), slant: oneOf(0, 0.2), count: oneOf(1, 3) }),
  (tilt, { speed, mass, slant, count }) => {
    const discs = range(count).map((n) => ({ ...ON_FLOOR, x: 3 * n, mass }));
    // Friction holds a disc under a lid that slants.
    const lid = turn({ x1: -2, y1: -1, x2: 20, y2: -1 }, -slant);
    const bodies = [...discs, { ...FLOOR, vy: -speed }, { ...lid, y1: lid.y1 - 4, y2: lid.y2 - 4 }];
    const { world } = tilted(tilt, { ...DOWN, friction: 1 }, bodies);
    const blocks = collisionsTo(world, 4 / speed).filter(({ blocked }) => blocked);
    expect(blocks).toEqual([about({ b: count, impulse: mass * speed }, 6)]);
    expectWithin(blocks[0].time, 3 / speed, 0.04);
    expect(deepestOverlap(world, { open: WALLS })).toBeLessThan(0.05);
  },
);
