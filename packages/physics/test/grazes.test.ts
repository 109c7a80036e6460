// The edge cases of a first contact: paths that barely touch, bend back, or start in contact.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { about, addBody, collisionsTo, expectWithin, worldOf } from './support/helpers.js';
import { law } from './support/law.js';
import { after, closings, separation } from './support/oracles.js';
import { turn, VECTORS } from './support/tilted.js';
import { number, oneOf, record, WALLS } from './support/values.js';

const OPEN = { width: 9, height: 9, open: WALLS };
const PEG = { x: 0, y: 0, radius: 4, fixed: true };
const BOX = { x: 0, y: 0, width: 8, height: 4 };
const RAIL = { x1: -4, y1: 0, x2: 4, y2: 0 };
const SHAPES = [PEG, BOX, RAIL, { x1: 3, y1: -2, x2: -3, y2: 2 }, { ...PEG, radius: 0.3 }];
const anyPull = fc.oneof(oneOf(0, 0, 8, -8), number(-9, 9));

/** A flight that is worked out backwards from a touch, at any place on a shape and at any angle. */
const anyTouch = record({
  shape: oneOf(...SHAPES),
  gravity: record({ x: anyPull, y: anyPull }),
  from: record({ x: number(-7, 7), y: number(-5, 5) }),
  radius: oneOf(1, 0.25, 3),
  closing: fc.oneof(oneOf(0.01, 0.1), number(0.1, 9)),
  sideways: fc.oneof(oneOf(0), number(-9, 9)),
  time: fc.oneof(number(0.01, 0.5), number(0.5, 4)),
})
  .map(({ shape, gravity, from, radius, closing, sideways, time }) => {
    const kind = shape.radius ? 'disc' : shape.width ? 'box' : 'segment';
    const body = { x: 0, y: 0, ...shape, kind };
    const { gap, normalX, normalY } = separation({ ...from, radius }, body);
    const touch = {
      ...{ kind: 'disc', x: from.x - gap * normalX, y: from.y - gap * normalY },
      ...{
        vx: sideways * normalY - closing * normalX,
        vy: -sideways * normalX - closing * normalY,
      },
    };
    return { gravity, body, time, disc: { ...after(touch, { gravity }, -time), radius } };
  })
  .filter(({ disc, body }) => separation(disc, body).gap > 1e-6);

const gapOf = (disc, body, gravity) => (time) =>
  separation(disc, body, after({ kind: 'disc', ...disc }, { gravity }, time)).gap;

law('a touch is found at any angle, and so is each bounce after it', 1200, anyTouch, (touch) => {
  const { gravity, body, disc, time } = touch;
  const world = worldOf({ ...OPEN, gravity }, [body]);
  const swept = world.sweep(disc);
  expectWithin(swept.time, time / 2, time / 2 + 1e-7, 'the time of the sweep');
  world.add(disc);
  let [start, gap] = [0, gapOf(disc, body, gravity)];
  const expectClearUntil = (end) => {
    for (let step = 1; step < 16; step++) {
      expectWithin(Math.min(0, gap(((end - start) * step) / 16)), 0, 1e-9, 'an overlap');
    }
  };
  world.advanceTo(time + 2, (hit) => {
    if (start === 0) expectWithin(hit.time, swept.time, 0, 'the first time');
    expectClearUntil(hit.time);
    expectWithin(gap(hit.time - start), 0, 1e-9, 'the gap at a bounce');
    [start, gap] = [hit.time, gapOf(world.disc(1), body, gravity)];
    // A slow bounce begins a lasting contact, which is no flight.
    if (hit.impulse < world.disc(1).mass * 2 || world.collisions > 4) world.remove(1);
  });
  expectWithin(Math.sign(start), 1, 0, 'the count of first touches');
  if (world.has(1)) expectClearUntil(world.time);
});

