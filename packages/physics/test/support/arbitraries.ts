// Worlds as plain data: `{ options, bodies }`. A failing law prints the smallest one that fails.
import fc from 'fast-check';
import { listOf, number, oneOf, record, WALLS, withSome } from './values.js';

/** The smallest radius, and gravity: in radii, in pixels and in metres. */
export const anyUnits = oneOf(
  { unit: 1, gravity: 10 },
  { unit: 10, gravity: 980 },
  { unit: 0.05, gravity: 9.81 },
);
/** Seconds in which gravity acts as a gravity of 10 does on a radius of 1 in one second. */
export const secondOf = ({ unit, gravity }) => Math.sqrt((10 * unit) / gravity);

const anyRadius = fc.oneof({ withCrossShrink: true }, oneOf(1, 1, 8), number(1, 8), number(1, 2));

/** Elastic discs of many sizes and masses, each in a square of its own. */
export const anyGas = record({
  columns: number(1, 6, 1),
  pitch: oneOf(2.5, 4, 12),
  discs: listOf(
    record({
      ...{ across: number(0.001, 0.999, 0.001), down: number(0.001, 0.999, 0.001) },
      ...{ vx: number(-10, 10), vy: number(0.01, 10), size: number(0, 1) },
    }),
    2,
    30,
  ),
}).map(({ columns, pitch, discs }) => ({
  options: { width: columns * pitch, height: Math.ceil(discs.length / columns) * pitch },
  bodies: discs.map(({ across, down, vx, vy, size }, index) => {
    const radius = (pitch / 2.2) * 32 ** -(size ** 2);
    const place = (cell, share) => cell * pitch + radius + share * (pitch - 2 * radius);
    const [x, y] = [place(index % columns, across), place(Math.floor(index / columns), down)];
    return { x, y, vx, vy, radius };
  }),
}));

/** Stacks circles from a floor at y = 0 upwards, each clear of those before it. */
function stacked(items, width) {
  const placed = [];
  for (const item of items) {
    const x = item.radius + item.across * (width - 2 * item.radius);
    const heights = placed.map((other) => {
      const room = (other.radius + item.radius) ** 2 - (other.x - x) ** 2;
      return room > 0 ? other.y - Math.sqrt(room) : Infinity;
    });
    placed.push({ ...item, x, y: Math.min(-item.radius, ...heights) - item.drop });
  }
  return placed;
}

/** A body that fits in a circle. */
function shaped({ kind, x, y, radius, tilt, ...motion }) {
  const [dx, dy] = [radius * Math.cos(tilt), radius * Math.sin(tilt)];
  if (kind === 'segment') return { x1: x - dx, y1: y - dy, x2: x + dx, y2: y + dy };
  if (kind === 'box') return { x, y, width: radius, height: radius };
  return kind === 'peg' ? { x, y, radius, fixed: true } : { x, y, radius, ...motion };
}

/**
 * Discs whose radii differ eightfold, and obstacles, that start apart under gravity. `second` is the
 * world's own scale of time.
 */
export const anyJar = (materials, kinds = ['peg', 'segment', 'box']) =>
  record({
    units: anyUnits,
    width: number(17, 40),
    materials: record(materials),
    items: listOf(
      withSome(
        { radius: anyRadius, across: number(0, 1), drop: number(0, 3), tilt: number(-1, 1) },
        {
          ...{ vx: number(-10, 10), vy: number(-10, 10), spin: number(-10, 10) },
          ...(kinds.length > 0 && { kind: oneOf(...kinds) }),
        },
        5,
      ),
      1,
      16,
    ),
  }).map(({ units, width, materials, items }) => {
    const { unit, gravity } = units;
    const second = secondOf(units);
    const placed = stacked(items, width);
    const height = Math.max(width, 5 - Math.min(...placed.map(({ y, radius }) => y - radius)));
    const bodies = placed.map(({ kind, x, y, radius, tilt, vx = 0, vy = 0, spin = 0 }) =>
      shaped({
        ...{ kind, tilt, x: x * unit, y: (height + y) * unit, radius: radius * unit },
        ...{ vx: (vx * unit) / second, vy: (vy * unit) / second },
        spin: materials.spins === false ? 0 : spin / radius / second,
      }),
    );
    const box = { width: width * unit, height: height * unit };
    return { options: { ...box, gravity: { y: gravity }, ...materials }, bodies, second };
  });

const anyVelocity = { vx: number(-2, 2), vy: number(-2, 2) };
const anyRoll = { rollX: number(-9, 9), rollY: number(-9, 9), spin: number(-5, 5) };

/** A world's forces, and those keys of a free disc that they give a meaning. */
const FORCES = [
  [{}, { spin: anyRoll.spin }],
  [
    { gravity: record({ x: number(-3, 3), y: number(-9, 9) }) },
    { gravityScale: number(-1, 2, 0.5), spin: anyRoll.spin },
  ],
  [{ deceleration: number(1, 4) }, { deceleration: number(0, 6, 0.5), spin: anyRoll.spin }],
  [
    { sliding: number(1, 9), deceleration: number(0, 2, 0.25) },
    { ...anyRoll, deceleration: number(0, 6, 0.5) },
  ],
];

/** A disc that flies roughly at one other body of any kind, under any force, with no walls. */
export const anyEncounter = fc
  .oneof(
    { withCrossShrink: true },
    ...FORCES.map(([forces, own]) => {
      const size = number(0.3, 4);
      const centre = { x: fc.constant(0), y: fc.constant(0) };
      return record({
        forces: record(forces),
        shot: withSome(
          { bearing: number(0, 6.28), distance: number(7.1, 11), radius: number(0.15, 2) },
          own,
          2,
        ),
        aside: record({ vx: number(-4, 4), vy: number(-4, 4) }),
        target: fc.oneof(
          { withCrossShrink: true },
          withSome({ ...centre, radius: size, fixed: fc.constant(true) }, anyVelocity),
          withSome({ ...centre, radius: size }, { ...anyVelocity, ...own }, 2),
          withSome({ ...centre, width: size, height: size }, anyVelocity),
          withSome(
            { x1: number(-4, -0.3), y1: number(-3, 3), x2: size, y2: number(-3, 3) },
            anyVelocity,
          ),
        ),
      });
    }),
  )
  .map(({ forces, shot: { bearing, distance, ...own }, aside, target }) => {
    const [x, y] = [distance * Math.cos(bearing), distance * Math.sin(bearing)];
    const disc = { x, y, vx: aside.vx - x, vy: aside.vy - y, ...own };
    return { options: { width: 9, height: 9, open: WALLS, ...forces }, bodies: [disc, target] };
  });
