// The engine sorts bodies into cells, whose size follows the world's. No cell may hide a collision.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectWithin, isFree, lattice, range, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { createWorld } from './support/library.js';
import { deepestOverlap, separation, surroundings } from './support/oracles.js';
import { playStory } from './support/play-story.js';
import { anyStory } from './support/stories.js';
import { listOf, number, oneOf, record, WALLS } from './support/values.js';

/** A body far from the rest, and so small that the cells may be smaller than any other. */
const SPECK = { x: -40, y: -40, radius: 0.2, fixed: true };

/** With the right and the bottom open, the size means nothing. A vast world has all in one cell. */
function expectSizeless(story, width, open = ['right', 'bottom']) {
  const [small, vast] = [width, 1e6].map((size) => {
    const options = { ...story.options, width: size, height: size, open };
    const { world, log } = playStory(createWorld, { ...story, options });
    return JSON.stringify({ log, positions: world.positions().join() }, null, 1);
  });
  expect(small).toBe(vast);
}

law('the size of an open world changes no bit', 30, anyStory, oneOf(1, 6), (story, width) => {
  const { gravity: { x = 0, y = 0 } = {} } = story.options;
  const options = { ...story.options, gravity: { x: -x, y: -y } };
  const edits = story.edits.filter(({ call }) => call[0] !== 'closeWall');
  expectSizeless({ options, bodies: [...story.bodies, SPECK], edits, seconds: 2 }, width);
});

test.each([
  ['x', 1, 'y'],
  ['x', -1, 'y'],
  ['y', 1, 'x'],
  ['y', -1, 'x'],
])(
  'nor for a heap that slides along %s by %i, through sensors and into a peg',
  (along, way, up) => {
    const at = (ahead, height) => ({ [along]: 50 + way * ahead, [up]: height });
    const heap = [0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9].map((ahead) => ({
      ...at(ahead, 1 + (ahead % 2) * Math.sqrt(3)),
      ...{ [`v${along}`]: 6 * way, radius: 1, friction: 1, spins: false },
    }));
    const sensors = [13, 17.5].map((ahead) => ({ ...at(ahead, 2), radius: 0.5, sensor: true }));
    const pegs = [...sensors, { ...at(22, 1), radius: 1 }].map((peg) => ({ ...peg, fixed: true }));
    const options = { gravity: { [up]: -10 }, restitution: 0 };
    expectSizeless({ options, bodies: [...heap, ...pegs], seconds: 2 }, 1);
  },
);

test.each([0, 1e9, -1e11])('nor for a gas that spreads out, with another put at x = %d', (far) => {
  const gas = lattice(6, 6, 3);
  const edits = gas.map((disc) => ({
    time: 0.5,
    call: ['add', { ...disc, x: disc.x + far + 60 }],
  }));
  expectSizeless({ bodies: [...gas, SPECK], edits, seconds: 60 }, 1, WALLS);
});

test.each([3e9, -1e13])('nor for discs that are moved to x = %d, and meet there', (far) => {
  const gas = lattice(6, 6, 3);
  const edits = gas
    .slice(0, 12)
    .map(({ x }, id) => ({ time: 0.01, call: ['set', id, { x: x + far }] }));
  const options = { eventBudget: 1000 };
  expectSizeless({ options, bodies: [...gas, SPECK, ...IDLERS], edits, seconds: 2 }, 1, WALLS);
});

const SIDE = 30;
/** Bodies that meet nothing. In a world of few, the engine would try all, and ask no cell. */
const IDLERS = Array(70).fill({ ...SPECK, group: 0 });
const FILTERS = {
  none: () => ({}),
  teams: (n) => ({ group: 1 << (n % 3), mask: ~(1 << (n % 3)) }),
  'a team each': (n) => ({ group: 1 << n, mask: ~(1 << n) }),
  mixed: (n) => ({ group: (n >> 1) % 4, mask: [1, 2, 3, 0, 4, 6, 7][n % 7] }),
};
const anySpeed = fc.oneof(number(-12, 12), oneOf(0, 5, -5));

