// Stories in which discs lean on one another from the start, under gravity or pushed over a cloth.
import fc from 'fast-check';
import { call, listOf, number, oneOf, record, withSome } from './values.js';

const WIDTH = 10.6;
/** The floor is body 0, and its top is at this y. The lid is body 1. */
const FLOOR = 12;

const anyGrain = withSome(
  { radius: oneOf(1, 1, 0.97, 0.6), vx: number(-1, 1), vy: number(-1, 1), nudge: number(0, 0.09) },
  { mass: oneOf(1, 30), friction: oneOf(0, 1), restitution: oneOf(0, 0.9), spin: number(-9, 9) },
  5,
);

/** Rows of five and of four in turn, from the floor up, with a little room between. */
function placed({ nudge, ...grain }, index) {
  const [pair, place] = [Math.floor(index / 9), index % 9];
  const row = 2 * pair + +(place > 4);
  const x = 1.01 + nudge + 2.11 * (place > 4 ? place - 4.5 : place);
  return { x, y: FLOOR - 1.01 - 1.8 * row - nudge / 9, ...grain };
}

const anyPlace = { x: number(1.5, 9), y: number(4, 11) };
const anyShot = record({
  ...{ x: number(1.5, 9), y: fc.constant(2.5), radius: oneOf(1, 0.4, 1.4) },
  ...{ vx: number(-9, 9), vy: number(0, 60), spin: number(-9, 9) },
});
const anyCall = fc.oneof(
  { withCrossShrink: true },
  { arbitrary: call('add', anyShot), weight: 3 },
  { arbitrary: call('set', 0, record({ vx: number(-3, 3), vy: number(-12, 1) })), weight: 3 },
  call('push', number(0, 24, 1), number(-30, 30), number(-30, 30)),
  call('resize', number(0, 24, 1), number(0.5, 1.5)),
  call('remove', number(0, 9, 1)),
  call('add', record({ ...anyPlace, radius: oneOf(0.8), fixed: oneOf(true), spin: oneOf(0, 3) })),
  call('add', record({ ...anyPlace, width: oneOf(3), height: oneOf(1), sensor: oneOf(true) })),
);

/** So many discs between two walls, a floor and a lid, and what a game then does to them. */
export const anyHeap = (least, most, seconds) =>
  record({
    forces: oneOf(
      { gravity: { y: 30 } },
      { gravity: { x: 9, y: 30 } },
      { gravity: { x: -9, y: 30 }, maxSpeed: 6 },
      { deceleration: 9 },
      { sliding: 20, deceleration: 9 },
    ),
    materials: record({ restitution: oneOf(0.3, 0, 0.6), friction: oneOf(0.3, 0.1, 0) }),
    grains: listOf(anyGrain, least, most),
    edits: listOf(record({ time: number(0, 0.7 * seconds), call: anyCall }), 1, 4),
  }).map(({ forces, materials, grains, edits }) => ({
    options: { width: WIDTH, height: FLOOR, open: ['top', 'bottom'], ...forces, ...materials },
    bodies: [
      // With no gravity, it is the floor that makes them lean.
      { x: 5, y: FLOOR + 1, width: 50, height: 2, vy: forces.gravity ? 0 : -2 },
      { x1: -1, y1: 0, x2: 12, y2: 0.7 },
      ...grains.map(placed),
    ],
    seconds,
    edits,
  }));
