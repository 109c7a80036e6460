import { describe, expect, test } from 'vitest';
import { createWorld, restoreWorld } from '../src/index.js';
import { collisionsTo } from './helpers.js';

const BOX = { width: 100, height: 100, restitution: 0.5 };

describe('a bounce is elastic only within 0.0001 radii of the last one', () => {
  // Both approaches cover 4 radii a second, so the interval is 0.000025 s.
  const AT_WALL = [{ x: 98, y: 50, vx: 8, radius: 2 }];
  const AT_POST = [
    { x: 50, y: 50, vx: 16, radius: 2 },
    { x: 54, y: 50, radius: 2, fixed: true },
  ];

  function shareKept(discs, { secondsAgo, slowdown = 1 }) {
    const world = createWorld(BOX);
    world.advanceTo(10);
    const vx = discs[0].vx / slowdown;
    for (const disc of discs) world.add(disc.fixed ? disc : { ...disc, vx });
    const snapshot = world.snapshot();
    if (secondsAgo) snapshot.bodies[0].bouncedAt = 10 - secondsAgo;
    const restored = restoreWorld(snapshot);
    restored.advance(1e-9);
    return -restored.disc(0).vx / vx;
  }

  test.each([[AT_WALL], [AT_POST]])('%j', (discs) => {
    expect(shareKept(discs, { secondsAgo: 2.4e-5 })).toBe(1);
    expect(shareKept(discs, { secondsAgo: 2.6e-5 })).toBe(0.5);
    expect(shareKept(discs, { slowdown: 2 ** 30 })).toBe(0.5);
  });
});

describe('a segment', () => {
  const open = () =>
    createWorld({ width: 100, height: 100, open: ['left', 'right', 'top', 'bottom'] });

  test.each([
    ['first', { x1: 50, y1: 50, x2: 50, y2: 70 }],
    ['second', { x1: 50, y1: 70, x2: 50, y2: 50 }],
  ])('bounces a disc off its %s end as a point would', (_end, segment) => {
    const world = open();
    world.add({ x: 36, y: 47, vx: 5, radius: 5 });
    world.addSegment(segment);
    expect(collisionsTo(world, 3).map(({ time }) => time)).toEqual([2]);
    expect([world.disc(0).vx, world.disc(0).vy]).toEqual([
      expect.closeTo(-1.4),
      expect.closeTo(-4.8),
    ]);
  });

  test('that is added in the way of a disc in flight is hit on time', () => {
    const world = open();
    world.add({ x: 10, y: 10, vx: 3, vy: 4, radius: 5 });
    world.advanceTo(2);
    world.addSegment({ x1: 48, y1: 44, x2: 32, y2: 56 });
    expect(collisionsTo(world, 20).map(({ time }) => time)).toEqual([expect.closeTo(9)]);
  });

  test('is hit at its end by a disc that flies along its line, and missed by one beside it', () => {
    const timesAt = (y) => {
      const world = open();
      world.add({ x: 16, y, vx: 1, radius: 5 });
      world.addSegment({ x1: 50, y1: 50, x2: 70, y2: 50 });
      return collisionsTo(world, 100).map(({ time }) => time);
    };
    expect([53, 47, 56, 44].map(timesAt)).toEqual([[30], [30], [], []]);
  });

  test('is not hit by a disc that leaves it', () => {
    const world = open();
    world.add({ x: 60, y: 60, vy: 1, radius: 5 });
    world.addSegment({ x1: 50, y1: 50, x2: 70, y2: 50 });
    expect(collisionsTo(world, 100)).toEqual([]);
  });
});
