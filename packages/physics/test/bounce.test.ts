import { describe, expect, test } from 'vitest';
import { bounceOffBody, bounceOffWall } from '../src/bounce.js';
import { draftDisc, draftSegment } from '../src/draft.js';
import { createWorld, restoreWorld } from '../src/index.js';
import { Side } from '../src/layout.js';
import { Scene } from '../src/scene.js';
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

describe('the flight before a bounce, which prices it, is in radii since the last change of course', () => {
  function sceneAt(now, bodies) {
    const scene = new Scene(BOX);
    for (const [id, { since, ...body }] of bodies.entries()) {
      scene.now = since;
      ('x1' in body ? draftSegment : draftDisc)(scene, body);
      scene.bodies.keepDraft(id);
    }
    scene.now = now;
    return scene;
  }

  test('to a wall', () => {
    const scene = sceneAt(5, [{ since: 2, x: 74, y: 50, vx: 8, radius: 2 }]);
    bounceOffWall(scene, 0, Side.Right);
    expect(scene.flight).toBe(12);
  });

  test.each([
    [2, 1, 6],
    [2, 4, 2],
  ])('to a disc, when their courses date from %d and %d', (since, otherSince, flight) => {
    const scene = sceneAt(5, [
      { since, x: 22, y: 50, vx: 8, radius: 2 },
      { since: otherSince, x: 50, y: 50, radius: 2 },
    ]);
    bounceOffBody(scene, 0, 1);
    expect(scene.flight).toBe(flight);
  });

  test('to a segment', () => {
    const scene = sceneAt(5, [
      { since: 2, x: 24, y: 50, vx: 8, radius: 2 },
      { since: 0, x1: 50, y1: 42, x2: 50, y2: 58 },
    ]);
    bounceOffBody(scene, 0, 1);
    expect(scene.flight).toBe(12);
  });

  test('discs that are parting get no impulse', () => {
    const scene = sceneAt(0, [
      { since: 0, x: 46, y: 50, vx: -8, radius: 2 },
      { since: 0, x: 50, y: 50, radius: 2 },
    ]);
    bounceOffBody(scene, 0, 1);
    expect(scene.impulse).toBe(0);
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