/** Sensors of many sizes, which pass through each other. The last few are added later. */
const anySwarm = record({
  forces: oneOf({}, {}, { gravity: { y: 9 } }, { gravity: { x: -14, y: 5 } }, { deceleration: 3 }),
  filter: oneOf('none', ...Object.keys(FILTERS)),
  items: listOf(
    record({
      ...{ x: number(6, SIDE - 6), y: number(6, SIDE - 6), vx: anySpeed, vy: anySpeed },
      radius: fc.oneof(oneOf(1, 0.5, 0.99), number(0.5, 1.5), number(0.5, 5)),
      gravityScale: oneOf(1, 0, -1, 2),
      kind: oneOf('free', 'free', 'free', 'free', 'still', 'driven'),
    }),
    2,
    24,
  ),
}).map(({ forces, filter, items }) => {
  const all = items.map(({ kind, ...disc }, n) => ({
    ...{ ...disc, ...FILTERS[filter](n), sensor: true, reportsLeaving: true },
    ...{ fixed: kind !== 'free', ...(kind === 'still' && { vx: 0, vy: 0 }) },
  }));
  const first = Math.ceil(0.7 * all.length);
  return { options: forces, bodies: all.slice(0, first), late: all.slice(first) };
});

law('nor for a swarm of sensors', 60, anySwarm, oneOf(1, 9), ({ late, ...swarm }, width) => {
  const edits = late.map((body, n) => ({ time: 0.2 * (n + 1), call: ['add', body] }));
  edits.push({ time: 1, call: ['remove', 1] }, { time: 1.5, call: ['set', 0, { x: 15 }] });
  const bodies = [...swarm.bodies, ...IDLERS];
  expectSizeless({ ...swarm, bodies, edits, seconds: 2.5 }, width, WALLS);
});

law('a swarm reports each touch on time, and misses none, and stays in', 60, anySwarm, (swarm) => {
  const options = { ...swarm.options, width: SIDE, height: SIDE };
  const world = worldOf(options, [...swarm.bodies, ...IDLERS]);
  const ids = range(swarm.bodies.length);
  const meet = (p, q) => p.id !== q.id && p.group & q.mask && q.group & p.mask;
  for (let frame = 0; frame < 8; frame++) {
    if (swarm.late[frame]) ids.push(world.add(swarm.late[frame]));
    world.advance(0);
    world.advance(0.31, ({ a, b }) => {
      const others = typeof b === 'number' ? [{ id: b, ...world.body(b) }] : [];
      const { gap } = surroundings(world.body(a), others, options).find(({ id }) => id === b);
      expectWithin(gap, 0, 1e-5, `the gap of ${a} and ${b}`);
    });
    const bodies = ids.map((id) => ({ id, ...world.body(id) }));
    const isWrong = (p, q) => {
      const { gap } = separation(p, q);
      const inside = Boolean(meet(p, q)) && gap < 0;
      return Math.abs(gap) > 1e-5 && inside !== p.visitors.includes(q.id);
    };
    const discs = bodies.filter(isFree).map((p) => ({ ...p, visitors: world.contacts(p.id) }));
    expect(discs.filter((p) => bodies.some((q) => isWrong(p, q)))).toEqual([]);
    const isOut = (p) => surroundings(p, [], options).some(({ gap }) => gap < -0.05);
    expect(discs.filter(isOut)).toEqual([]);
  }
});

law(
  'solid discs of many sizes among pegs stay apart and inside, under any force',
  12,
  oneOf({}, {}, { gravity: { x: 4, y: -9 } }, { deceleration: 0.5 }),
  listOf(oneOf(1, 0.98, 0.5, 0.3), 1, 4),
  number(2.2, 4, 0.1),
  (forces, radii, pitch) => {
    const options = { width: 7 * pitch, height: 6 * pitch, ...forces };
    const discs = lattice(7, 6, pitch).map((disc, n) => ({
      ...{ ...disc, radius: radii[n % radii.length] },
      ...(n % 11 === 5 && { fixed: true, vx: 0, vy: 0 }),
    }));
    const world = worldOf(options, discs);
    for (let frame = 0; frame < 3; frame++) {
      world.advance(0.4, ({ a, b }) => {
        const others = typeof b === 'number' ? [{ id: b, ...world.disc(b) }] : [];
        const { gap } = surroundings(world.disc(a), others, options).find(({ id }) => id === b);
        expectWithin(gap, 0, forces.gravity ? 0.02 : 1e-6, `the gap of ${a} and ${b}`);
      });
      expect(deepestOverlap(world, options)).toBeLessThan(0.02);
    }
  },
);
