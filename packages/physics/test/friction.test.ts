// Friction and spin in impacts.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { about, collisionsTo, discsOf, energy, expectWithin, momentum } from './support/helpers.js';
import { sum, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { afterImpact } from './support/oracles.js';
import { listOf, number, oneOf, record, WALLS } from './support/values.js';

const SPACE = { width: 100, height: 100, open: WALLS };
const anyMaterials = record({ restitution: number(0.1, 1, 0.1), friction: number(0, 1, 0.05) });
const anyDisc = record({
  ...{ radius: number(0.5, 4), mass: number(0.5, 9) },
  ...{ spin: number(-9, 9), spins: oneOf(true, true, false) },
}).map((disc) => (disc.spins ? disc : { ...disc, spin: 0 }));
const anyApproach = record({ closing: number(1, 20), sideways: number(-9, 9) });
const OBSTACLE = { vx: 0, vy: 0, spin: 0, radius: 1, mass: Infinity, inertia: 1 };

/** A disc that touches a point from a direction, and moves into it. */
function arriving(disc, [x, y], { normalX, normalY }, { closing, sideways }) {
  const [vx, vy] = [
    -closing * normalX - sideways * normalY,
    sideways * normalX - closing * normalY,
  ];
  return { ...disc, x: x + disc.radius * normalX, y: y + disc.radius * normalY, vx, vy };
}

/** Stops the world in its first collision, and gives the discs just after it. */
function justAfter(world) {
  let discs;
  world.advance(1e-6, () => (discs ??= discsOf(world)));
  return discs;
}

const inertiaOf = (disc, cloth) => ({
  ...disc,
  inertia: disc.spins ? (cloth.sliding ? 2 / 5 : 1 / 2) : Infinity,
});
const anyCloth = oneOf({}, { sliding: 1e-6 });

law(
  "two discs obey Coulomb's law, and balls on cloth do with a ball's inertia",
  200,
  fc.tuple(anyDisc, anyDisc, anyApproach, number(0, 6.28), anyMaterials, anyCloth),
  ([first, second, approach, angle, materials, cloth]) => {
    const normal = { normalX: Math.cos(angle), normalY: Math.sin(angle) };
    const discs = [
      arriving(first, [0, 0], normal, approach),
      arriving(
        second,
        [0, 0],
        { normalX: -normal.normalX, normalY: -normal.normalY },
        { closing: 1, sideways: 2 },
      ),
    ];
    const world = worldOf({ ...SPACE, ...materials, ...cloth }, discs);
    const [a, b] = discs.map((disc) => inertiaOf(disc, cloth));
    const expected = afterImpact(a, b, { ...normal, ...materials });
    expect(justAfter(world)).toEqual(expected.map((motion) => about(motion, 7)));
  },
);

const STRUCK = {
  left: [[0, 50], 1, 0],
  right: [[100, 50], -1, 0],
  top: [[50, 0], 0, 1],
  bottom: [[50, 100], 0, -1],
  'a box': [[50, 50], 0, -1, { x: 50, y: 51, width: 9, height: 2 }],
  "a box's corner": [[50, 50], -0.6, -0.8, { x: 52, y: 51, width: 4, height: 2 }],
  'a segment': [[50, 50], 0.6, 0.8, { x1: 46, y1: 53, x2: 58, y2: 44 }],
  'a peg': [[50, 50], -0.8, 0.6, { x: 54, y: 47, radius: 5, fixed: true }],
  'a belt': [[50, 50], 0, -1, { x: 50, y: 51, width: 9, height: 2, vx: 4, vy: -1 }],
};

law(
  'so does a disc at a wall or an obstacle, with the lesser friction of the two',
  200,
  fc.tuple(anyDisc, anyApproach, oneOf(...Object.keys(STRUCK)), anyMaterials, anyCloth),
  number(0, 1, 0.05),
  ([given, approach, name, materials, cloth], own) => {
    const [point, normalX, normalY, obstacle] = STRUCK[name];
    const disc = arriving({ ...given, friction: own }, point, { normalX, normalY }, approach);
    const options = { width: 100, height: 100, ...materials, ...cloth };
    const world = worldOf(options, obstacle ? [disc, obstacle] : [disc]);
    const contact = { normalX, normalY, ...materials, friction: Math.min(own, materials.friction) };
    const [expected] = afterImpact(inertiaOf(disc, cloth), { ...OBSTACLE, ...obstacle }, contact);
    expect(justAfter(world)[0]).toEqual(about(expected, 7));
  },
);

test("a disc's own `spins` outranks the world's", () => {
  const discs = [{ x: 20 }, { x: 60, spins: true }].map((disc) => ({
    ...{ y: 98, vx: 3, vy: 9, radius: 1, ...disc },
  }));
  const world = worldOf({ width: 100, height: 100, friction: 1, spins: false }, discs);
  world.advance(1);
  expect(discsOf(world)).toEqual([about({ vx: 0, spin: 0 }), about({ vx: 2, spin: 2 })]);
});

law(
  'a spinning disc that strikes two things at once is braked by friction at both',
  100,
  record({ half: number(0.6, 1.2), speed: number(1, 9), way: oneOf(1, -1), fixed: fc.boolean() }),
  record({ restitution: number(0.5, 1, 0.1), friction: number(0.02, 0.2) }),
  ({ half, speed, way, fixed }, materials) => {
    const spin = 500 * way;
    const struck = [1, -1].map((side) => ({
      ...{ x: 2 * Math.cos(half), y: 2 * side * Math.sin(half), radius: 1, fixed },
    }));
    const top = { x: -1, y: 0, vx: speed, spin, radius: 1, mass: 2 };
    const world = worldOf({ ...SPACE, ...materials }, [top, ...struck]);
    const hits = collisionsTo(world, 1 / speed + 1e-6).filter(({ a }) => a === 0);
    expect(new Set(hits.map(({ b }) => b))).toEqual(new Set([1, 2]));
    // It slips throughout, and its inertia is 1.
    const braking = materials.friction * sum(hits.map(({ impulse }) => impulse));
    expectWithin(way * (spin - world.disc(0).spin), braking, 0.01 * braking);
  },
);

law(
  'two supports in one place grip as one does',
  60,
  fc.tuple(anyDisc, anyApproach, anyMaterials),
  ([given, approach, materials]) => {
    const disc = arriving(given, [50, 50], { normalX: 0, normalY: -1 }, approach);
    const boxes = [45, 55].map((x) => ({ x, y: 51, width: 20, height: 2 }));
    const world = worldOf({ ...SPACE, ...materials }, [disc, ...boxes]);
    world.advance(1e-6);
    const contact = { normalX: 0, normalY: -1, ...materials };
    const [expected] = afterImpact(inertiaOf(disc, {}), OBSTACLE, contact);
    expect(world.disc(0)).toEqual(about(expected, 5));
  },
);

law(
  'a blow to a rack keeps momentum and angular momentum, and gains no energy',
  100,
  listOf(record({ mass: number(1, 5), spin: number(-3, 3, 1) }), 2, 10),
  record({ vx: number(5, 20), vy: number(-1, 1), spin: number(-30, 30) }),
  record({ restitution: number(0, 1, 0.1), friction: number(0, 1, 0.05) }),
  (balls, shot, materials) => {
    const rack = balls.map((ball, index) => {
      const row = Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);
      const place = index - (row * (row + 1)) / 2;
      return { x: row * Math.sqrt(3), y: 2 * place - row, radius: 1, ...ball };
    });
    const world = worldOf({ ...SPACE, ...materials }, [
      { x: -3, y: 0, radius: 1, ...shot },
      ...rack,
    ]);
    const turning = ({ x, y, vx, vy, spin, mass }) => mass * (x * vy - y * vx + spin / 2);
    const kept = () => ({
      ...{ x: momentum(world, 'vx'), y: momentum(world, 'vy') },
      angular: sum(discsOf(world).map(turning)),
    });
    const [before, energyBefore] = [kept(), energy(world)];
    world.advanceTo(world.sweep({ ...world.disc(0), ignore: 0 }).time + 1e-9);
    expect(world.disc(0).vx).toBeLessThan(shot.vx);
    expect(kept()).toEqual(about(before, 6));
    expect(energy(world) / energyBefore).toBeLessThan(1 + 1e-9);
  },
);
