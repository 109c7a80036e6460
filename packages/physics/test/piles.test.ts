// The laws of discs under gravity: in radii, pixels and metres, with radii that differ eightfold.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyJar } from './support/arbitraries.js';
import { bodiesOf, collisionsTo, discsOf, energy, expectWithin } from './support/helpers.js';
import { freeDiscsOf, isFree, lattice, momentum, range, settle } from './support/helpers.js';
import { sum, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { deepestOverlap, surroundings } from './support/oracles.js';
import { number, oneOf, WALLS } from './support/values.js';

const RESTING_PLACE = 0.05;
const ANY = {
  restitution: oneOf(0, 0.5, 0.9, 1),
  friction: oneOf(0, 0.3, 1),
  spins: oneOf(true, true, false),
};
const SETTLING = { ...ANY, restitution: oneOf(0, 0.3, 0.6), friction: oneOf(0.3, 0.6, 1) };

/** Calls back at moments that fall anywhere between two ticks. */
function watch(world, seconds, check) {
  for (let frame = 1; frame <= 40; frame++) {
    world.advanceTo((seconds * frame) / 40.1);
    check();
  }
}

law('nothing escapes, through walls or thin lines', 50, anyJar(ANY), fc.boolean(), (jar, lined) => {
  const { width, height } = jar.options;
  const corners = [0, 0, width, 0, width, height, 0, height, 0, 0];
  const lines = range(4).map((side) => {
    const [x1, y1, x2, y2] = corners.slice(2 * side);
    return { x1, y1, x2, y2 };
  });
  const world = lined
    ? worldOf({ ...jar.options, open: WALLS }, [...jar.bodies, ...lines])
    : worldOf(jar.options, jar.bodies);
  watch(world, 10 * jar.second, () => {
    for (const { id, x, y } of freeDiscsOf(world)) {
      expectWithin(x, width / 2, width / 2, `x of ${id} at ${world.time}`);
      expectWithin(y, height / 2, height / 2, `y of ${id} at ${world.time}`);
    }
  });
});

law('no energy is gained', 60, anyJar(ANY), ({ options, bodies, second }) => {
  const world = worldOf(options, bodies);
  const gravity = options.gravity.y;
  // A disc may sink as far as it may lie inside another, and rise again.
  const slack = sum(freeDiscsOf(world).map((d) => d.mass * gravity * RESTING_PLACE * d.radius));
  let least = energy(world, gravity);
  watch(world, 10 * second, () => {
    const now = energy(world, gravity);
    expect(now - least, `the gain at ${world.time}`).toBeLessThanOrEqual(slack);
    least = Math.min(least, now);
  });
});

law(
  'momentum is kept along a floor with no friction',
  50,
  anyJar({ ...ANY, friction: oneOf(0) }, []),
  oneOf(0, 0.5),
  ({ options, bodies, second }, friction) => {
    const discs = bodies.map((disc) => ({ ...disc, friction }));
    const world = worldOf({ ...options, open: ['left', 'right', 'top'] }, discs);
    const before = momentum(world, 'vx');
    // Falling asleep may stop a disc that needs 20 of its seconds to cover its radius.
    const slack = sum(discsOf(world).map(({ mass, radius }) => (mass * radius) / second / 20));
    let slept = false;
    watch(world, 10 * second, () => {
      slept ||= world.ids().some((id) => world.resting(id));
      expectWithin(momentum(world, 'vx'), before, slept ? slack : 1e-9 * slack);
    });
  },
);

/** Checks a world at rest against plain geometry. */
function expectSoundRest(world, options) {
  const bodies = bodiesOf(world);
  for (const disc of bodies.filter(isFree)) {
    const around = surroundings(disc, bodies, options);
    const near = around.filter(({ gap }) => gap < RESTING_PLACE);
    const deep = near.filter(({ gap }) => gap <= -RESTING_PLACE);
    expect(deep, `what ${disc.id} lies deep in`).toEqual([]);
    // One contact holds it if gravity lies in its cone of friction, and two may wedge it.
    const holds = ({ normalX, normalY }) => Math.abs(normalX) <= -normalY * options.friction + 0.05;
    const sides = [1, -1].map((way) => near.some(({ normalX }) => way * normalX > 0));
    const leans = near.length > 1 && near.some(({ normalY }) => normalY < 0);
    expect(near.some(holds) || sides.every(Boolean) || leans, `${disc.id} is held`).toBe(true);
    expect([disc.vx, disc.vy, disc.spin]).toEqual([0, 0, 0]);

    const contacts = world.contacts(disc.id);
    const pressed = near.filter(({ gap }) => gap < -1e-3);
    expect(near.map(({ id }) => id)).toEqual(expect.arrayContaining(contacts));
    expect(contacts).toEqual(expect.arrayContaining(pressed.map(({ id }) => id)));
    expect(contacts).not.toEqual([]);
  }
}

law(
  'a resting disc is held up, and lies less than 0.05 radii inside anything',
  50,
  anyJar(SETTLING),
  number(0, 15, 1),
  ({ options, bodies, second }, taken) => {
    const world = worldOf(options, bodies);
    settle(world, 300 * second);
    expectSoundRest(world, options);
    world.remove(taken % bodies.length);
    settle(world, 300 * second);
    expectSoundRest(world, options);
  },
);

law(
  'what holds a disc up has been reported, and a pile at rest reports nothing more',
  30,
  anyJar(SETTLING),
  ({ options, bodies, second }) => {
    const world = worldOf(options, bodies);
    const reported = new Set();
    const listener = ({ a, b }) => reported.add(`${a}-${b}`).add(`${b}-${a}`);
    while (!world.atRest && world.time < 300 * second) world.advance(second, listener);
    const isHeld = ({ id }) => world.contacts(id).some((other) => reported.has(`${id}-${other}`));
    expect(freeDiscsOf(world).filter((disc) => !isHeld(disc))).toEqual([]);
    expect(world.atRest).toBe(true);
    expect(collisionsTo(world, 1e6)).toEqual([]);
  },
);

test.each([
  { restitution: 0.3, friction: 0.3 },
  { restitution: 0.5, friction: 0 },
])('a pile 20 deep settles tight, and falls when the floor opens, with %j', (materials) => {
  const options = { width: 12, height: 90, gravity: { y: 10 }, ...materials };
  const world = worldOf(options, lattice(4, 28, 3, 1));
  settle(world);
  expectSoundRest(world, options);
  world.openWall('bottom');
  world.advance(15);
  expect(discsOf(world).filter(({ y }) => y < 90)).toEqual([]);
});

test('a disc 64 times as heavy rests on small ones without sinking in', () => {
  const options = { width: 170, height: 400, gravity: { y: 980 }, restitution: 0, friction: 0.3 };
  const small = lattice(7, 3, 2.4, 0).map(({ x, y }) => ({
    x: 10 * x,
    y: 320 + 10 * y,
    radius: 10,
  }));
  const world = worldOf(options, [...small, { x: 85, y: 100, radius: 80 }]);
  settle(world);
  expect(deepestOverlap(world, options)).toBeLessThan(RESTING_PLACE);
});