law('a sensor sees such a touch, the leaving, and each return', 500, anyTouch, (touch) => {
  const { gravity, body, disc, time } = touch;
  const world = worldOf({ ...OPEN, gravity }, [
    { ...body, sensor: true, reportsLeaving: true },
    disc,
  ]);
  const gap = gapOf(disc, body, gravity);
  const times = collisionsTo(world, time + 3).map((report) => report.time);
  for (const at of times) expectWithin(gap(at), 0, 1e-5, 'the gap at a report');
  const deep = (side) => closings((at) => side * gap(at) + 1e-4, time + 3, 40);
  const isInside = (at) => times.filter((report) => report <= at).length % 2 === 1;
  expect([...deep(1).filter((at) => !isInside(at)), ...deep(-1).filter(isInside)]).toEqual([]);
});

/** The eight ways to turn and mirror a scene, each of which is exact. */
const VIEWS = [false, true].flatMap((swap) =>
  [1, -1].flatMap((signX) => [1, -1].map((signY) => ({ swap, signX, signY }))),
);

function seen(thing, { swap, signX, signY }) {
  const result = { ...thing };
  for (const [x, y] of VECTORS.filter(([x, y]) => x in thing || y in thing)) {
    const [first = 0, second = 0] = swap ? [thing[y], thing[x]] : [thing[x], thing[y]];
    Object.assign(result, { [x]: signX * first + 0, [y]: signY * second + 0 });
  }
  return swap && thing.width ? { ...result, width: thing.height, height: thing.width } : result;
}

/** Tries a disc of radius 1 against a body in each view, whichever of the two was added first. */
function inEachView(body, disc, gravity, check) {
  for (const view of VIEWS) {
    const bodies = [seen(body, view), seen({ radius: 1, ...disc }, view)];
    for (const id of [0, 1]) {
      const world = worldOf({ ...OPEN, gravity: seen(gravity, view) });
      for (const each of id ? bodies : bodies.toReversed()) addBody(world, each);
      check(world, id, (thing) => seen(thing, view));
    }
  }
}

const NONE = {};
const FREE = { x: 0, y: 0, radius: 4, gravityScale: 0 };
const ROUND = [PEG, FREE, { ...FREE, group: 3 }];

const UNTOUCHED = [
  ...ROUND.flatMap((body) => [
    ['past a disc that it only grazes', body, { x: -4, y: -5, vx: 2 }, NONE],
    ['away from a disc that it touches', body, { x: 3, y: -4, vx: 1 }, NONE],
    ['along a disc that it touches', body, { x: 3, y: -4, vx: 0.4, vy: 0.3 }, NONE],
    ['over a hill too fast to follow it', body, { x: 0, y: -5, vx: 6 }, { y: 5 }],
    ['down the side of a disc', body, { x: 5, y: 0 }, { y: 5 }],
    ['down past the side of a disc', body, { x: 5, y: -3 }, { y: 5 }],
    ['down from under a disc', body, { x: 0, y: 5 }, { y: 5 }],
    ['out of an overlap that it leaves in time', body, { x: 0, y: -4, vy: -9 }, { y: 2 }],
    ['out of an overlap with nothing to hold it', body, { x: 0, y: -4, vy: -0.5 }, NONE],
  ]),
  ...[
    [BOX, -3],
    [RAIL, -1],
  ].flatMap(([body, y]) => [
    ['along a face', body, { x: -2, y, vx: 3 }, NONE],
    ['along a face, from afar', body, { x: -8, y, vx: 4 }, NONE],
    ['down along a face', body, { x: -2, y, vx: 1 }, { x: 4 }],
    ['down along a face, from afar', body, { x: -8, y }, { x: 4 }],
    ['away from a face', body, { x: 1, y, vy: -1 }, NONE],
    ['down from under a face', body, { x: 1, y }, { y: -4 }],
    ['up to a face and back', body, { x: 1, y: y - 2, vy: 4 }, { y: -4 }],
    ['away from an end', body, { x: 5, y: y + 1, vx: 1 }, NONE],
    ['out of a face that it leaves in time', body, { x: 1, y: y + 0.5, vy: -9 }, { y: 2 }],
  ]),
];

function expectUntouched(world, id, disc, gravity) {
  const { x, y, vx, vy } = after({ kind: 'disc', vx: 0, vy: 0, ...disc }, { gravity }, 3);
  expect(collisionsTo(world, 3).filter(({ impulse }) => impulse > 1e-4)).toEqual([]);
  expect(world.disc(id)).toEqual(about({ x, y, vx, vy }, 3));
}

