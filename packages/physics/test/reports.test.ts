// Which collisions are reported when a blow runs through discs that touch.
import fc from 'fast-check';
import { expect } from 'vitest';
import { anyHeap } from './support/heaps.js';
import { about, collisionsTo, discsOf, pairs, range, settle } from './support/helpers.js';
import { worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { createWorld, restoreWorld } from './support/library.js';
import { playStory } from './support/play-story.js';
import { anyTilt, DOWN, FLOOR, ON_FLOOR, tilted, turn } from './support/tilted.js';
import { number, oneOf, record, WALLS } from './support/values.js';

const SPACE = { width: 100, height: 100, open: WALLS };

law(
  'a ball that lands on a tower is reported there, and not at the contacts that bear the tower',
  15,
  record({ count: number(1, 6, 1), restitution: oneOf(0, 0.5), speed: number(3, 9) }),
  oneOf(0.1, 3),
  ({ count, restitution, speed }, wait) => {
    const discs = range(count).map((n) => ({ x: 5, y: 49 - 2 * n, radius: 1 }));
    const world = worldOf({ width: 9, height: 50, ...DOWN, restitution }, discs);
    world.advance(wait);
    world.add({ x: 5, y: 48.5 - 2 * count, vy: speed, radius: 1 });
    expect(pairs(collisionsTo(world, wait + 0.5 / speed))).toEqual([`${count - 1}-${count}`]);
  },
);

law(
  'a blow along a row on the floor is reported at each pair, though they have met before',
  20,
  anyTilt,
  record({ count: number(2, 6, 1), first: number(1, 3), second: number(6, 9) }),
  (tilt, { count, first, second }) => {
    const row = range(count).map((n) => ({ ...ON_FLOOR, x: 2 * n, mass: 1, vx: n ? 0 : first }));
    const { world, read } = tilted(tilt, DOWN, [...row, FLOOR]);
    world.advance(0.5);
    const { x, vx } = read(0);
    world.add(turn({ ...ON_FLOOR, x: x - 3, vx: vx + second, mass: 1 }, tilt));
    const hits = collisionsTo(world, 0.6 + 1 / second).filter(({ b }) => b !== count);
    const share = second / (count + 1);
    const onwards = range(count - 1).map((a) => ({
      a,
      b: a + 1,
      impulse: share * (count - 1 - a),
    }));
    const expected = onwards.toSpliced(1, 0, { a: 0, b: count + 1, impulse: share * count });
    expect(hits).toEqual(expected.map((hit) => about({ ...hit, time: 0.5 + 1 / second }, 3)));
  },
);

law(
  'in a heap, each report has an impulse, and names the lower id first',
  15,
  anyHeap(3, 16, 1),
  (heap) => {
    const edits = heap.edits.filter(({ call }) => !call[1].sensor && call[0] !== 'remove');
    const { world, log } = playStory(createWorld, { ...heap, edits });
    for (const { a, b, impulse, blocked } of log.filter((entry) => entry !== 'refused')) {
      if (!blocked) expect(impulse).toBeGreaterThan(0);
      const free = typeof b === 'number' && world.body(b).fixed === false;
      if (free) expect(a).toBeLessThan(b);
    }
  },
);

law(
  'a disc that touches one of the two, and takes no part, changes no bit and is not reported',
  60,
  record({ heading: number(0, 6.28), aside: number(-0.5, 0.5), behind: number(1.7, 1.9) }),
  record({ restitution: oneOf(0.5, 1), friction: oneOf(0, 0.1), mass: number(0.5, 3) }),
  fc.boolean(),
  ({ heading, aside, behind }, { mass, ...materials }, fixed) => {
    const shot = turn({ x: -10, y: 0, vx: 8, vy: aside / 9, radius: 1, mass }, heading);
    const target = { x: 0, y: 0, radius: 1 };
    const bystander = turn({ x: 2, radius: 1, fixed }, heading + behind);
    const [alone, watched] = [[], [bystander]].map((others) => {
      const world = worldOf({ ...SPACE, ...materials }, [shot, target, ...others]);
      return [collisionsTo(world, 1.001), discsOf(world).slice(0, 2)];
    });
    expect(watched).toEqual(alone);
    expect(alone[0]).toHaveLength(1);
  },
);

law(
  'a blow to a row wakes no disc that it does not move',
  10,
  number(2, 9),
  oneOf(0, 0.5),
  (vx, restitution) => {
    const row = [10, 12, 14, 16].map((x) => ({ x, y: 9, radius: 1 }));
    const world = worldOf({ width: 40, height: 10, ...DOWN, restitution }, row.slice(0, 1));
    settle(world);
    row.slice(1).forEach((disc, n) => world.add({ ...disc, vx: n ? 0 : vx, gravityScale: 0 }));
    expect(pairs(collisionsTo(world, world.time + 0.1))).toEqual(['1-2', '2-3']);
    expect(world.resting(0)).toBe(true);
  },
);

law(
  'a paddle that strikes a row gives what a peg gives to a row that flies at it',
  30,
  record({ count: number(2, 5, 1), speed: number(1, 9), restitution: oneOf(0, 0.5, 1) }),
  number(0, 6.28),
  ({ count, speed, restitution }, heading) => {
    const [driven, standing] = [0, speed].map((frame) => {
      const row = range(count).map((n) => ({ x: 2 * n, vx: -frame, radius: 1, mass: n + 1 }));
      const paddle = { x: -2 - speed, vx: speed - frame, radius: 1, fixed: true };
      const bodies = [paddle, ...row].map((body) => turn(body, heading));
      return collisionsTo(worldOf({ ...SPACE, restitution }, bodies), 1.001);
    });
    expect(driven).toEqual(standing.map((hit) => about(hit, 6)));
  },
);

law(
  'a disc that strikes a wall and a peg at once gets what a line in place of the wall gives',
  30,
  record({ bearing: number(0.3, 1.2), aim: number(0.1, 0.9), restitution: oneOf(0, 0.5, 1) }),
  ({ bearing, aim, restitution }) => {
    const { vx, vy } = turn({ vx: 5 }, aim * bearing);
    const { x, y } = turn({ x: 2 }, bearing);
    const peg = { x: 99 + x, y: 50 + y, radius: 1, fixed: true };
    const disc = { x: 99 - vx, y: 50 - vy, vx, vy, radius: 1 };
    const [walled, lined] = [
      worldOf({ ...SPACE, open: [], restitution }, [peg, disc]),
      worldOf({ ...SPACE, restitution }, [peg, disc, { x1: 100, y1: 0, x2: 100, y2: 99 }]),
    ].map((world) => [collisionsTo(world, 1.01).length, world.disc(1)]);
    expect(walled).toEqual([lined[0], about(lined[1], 6)]);
  },
);

law(
  'a blow that maxSpeed cuts short leaves no disc of a row too fast, or closing on the next',
  40,
  number(0, 6.28),
  fc.array(oneOf(1, 30, 0.1, 5), { minLength: 3, maxLength: 5 }),
  oneOf(1, 0.7),
  (heading, masses, restitution) => {
    const row = masses.map((mass, n) => ({ x: n ? 2 * n : -9, vx: n ? 0 : 9, radius: 1, mass }));
    const options = { ...SPACE, maxSpeed: 10, restitution, eventBudget: 1000 };
    const world = worldOf(
      options,
      row.map((disc) => turn(disc, heading)),
    );
    world.advance(1.001);
    const speeds = discsOf(world).map((disc) => turn(disc, -heading).vx);
    for (const [n, speed] of speeds.entries())
      expect(speed).toBeLessThan((speeds[n + 1] ?? 10) + 1e-6);
  },
);

law(
  'the pairs of one blow are reported by their lower id, and then their higher',
  20,
  fc.shuffledSubarray(range(5), { minLength: 5 }),
  (order) => {
    const around = [-1.1, 0, 1.1].map((angle) => turn({ x: 2, radius: 1 }, angle));
    const discs = [{ x: 0, y: 0, radius: 1 }, { x: -10, y: 0, vx: 8, radius: 1 }, ...around];
    const world = worldOf(
      { ...SPACE, restitution: 0 },
      order.map((index) => discs[index]),
    );
    const middle = order.indexOf(0);
    const others = range(5).filter((id) => id !== middle);
    const expected = others.map((id) => `${Math.min(id, middle)}-${Math.max(id, middle)}`);
    expect(pairs(collisionsTo(world, 1.001))).toEqual(expected);
  },
);

law(
  'a row takes a blow as one however late the clock is',
  20,
  number(0, 6.28),
  number(4, 8),
  oneOf(1e5, 1e6, 1e7),
  (heading, vx, start) => {
    const world = worldOf({ ...SPACE, restitution: 0 });
    world.advanceTo(start);
    for (const x of [-3, 2, 4, 6]) world.add(turn({ x, vx: x < 0 ? vx : 0, radius: 1 }, heading));
    expect(pairs(collisionsTo(world, start + 1))).toEqual(['0-1', '1-2', '2-3']);
    for (const disc of discsOf(world))
      expect(turn(disc, -heading)).toEqual(about({ vx: vx / 4 }, 6));
  },
);

law(
  'a blow that goes on pair by pair does so from a snapshot too',
  20,
  fc.array(oneOf(1, 30, 0.1, 5), { minLength: 4, maxLength: 6 }),
  (masses) => {
    const row = masses.map((mass, n) => ({
      x: n ? 2 * n : -9,
      y: 0,
      vx: n ? 0 : 9,
      radius: 1,
      mass,
    }));
    const world = worldOf({ ...SPACE, maxSpeed: 10 }, row);
    let copy;
    world.advance(2, () => (copy ??= restoreWorld(world.snapshot())));
    copy.advanceTo(2);
    expect(copy.snapshot()).toEqual(world.snapshot());
  },
);
