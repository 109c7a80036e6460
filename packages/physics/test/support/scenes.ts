// Worlds whose work is counted.
import { lattice, range } from './helpers.js';
import { WALLS } from './values.js';

export function gas(side, options = {}, change = (disc) => disc) {
  const box = { width: 5 * side, height: 5 * side, ...options };
  return { options: box, bodies: lattice(side, side, 5).map(change), seconds: 2 };
}

const inOneSpot = (disc) => ({ ...disc, x: 1 + (disc.x % 8), y: 1 + (disc.y % 8) });
export const peg = ({ x, y }, radius = 1) => ({ x, y, radius, fixed: true });

export function pile(side) {
  const width = 0.55 * side ** 2;
  const disc = (n) => ({ x: 1.1 + 2.2 * (n >> 2) + Math.sin(n) / 11, y: 8 - 2.01 * (n & 3) });
  return {
    options: { width, height: 9, gravity: { y: 10 }, restitution: 0, friction: 0.3 },
    bodies: range(side ** 2).map((n) => ({ ...disc(n), radius: 1 })),
    seconds: 1,
  };
}

/** The same world with no walls, but a line in the place of each. */
export function fenced({ options, bodies, ...story }) {
  const { width, height } = options;
  const lines = [0, 1].flatMap((far) => [
    { x1: far * width, y1: 0, x2: far * width, y2: height },
    { x1: 0, y1: far * height, x2: width, y2: far * height },
  ]);
  const fences = lines.map((line) => ({ ...line, group: -1 }));
  return { ...story, options: { ...options, open: WALLS }, bodies: [...bodies, ...fences] };
}

/** Worlds of `side` × `side` bodies, each of which has as much to do whatever their number. */
export const SCENES = Object.entries({
  'a gas': gas,
  'a gas under gravity': (side) => gas(side, { gravity: { x: 1, y: 3 } }),
  'balls on a cloth': (side) => gas(side, { sliding: 4, deceleration: 2 }),
  'dust among boulders': (side) =>
    gas(side, {}, (disc, n) => (n % 9 ? { ...disc, radius: 0.05 } : disc)),
  'balls among pegs': (side) =>
    gas(side, { gravity: { y: 3 } }, (disc, n) => (n % 3 ? peg(disc) : disc)),
  'sparks that meet nothing': (side) => gas(side, {}, (disc) => ({ ...inOneSpot(disc), mask: 0 })),
  'bullets that pass through each other': (side) =>
    gas(side, { width: 10, height: 10 }, (disc, n) =>
      n < 2
        ? peg({ x: 3 + 4 * n, y: 5 }, 0.1)
        : { ...inOneSpot(disc), radius: 0.3, group: 2, mask: 1 },
    ),
  'two teams that meet only each other': (side) =>
    gas(side, {}, (disc, n) => ({ ...disc, group: 2 << (n % 2), mask: 4 >> (n % 2) })),
  'a pile': pile,
  'a pile in the rain': (side) => {
    const { options, bodies } = pile(side);
    const falling = (disc, n) => (n % 4 === 3 ? { ...disc, y: 1.2, vx: Math.cos(n), vy: 3 } : disc);
    const lower = bodies.map((disc) => ({ ...disc, y: disc.y + 3 }));
    return {
      options: { ...options, height: 12, restitution: 0.4 },
      bodies: lower.map(falling),
      seconds: 1,
    };
  },
});