test.each(UNTOUCHED)('a disc flies on untouched %s: %j', (_, body, disc, gravity) => {
  inEachView(body, disc, gravity, (world, id, inView) => {
    expectUntouched(world, id, inView(disc), inView(gravity));
  });
});

/** One of those scenes at any angle, so that rounding blurs what touches. A box cannot be turned. */
const anyTurnedMiss = fc
  .tuple(oneOf(...UNTOUCHED.filter(([, body]) => body !== BOX)), number(0, 6.28))
  .map(([[, ...scene], angle]) => scene.map((thing) => turn(thing, angle)));

law(
  'so it does at any angle, and uses next to none of the event budget',
  400,
  anyTurnedMiss,
  ([body, disc, gravity]) => {
    const world = worldOf({ ...OPEN, gravity, eventBudget: 9 }, [{ radius: 1, ...disc }, body]);
    expectUntouched(world, 0, disc, gravity);
  },
);

law(
  'and when it is thrown over a peg, a corner or an end, too fast to follow it',
  150,
  oneOf([PEG, 0, 0, 5], [BOX, 4, 2, 1], [RAIL, 4, 0, 1]),
  number(0.01, 1.56),
  oneOf(6, -6),
  ([body, x, y, reach], angle, vy) => {
    const start = turn({ x: reach, vy }, angle);
    const disc = { ...start, x: x + start.x, y: y + start.y, radius: 1 };
    const world = worldOf({ ...OPEN, gravity: turn({ x: -5 }, angle) }, [disc, body]);
    expect(collisionsTo(world, 0.003).filter(({ impulse }) => impulse > 1e-9)).toEqual([]);
  },
);

test.each([
  ['at once, if it touches a peg', PEG, { x: 0, y: -5, vy: 1 }, NONE, 0, [0, -1]],
  ['at once, if it is sunk in a peg', PEG, { x: 0, y: -4, vy: 9 }, { x: 2 }, 0, [0, -1]],
  ['at once, if it touches a face', BOX, { x: 1, y: -3, vy: 4 }, { y: -1 }, 0, [0, -1]],
  ['at once, if it touches a rail', RAIL, { x: 1, y: -1, vy: 1 }, NONE, 0, [0, -1]],
  ['at once, if it touches an end', RAIL, { x: 5, y: 0, vx: -1 }, NONE, 0, [1, 0]],
  ['head on at the end of a rail', RAIL, { x: 9, y: 0, vx: -2 }, NONE, 2, [1, 0]],
  ['beside the line of a rail', RAIL, { x: 8.8, y: 0.6, vx: -2 }, NONE, 2, [0.8, 0.6]],
  ['as it crosses that line', RAIL, { x: 9, y: -0.5, vx: -2, vy: 0.25 }, NONE, 2, [1, 0]],
  ['where a rail ends', RAIL, { x: 4, y: -5, vy: 2 }, NONE, 2, [0, -1]],
  ['where a rail ends, falling', RAIL, { x: 4, y: -5 }, { y: 2 }, 2, [0, -1]],
  ['where a face meets a corner', BOX, { x: 4, y: -7, vy: 2 }, NONE, 2, [0, -1]],
  ['where a side meets a corner, falling', BOX, { x: 9, y: 2 }, { x: -2 }, 2, [1, 0]],
  ['back on the peg that it left', PEG, { x: 0, y: -5, vy: -4 }, { y: 4 }, 2, [0, -1]],
  ['back on the face that it left', BOX, { x: 0, y: -3, vx: 1, vy: -4 }, { y: 4 }, 2, [0, -1]],
  ['back on the peg that it was sunk in', PEG, { x: 0, y: -4, vy: -4.5 }, { y: 4 }, 2, [0, -1]],
  ['back on the face that it was sunk in', BOX, { x: 2.5, y: -1, vy: -5 }, { y: 4 }, 2, [0, -1]],
])('a disc bounces %s', (_, body, disc, gravity, time, [normalX, normalY]) => {
  inEachView(body, disc, gravity, (world, id, inView) => {
    const expected = about({ time, ...inView({ normalX, normalY }) });
    expect(world.sweep({ ...world.disc(id), ignore: id })).toEqual(expected);
    expect(collisionsTo(world, time + 0.1)).toEqual([expected]);
  });
});

