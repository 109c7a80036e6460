// A story is a world that uses every feature, and the calls that a game then makes. Its bodies may
// overlap. With whole numbers, many events tie, and many discs touch or graze exactly.
import fc from 'fast-check';
import { call, listOf, number, oneOf, record, WALLS, withSome } from './values.js';

const SIDE = 24;
const yes = fc.constant(true);
const either = (...arbitraries) => fc.oneof({ withCrossShrink: true }, ...arbitraries);
const able = (disc) => ('spin' in disc ? { ...disc, spins: true } : disc);

/** The options of a world, and of the bodies in it and the changes to them. */
function vocabulary(forces, step) {
  const place = { x: number(0, SIDE, step), y: number(0, SIDE, step) };
  const velocity = (most) => ({ vx: number(-most, most, step), vy: number(-most, most, step) });
  const surface = {
    ...{ restitution: oneOf(0, 0.8), friction: oneOf(0, 0.6), sensor: yes },
    ...{ group: oneOf(2, 3), mask: oneOf(0, 1, 2), data: oneOf(null, 7, { fruit: ['plum'] }) },
  };
  const own = {
    ...{ spin: number(-9, 9, step), angle: number(-3, 3), mass: oneOf(1, 40), ignoreWalls: yes },
    ...(forces.gravity ? { gravityScale: oneOf(0, -0.5, 2) } : { deceleration: oneOf(0, 6) }),
    ...(forces.sliding && { rollX: number(-9, 9, step), rollY: number(-9, 9, step) }),
  };
  const radius = either(oneOf(1, 1, 2, 0.5, 4), number(0.5, 2));
  const zone = { sensor: yes, reportsLeaving: yes };
  const disc = withSome({ ...place, ...velocity(12), radius }, { ...surface, ...own }, 12).map(
    able,
  );
  const size = { width: number(1, 9, step), height: number(1, 3, step) };
  const fixed = (shape) => withSome(shape, { ...surface, ...velocity(3) }, 6);
  const segment = fixed({
    x1: place.x,
    y1: place.y,
    x2: number(1, 12, step),
    y2: number(-4, 4, step),
  }).map((line) => ({ ...line, x2: line.x1 + line.x2, y2: line.y1 + line.y2 }));
  return {
    options: withSome(
      { restitution: oneOf(0.5, 1, 0), friction: oneOf(0, 0.3) },
      {
        ...{ maxSpeed: oneOf(9), wallRestitution: oneOf({ bottom: 0 }, { left: 0.2 }) },
        ...{ spins: oneOf(false), rollingResistance: oneOf(0, 0.2), open: oneOf(['top']) },
      },
      5,
    ).map((options) => ({ width: SIDE, height: SIDE, eventBudget: 20_000, ...forces, ...options })),
    body: either(
      { arbitrary: disc, weight: 12 },
      withSome({ ...place, ...velocity(12), radius, spins: oneOf(false) }, {}),
      fixed({ ...place, radius, fixed: yes }),
      fixed({ ...place, ...size }),
      segment,
      withSome({ ...place, ...size, ...zone }, velocity(3)),
    ),
    change: either(record(velocity(6)), record(place), withSome({}, surface, 4)),
    discChange: withSome({}, { ...own, fixed: fc.boolean() }, 3).map(able),
    radius,
  };
}

/** Calls the function with a vocabulary for each kind of world, and gives one of its results. */
export const inAnyWorld = (build) =>
  either(
    ...[
      {},
      { deceleration: 2 },
      { sliding: 8, deceleration: 2 },
      { gravity: { y: 30 } },
      { gravity: { x: 9, y: 20 } },
    ].flatMap((forces) => [1, 0.01].map((step) => build(vocabulary(forces, step)))),
  );

export const anyStory = inAnyWorld(({ options, body, change, discChange, radius }) => {
  const target = number(0, 15, 1);
  const anyCall = either(
    call('remove', target),
    call('add', body),
    call('set', target, change),
    call('setDisc', target, discChange),
    call('resize', target, radius),
    call('push', target, number(-30, 30, 1), number(-30, 30, 1)),
    call('openWall', oneOf(...WALLS)),
    call('closeWall', oneOf(...WALLS)),
  );
  return record({
    options,
    bodies: listOf(body, 1, 16),
    seconds: fc.constant(4),
    edits: listOf(
      either(
        record({ time: number(0, 3.9), call: anyCall }),
        record({ collision: number(1, 30, 1), call: anyCall }),
      ),
      0,
      8,
    ),
  });
});
