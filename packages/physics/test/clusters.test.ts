// A blow to discs that touch, judged by the conditions that define its answer.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { about, bodiesOf, close, collisionsTo, discsOf, energy } from './support/helpers.js';
import { range, sum, velocities, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { afterImpact, separation } from './support/oracles.js';
import { listOf, number, oneOf, record, WALLS } from './support/values.js';

const SPACE = { width: 100, height: 100, open: WALLS };
const polar = (size, angle) => [size * Math.cos(angle), size * Math.sin(angle)];

/** Disc 0 flies into a chain that bends this way and that, at time 1. It may end at a peg. */
const anyChain = (material) =>
  record({
    heading: number(0, 6.28),
    pegged: fc.boolean(),
    links: listOf(
      record({ bend: number(-0.7, 0.7), radius: number(0.5, 2), mass: number(0.2, 9), material }),
      2,
      5,
    ),
  }).map(({ heading, pegged, links }) => {
    const [vx, vy] = polar(8, heading);
    let last = { x: 0, y: 0, radius: 1 };
    const chain = links.map(({ bend, radius, mass, material }, index) => {
      const [dx, dy] = polar(last.radius + radius, heading + bend);
      const fixed = pegged && index === links.length - 1;
      return (last = { x: last.x + dx, y: last.y + dy, radius, mass, fixed, ...material });
    });
    return [{ x: -vx, y: -vy, vx, vy, radius: 1, mass: 2 }, ...chain];
  });

/** The world in the first report of the blow, and all the reports of that instant. */
function blow(options, discs) {
  const world = worldOf({ ...SPACE, ...options }, discs);
  const before = energy(world);
  const hits = collisionsTo(world, 1 + 1e-10);
  const after = bodiesOf(world);
  const contacts = after.slice(1).map((b, index) => {
    const a = after[index];
    const { normalX, normalY } = separation(a, b);
    const [vx, vy] = [a.vx - b.vx, a.vy - b.vy];
    return {
      ...{ normalX, normalY, parting: vx * normalX + vy * normalY },
      slip: vy * normalX - vx * normalY - a.spin * a.radius - b.spin * b.radius,
      impulse: sum(hits.filter((hit) => hit.a === index).map(({ impulse }) => impulse)),
    };
  });
  return { after, contacts, hits, kept: energy(world) / before };
}

law(
  'the impulses that are reported are what each disc gains, and leave no contact closing',
  120,
  oneOf(0, 0.5, 1),
  anyChain(fc.constant({})),
  (restitution, discs) => {
    const { after, contacts, kept } = blow({ restitution }, discs);
    for (const { id, vx, vy, mass } of after.filter(({ fixed }) => !fixed)) {
      const push = (contact, normal) => (contact ? contact.impulse * contact[normal] : 0);
      const gain = (normal) => (push(contacts[id], normal) - push(contacts[id - 1], normal)) / mass;
      const start = { vx: 0, vy: 0, ...discs[id] };
      expect([vx - start.vx, vy - start.vy]).toEqual(close([gain('normalX'), gain('normalY')], 6));
    }
    for (const { parting, impulse } of contacts) {
      expect(parting).toBeGreaterThan(-1e-7);
      if (restitution === 0) expect(parting * impulse).toBeCloseTo(0, 6);
    }
    if (restitution === 1) expect(kept).toBeCloseTo(1, 9);
  },
);

law(
  'a restitution in between blends the elastic answer with the inelastic one',
  30,
  number(0.1, 0.9),
  anyChain(fc.constant({})),
  (share, discs) => {
    const [dead, mixed, lively] = [0, share, 1].map((restitution) =>
      blow({ restitution }, discs).after.flatMap(({ vx, vy }) => [vx, vy]),
    );
    const blend = dead.map((speed, index) => speed + share * (lively[index] - speed));
    expect(mixed).toEqual(close(blend, 6));
  },
);

law(
  'no mixture of materials makes energy, or leaves a contact closing',
  150,
  anyChain(record({ restitution: oneOf(1, 0, 1, 0.5), friction: oneOf(0, 0.2, 1) })),
  (discs) => {
    const { contacts, kept, hits } = blow({ friction: 1 }, discs);
    expect(kept).toBeLessThan(1 + 1e-9);
    for (const { parting } of contacts) expect(parting).toBeGreaterThan(-1e-7);
    for (const { impulse } of hits) expect(impulse).toBeGreaterThan(0);
    expect(hits[0]).toEqual(about({ time: 1, a: 0, b: 1 }));
  },
);

law(
  'nor does a mixture of restitutions alone, with no friction to hide it',
  300,
  anyChain(record({ restitution: oneOf(1, 0) })),
  (discs) => {
    expect(blow({}, discs).kept).toBeLessThan(1 + 1e-9);
  },
);

law(
  'in a straight row, friction stops the slip at each contact or gives all that it can',
  100,
  record({ heading: number(0, 6.28), friction: oneOf(0.02, 0.2, 2) }),
  listOf(record({ mass: number(0.5, 5), spin: number(-9, 9), radius: number(0.5, 2) }), 3, 6),
  ({ heading, friction }, balls) => {
    const [ux, uy] = polar(1, heading);
    const discs = balls.map((ball, index) => {
      const along = 2 * sum(balls.slice(0, index).map(({ radius }) => radius)) + ball.radius;
      const speed = index === 0 ? 8 : 0;
      const [x, y] = polar(along - speed, heading);
      return { ...ball, x, y, vx: speed * ux, vy: speed * uy };
    });
    const { after, contacts } = blow({ restitution: 0.5, friction }, discs);
    let drag = 0;
    for (const [index, { impulse, slip }] of contacts.entries()) {
      const { vx, vy, mass } = after[index];
      drag += mass * (vx * uy - vy * ux);
      expect(Math.abs(drag)).toBeLessThan(friction * impulse + 1e-6);
      if (Math.abs(slip) > 1e-6) expect(drag).toBeCloseTo(-Math.sign(slip) * friction * impulse, 6);
    }
  },
);

test.each([
  [1000, true],
  [1100, false],
])('a blow to a row of %i is shared by all at once: %s', (count, shared) => {
  const row = range(count).map((index) => ({ x: 2 * index, y: 0, radius: 1 }));
  const shot = { x: -10, y: 0, vx: 8, radius: 1 };
  const world = worldOf({ ...SPACE, restitution: 0 }, [shot, ...row]);
  world.advanceTo(1);
  expect(Math.abs(world.disc(count).vx - 8 / (count + 1)) < 1e-6).toBe(shared);
  expect(sum(velocities(world))).toBeCloseTo(8, 6);
});

law(
  'a sensor far away changes no bit, however many discs touch each other and the walls',
  60,
  record({ restitution: oneOf(1, 0.5), friction: oneOf(0, 0, 0.3) }),
  fc.uniqueArray(
    record({
      ...{ column: number(0, 3, 1), row: number(0, 3, 1), mass: oneOf(1, 1, 3) },
      ...{ vx: oneOf(0, 0, 1, -1, 0.3), vy: oneOf(0, 0, 1, -1, 0.3), spin: oneOf(0, 0, 0, 2) },
    }),
    { minLength: 2, maxLength: 7, selector: ({ column, row }) => `${column} ${row}` },
  ),
  oneOf(0.25, 3),
  (materials, places, radius) => {
    const discs = places.map(({ column, row, ...motion }) => ({
      ...{ x: (2 * column + 1) * radius, y: (2 * row + 1) * radius, radius, ...motion },
    }));
    const options = { width: 9 * radius, height: 9 * radius, ...materials };
    const sensor = { x: -99, y: -99, width: 1, height: 1, sensor: true };
    const [plain, sensed] = [discs, [...discs, sensor]].map((bodies) => {
      const world = worldOf(options, bodies);
      return JSON.stringify([collisionsTo(world, 6 * radius), discsOf(world)], null, 1);
    });
    expect(plain).toBe(sensed);
  },
);

describe.each([
  ['a wall', () => []],
  ['a peg', (x, radius) => [{ x: x + radius, y: 50, radius, fixed: true }]],
  ['a disc', (x, radius) => [{ x: x + radius, y: 50, radius, mass: 1e12 }]],
  ['two boxes', (x) => [45, 55].map((y) => ({ x: x + 1, y, width: 2, height: 20 }))],
])('a ball is knocked into %s', (name, obstacles) => {
  test.each([
    [2e-5, {}, 1],
    [5e-4, {}, 0.5],
    [2e-5, { gravity: { y: 1e-9 } }, 0.5],
  ])('%d radii away, with %j, and keeps %d of its speed', (gap, forces, share) => {
    for (const [radius, speed, first] of [
      [0.01, 1e3, 0],
      [8, 40, 1],
    ]) {
      const edge = name === 'a wall' ? 100 : 70;
      const ball = { x: edge - (1 + gap) * radius, y: 50, radius, mass: 1 };
      const cue = { ...ball, x: ball.x - 3 * radius, vx: speed };
      const pair = first ? [ball, cue] : [cue, ball];
      const options = { width: 100, height: 100, restitution: 0.5, ...forces };
      const world = worldOf(options, [...obstacles(edge, radius), ...pair]);
      const id = world.bodies().at(-1 - first);
      const speeds = [];
      world.advance((1.1 * radius) / speed, () => speeds.push(world.disc(id).vx / speed));
      expect(speeds.slice(0, 2)).toEqual(close([0.75, -0.75 * share], 6));
    }
  });
});

law(
  'a bounce past maxSpeed is cut to it, and keeps its direction unless the two would still close',
  200,
  record({ bearing: number(0, 6.28), friction: oneOf(0, 0.5), flipped: fc.boolean() }),
  fc.tuple(number(-1.2, 1.2), number(-3.14, 3.14), number(7, 9.9), number(7, 9.9), oneOf(1, 50)),
  ({ bearing, friction, flipped }, [aim, flight, speed, theirs, mass]) => {
    const [normalX, normalY] = polar(1, bearing);
    const moving = (size, angle) => {
      const [vx, vy] = polar(size, bearing + angle);
      return { vx, vy, radius: 1, spin: 0 };
    };
    const light = { x: 2 * normalX, y: 2 * normalY, ...moving(theirs, flight), mass: 1 };
    const heavy = { x: 0, y: 0, ...moving(speed, aim), mass };
    fc.pre(speed * Math.cos(aim) > theirs * Math.cos(flight) + 0.1);
    const pair = flipped ? [heavy, light] : [light, heavy];
    const world = worldOf({ ...SPACE, maxSpeed: 10, friction }, pair);
    expect(collisionsTo(world, 1e-6)).toHaveLength(1);
    const got = flipped ? discsOf(world).reverse() : discsOf(world);
    const [a, b] = [light, heavy].map((disc) => ({ ...disc, inertia: 0.5 }));
    const cut = afterImpact(a, b, { normalX, normalY, restitution: 1, friction }).map((v) => {
      const share = Math.min(1, 10 / Math.hypot(v.vx, v.vy));
      return { vx: share * v.vx, vy: share * v.vy };
    });
    const parting = ([p, q]) => (p.vx - q.vx) * normalX + (p.vy - q.vy) * normalY;
    const sizes = (discs) => discs.map(({ vx, vy }) => Math.hypot(vx, vy));
    const sides = (discs) => discs.map(({ vx, vy }) => vy * normalX - vx * normalY);
    expect(sizes(got)).toEqual(close(sizes(cut)));
    expect(parting(got)).toBeGreaterThan(-1e-9);
    if (parting(cut) > 1e-9) expect(got).toEqual(cut.map((velocity) => about(velocity)));
    else sides(got).forEach((side, at) => expect(side * sides(cut)[at]).toBeGreaterThan(-1e-6));
  },
);

test.each([1, 1e-9])('a first bounce at speed %d is never made elastic by another', (speed) => {
  const discs = [10, 20].map((y) => ({ x: 49 - speed, y, vx: speed, radius: 1 }));
  const world = worldOf({ ...SPACE, restitution: 0.5 }, [
    ...discs,
    { x: 51, y: 15, width: 2, height: 30 },
  ]);
  world.advance(2);
  expect(velocities(world).map((v) => v / speed)).toEqual(close([-0.5, 0, -0.5, 0]));
});