law(
  'a disc that is sunk by mere rounding, and hops less than that, lands at the top of its hop',
  60,
  oneOf([PEG, 0, -5], [PEG, 3, -4], [BOX, 1, -3], [BOX, 4.6, -2.8], [RAIL, 1, -1], [RAIL, 5, 0]),
  oneOf(...VIEWS),
  number(1e-5, 5e-4, 1e-5),
  ([shape, x, y], view, speed) => {
    const probe = worldOf(OPEN, [shape]);
    const { normalX, normalY } = separation({ x, y, radius: 1 }, probe.body(0));
    const gravity = seen({ x: -4 * normalX, y: -4 * normalY }, view);
    const disc = { x, y, vx: speed * normalX, vy: speed * normalY, radius: 1 + 5e-7 };
    const hit = worldOf({ ...OPEN, gravity }, [seen(shape, view)]).sweep(seen(disc, view));
    expectWithin(hit.time, speed / 4, 1e-9, 'the time');
  },
);

law(
  'a ray meets a face where it crosses it, on a straight or a curved path',
  200,
  oneOf([BOX, -2], [RAIL, 0]),
  oneOf(...VIEWS),
  record({ x: number(-3.9, 3.9), vx: number(-9, 9), vy: number(5, 9) }),
  record({ x: anyPull, y: anyPull }),
  ([shape, y], view, touch, gravity) => {
    const start = after({ kind: 'disc', y, ...touch }, { gravity }, -0.7);
    const world = worldOf({ ...OPEN, gravity: seen(gravity, view) }, [seen(shape, view)]);
    const expected = seen({ time: 0.7, x: touch.x, y, normalX: 0, normalY: -1 }, view);
    expect(world.sweep(seen({ ...start, radius: 0 }, view))).toEqual(about(expected, 6));
  },
);

describe.each(Object.entries({ left: [1, 0], right: [-1, 0], top: [0, 1], bottom: [0, -1] }))(
  'at the %s wall',
  (wall, [x, y]) => {
    /** A disc that is so far from the wall, moves away so fast, and is pulled back so hard. */
    const launched = (gap, speed, pull) =>
      worldOf({ width: 80, height: 80, gravity: { x: -pull * x, y: -pull * y } }, [
        { x: 40 + (gap - 39) * x, y: 40 + (gap - 39) * y, vx: speed * x, vy: speed * y, radius: 1 },
      ]);

    test.each([
      ['touches and nears', 0, -1, 0, [0]],
      ['touches and nears, though pulled away', 0, -1, -1, [0]],
      ['touches and rests', 0, 0, 0, []],
      ['touches and is pulled away', 0, 0, -1, []],
      ['only just gets there', 1, -2, -2, []],
      ['is sunk, and leaves', -0.5, 1, 0, []],
      ['is sunk, leaves in time and falls back', -0.5, 2.25, 2, [2]],
    ])('a disc that %s', (_, gap, speed, pull, times) => {
      const expected = times.map((time) => ({ time, b: wall }));
      expect(collisionsTo(launched(gap, speed, pull), 3)).toMatchObject(expected);
    });

    test.each([
      [0, 0],
      [0.002, 0],
      [1.5, 4],
    ])('a sunk disc that leaves at %d against a pull of %d is pushed out', (speed, pull) => {
      const world = launched(-0.5, speed, pull);
      world.advance(0.45);
      const disc = world.disc(0);
      expect(39 + (disc.x - 40) * x + (disc.y - 40) * y).toBeGreaterThan(-0.15);
    });
  },
);

test.each([
  ['is still', { vy: 0 }, NONE],
  ['would take minutes to leave', { vy: -0.002 }, NONE],
  ['would fall back before it was out', { vy: -1.5 }, { y: 4 }],
])('a sunk disc that %s is pushed out', (_, motion, gravity) => {
  for (const [body, y] of [
    [PEG, -4.5],
    [FREE, -4.5],
    [BOX, -2.5],
    [RAIL, -0.5],
  ]) {
    inEachView(body, { x: 0, y, ...motion }, gravity, (world, id) => {
      world.advance(0.45);
      expect(separation(world.body(id), world.body(1 - id)).gap).toBeGreaterThan(-0.15);
    });
  }
});

describe('a sensor', () => {
  /** The times of entries, and those of leavings with a minus. None leaves while it is inside. */
  function reports(world, id) {
    const times = [];
    world.advanceTo(4, ({ time, leaving }) => {
      const { gap } = separation(world.body(id), world.body(1 - id));
      if (leaving) expectWithin(gap, 5e-6, 5.01e-6, 'the gap at a leaving');
      times.push(leaving ? -time : time);
    });
    return times;
  }

  test.each([
    ['a graze', PEG, { x: -4, y: -5, vx: 2 }, NONE, [2, -2]],
    ['a disc that lies on its edge', PEG, { x: 3, y: 4 }, NONE, [0]],
    ['a disc that starts at its centre', PEG, { x: 0, y: 0, vx: 2.5 }, NONE, [0, -2]],
    ['a disc that falls from its centre', PEG, { x: 0, y: 0 }, { x: 2.5 }, [0, -2]],
    ['a jump out and back', BOX, { x: 0, y: 0, vy: -4 }, { y: 2 }, [0, -1, 3]],
    ['a jump just to its edge', BOX, { x: 0, y: 1, vy: -4 }, { y: 2 }, [0]],
    ['a jump barely out', BOX, { x: 0, y: 1 - 1.05e-6, vy: -4 }, { y: 2 }, [0, -2, 2]],
    ['a flight along its edge', BOX, { x: 0, y: -3, vx: 2 }, NONE, [0, -2]],
    ['a flight along its line', RAIL, { x: -9, y: 0, vx: 4 }, NONE, [1, -3.5]],
  ])('reports %s', (_, body, disc, gravity, times) => {
    inEachView({ ...body, sensor: true, reportsLeaving: true }, disc, gravity, (world, id) => {
      expect(reports(world, id)).toEqual(times.map((time) => expect.closeTo(time, 2)));
    });
  });

  test.each([
    ['turns back', { vx: -1 }, [2]],
    ['speeds up', { vx: 9 }, []],
    ['stops', { vx: 0 }, []],
  ])('reports anew only a disc that comes back, when one %s as it leaves', (_, change, times) => {
    const zone = { ...PEG, sensor: true, reportsLeaving: true };
    const world = worldOf(OPEN, [zone, { x: 0, y: 0, vx: 2.5, radius: 1 }]);
    const entries = [];
    world.advanceTo(4, ({ time, leaving }) =>
      leaving ? world.set(1, change) : entries.push(time),
    );
    expect(entries).toEqual([0, ...times].map((time) => expect.closeTo(time, 5)));
  });
});

test('a disc whose centre is on a face of a box comes out through that face', () => {
  for (const [disc, out] of [
    [
      { x: 1, y: -2 },
      { x: 1, y: -3 },
    ],
    [
      { x: 4, y: 1 },
      { x: 5, y: 1 },
    ],
  ]) {
    inEachView(BOX, disc, NONE, (world, id, inView) => {
      world.advance(1);
      expect(world.disc(id)).toEqual(about(inView(out), 1));
    });
  }
});

law(
  'a graze does not jam a clock so late that it can hardly tell the moments apart',
  100,
  anyTurnedMiss,
  ([body, disc, gravity]) => {
    const world = worldOf({ ...OPEN, gravity, eventBudget: 9 });
    world.advanceTo(2 ** 42);
    for (const each of [{ radius: 1, ...disc }, body]) addBody(world, each);
    world.advance(1);
    const { x, y } = after({ kind: 'disc', vx: 0, vy: 0, ...disc }, { gravity }, 1);
    expect(world.disc(0)).toEqual(about({ x, y }, 1));
  },
);
