import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS, shooter } from './support/library.js';
import { expectError, fixture, range } from './support/helpers.js';
import { law } from './support/law.js';
import { listOf, number, record } from './support/values.js';

const { createFlight, createGame, formatReplay, parseReplay, playGame, RULES, step } = shooter;
const REPLAYS = fixture('replays-v1.json');
/** With this seed, a shot at the very start misses, straight up or to either side. */
const MISS_SEED = 0;
const [START, FIRE, QUIT] = ['start', 'fire', 'quit'].map((type) => ({ type }));
const tick = (seconds) => ({ type: 'tick', seconds });
const aim = (angle) => ({ type: 'aim', angle });
const speed = ({ vx, vy }) => Math.hypot(vx, vy);
const ofType = (events, type) => events.filter((event) => event.type === type);

function play(options, ...actions) {
  return actions.reduce(
    ({ state, events }, action) => {
      const next = step(state, action);
      return { state: next.state, events: [...events, ...next.events] };
    },
    { state: createGame({ seed: 1, ...options }), events: [] },
  );
}

test('at rest the score is 0, the clock 60, and only Start does anything', () => {
  expect(play({}, tick(1), FIRE, aim(5), QUIT)).toEqual({
    state: {
      ...{ seed: 1, aiming: false, bouncing: false, phase: 'ready', help: 'start' },
      ...{ score: 0, hits: 0, time: 0, secondsLeft: 60, angle: 0 },
      ...{ balls: [], bullet: null, shots: [], script: null, engine: null },
    },
    events: [],
  });
});

test('Start puts one big ball anywhere in the field, flying any way', () => {
  const balls = Array.from({ length: 40 }, (_, seed) => {
    const { state, events } = play({ seed }, START);
    expect(state).toMatchObject({
      phase: 'playing',
      help: 'fire',
      balls: [{ kind: 'ball', radius: 80 }],
    });
    expect(events).toEqual([{ type: 'started', time: 0, ball: state.balls[0] }]);
    expect(speed(state.balls[0])).toBeCloseTo(RULES.ballSpeed, 9);
    return state.balls[0];
  });
  expect(balls.every(({ x, y }) => x >= 80 && x <= 560 && y >= 80 && y <= 400)).toBe(true);
  expect(new Set(balls.map(({ x, y }) => `${x > 320}${y > 240}`)).size).toBe(4);
  expect(new Set(balls.map(({ vx, vy }) => `${vx > 0}${vy > 0}`)).size).toBe(4);
});

test('Space fires one bullet straight up, a little faster than the ball, and clears the help', () => {
  const { state, events } = play({}, START, tick(0.25), aim(30), FIRE, FIRE);
  const bullet = { id: 1, kind: 'bullet', x: 320, y: 484, vx: 0, vy: -320, radius: 5 };
  expect(state).toMatchObject({ help: 'none', bullet, shots: [{ time: 0.25, angle: 0 }] });
  expect(events.slice(1)).toEqual([{ type: 'fired', time: 0.25, bullet }]);
});

test.each([
  [0, 0, 1.528],
  [69.6, 70, 0.968],
  [-400, -70, 0.968],
  [-0.2, 0, 1.528],
])('a bullet aimed at %d degrees flies at %i, and has left after %d s', (asked, angle, seconds) => {
  const actions = [START, aim(asked), FIRE, tick(seconds)];
  const { state } = play({ seed: MISS_SEED, aiming: true }, ...actions);
  expect(state.angle).toBe(angle);
  expect(state.bullet.vx).toBeCloseTo(320 * Math.sin((angle * Math.PI) / 180), 12);
  expect(state.bullet.vy).toBeCloseTo(-320 * Math.cos((angle * Math.PI) / 180), 12);
  expect(step(state, aim(9))).toEqual({ state: { ...state, angle: 9 }, events: [] });
  expect(step(state, tick(0.001))).toMatchObject({
    state: { bullet: null, score: 0 },
    events: [{ type: 'missed' }],
  });
});

test('at 0 seconds the field empties, the cannon locks, and the score stays', () => {
  const late = play(parseReplay(REPLAYS[0].code), START, tick(59.999)).state;
  expect(late).toMatchObject({ phase: 'playing', secondsLeft: 1 });
  const { state, events } = step({ ...late, script: null }, tick(99));
  expect(events.at(-1)).toEqual({ type: 'ended', time: 60, reason: 'time-up' });
  expect(state).toMatchObject({
    phase: 'time-up',
    help: 'start',
    secondsLeft: 0,
    balls: [],
    engine: null,
  });
  expect(state.score).toBe(REPLAYS[0].score);
  for (const action of [FIRE, tick(1)]) expect(step(state, action)).toEqual({ state, events: [] });
  expect(play({}, START, tick(59.99), FIRE, tick(0.01)).state.bullet).toBeNull();
});

test('Start and Quit during a game begin afresh', () => {
  const options = { aiming: true, bouncing: true };
  const begun = [START, aim(9), FIRE, tick(0.1)];
  expect(play(options, ...begun, START).state).toEqual(play(options, START).state);
  const { state, events } = play(options, ...begun, QUIT);
  expect(state).toEqual(play(options).state);
  expect(events.at(-1)).toEqual({ type: 'ended', time: 0.1, reason: 'quit' });
});

test.each([1, 2])(
  'clearing the field takes 63 hits for 2,730 points, and ends the game (%i)',
  (index) => {
    const { state, events } = play(parseReplay(REPLAYS[index].code), START, tick(60));
    const hits = ofType(events, 'hit');
    expect(state).toMatchObject({
      phase: 'cleared',
      help: 'start',
      hits: 63,
      score: 2730,
      time: hits.at(-1).time,
    });
    expect(events.at(-1)).toEqual({ type: 'ended', time: state.time, reason: 'cleared' });
    expect(ofType(events, 'bounced').length > 0).toBe(state.bouncing);
    expect(hits.map(({ points }) => points).sort((a, b) => a - b)).toEqual(
      [2, 4, 8, 16, 32, 64].flatMap((points) => Array(points / 2).fill(points)),
    );
    for (const {
      balls: [p, q],
    } of ofType(events, 'bounced')) {
      expect(Math.hypot(p.x - q.x, p.y - q.y)).toBeLessThan(p.radius + q.radius + 1e-6);
    }
    for (const { ball, points, halves } of hits) {
      const apart = state.bouncing ? ball.radius / 2 : 0;
      const expected = [-apart, apart].map((by) => [
        ball.x + by,
        ball.y,
        80 / points,
        speed(ball).toFixed(6),
      ]);
      const actual = halves.map((half) => [half.x, half.y, half.radius, speed(half).toFixed(6)]);
      expect(actual).toEqual(points < 64 ? expected : []);
    }
  },
);

law(
  'keys pressed at the same moments give the same game at any frame rate, and so does its replay',
  6,
  fc.nat(),
  fc.boolean(),
  listOf(fc.tuple(number(0, 1500, 1), number(-70, 70, 1)), 1, 20),
  (seed, bouncing, presses) => {
    const [coarse, fine] = [1, 3].map((slices) => {
      const actions = presses.flatMap(([wait, angle]) => [
        ...Array(slices).fill(tick(wait / 1000 / slices)),
        aim(angle),
        FIRE,
      ]);
      return play({ seed, bouncing, aiming: true }, START, ...actions, tick(60));
    });
    const replayed = play(
      parseReplay(formatReplay(coarse.state)),
      START,
      FIRE,
      tick(1),
      aim(3),
      tick(59),
    );
    expect(fine.state).toEqual(coarse.state);
    for (const other of [fine, replayed])
      expect(ofType(other.events, 'hit')).toEqual(ofType(coarse.events, 'hit'));
    expect(replayed.state.shots).toEqual(coarse.state.shots);
  },
);

test('a step leaves the old state as it was, and a state survives JSON', () => {
  const { state } = play({}, START, FIRE, tick(0.5));
  const copy = JSON.parse(JSON.stringify(state));
  expect(step(state, tick(2))).toEqual(step(copy, tick(2)));
  expect(state).toEqual(copy);
});

test('a script is sorted and rounded, and its shots wait for no one', () => {
  const script = [{ time: 5.0004 }, { time: 0 }, { time: 0.001 }, { time: 60 }];
  const { state } = play({ seed: MISS_SEED, script }, START, tick(5));
  expect(state.shots).toEqual([0, 5].map((time) => ({ time, angle: 0 })));
  expect(playGame({ seed: MISS_SEED, script }).shots).toEqual(state.shots);
});

test("a flight traced alone is the game's own, for a ball and for the bullet", () => {
  const { state } = play({ seed: MISS_SEED }, START, FIRE);
  const ballLater = step(state, tick(9)).state.balls[0];
  expect(createFlight(state.balls[0])(9)).toEqual({ x: ballLater.x, y: ballLater.y });
  expect(createFlight(state.bullet)(2)).toEqual({ x: 320, y: -156 });
});

test('a replay takes no keys, and its cannon turns to each shot', () => {
  const options = { seed: MISS_SEED, aiming: true, script: [{ time: 1, angle: -9 }] };
  const { state } = play(options, START, tick(0.5));
  for (const action of [FIRE, aim(3)]) expect(step(state, action)).toEqual({ state, events: [] });
  expect(step(state, tick(0.5)).state).toMatchObject({ angle: -9, bullet: { kind: 'bullet' } });
  expect(step(state, QUIT).state).toEqual(createGame(options));
});

test('a shot that could not be fired is not tried again, and none is fired after the end', () => {
  const script = [0, 0.1, 60].map((time) => ({ time }));
  const { state } = play({ seed: MISS_SEED, script }, START, tick(1), tick(1), tick(1), tick(99));
  expect(state.shots).toEqual([{ time: 0, angle: 0 }]);
});

test('a ball at the muzzle is hit by the press itself', () => {
  const atMuzzle = ({ x, y }) => Math.hypot(x - 320, y - 484) < 85;
  const flight = createFlight(play({}, START).state.balls[0]);
  const time = range(60_000).find((milliseconds) => atMuzzle(flight(milliseconds / 1000))) / 1000;
  const { state, events } = step(play({}, START, tick(time)).state, FIRE);
  expect(events).toMatchObject([{ type: 'fired' }, { type: 'hit', time, points: 2 }]);
  expect(state).toMatchObject({ score: 2, hits: 1, bullet: null });
});

test('the bot fires only straight up if it cannot aim, and only when it will hit', () => {
  const { shots, hits } = playGame({ seed: 3 });
  expect(shots.filter(({ angle }) => angle !== 0)).toEqual([]);
  expect(hits).toBeGreaterThan(0.9 * shots.length);
});

describe('replay codes of version 1', () => {
  test.each(REPLAYS)('give the score that they gave: $score', ({ code, score }) => {
    const game = playGame(parseReplay(` ${code.toUpperCase()}\r\n`));
    expect([game.score, formatReplay(game)]).toEqual([score, code]);
  });

  law(
    'hold any game',
    40,
    record({ seed: fc.nat(), aiming: fc.boolean(), bouncing: fc.boolean() }),
    listOf(record({ time: number(0, 60, 0.001), angle: number(-70, 70, 1) }), 0, 4),
    (options, shots) => {
      const script = shots.map(({ time, angle }) => ({ time, angle: options.aiming ? angle : 0 }));
      const code = formatReplay({ ...createGame(options), shots: script });
      expect(parseReplay(code)).toEqual({ ...options, script });
    },
  );

  test('are refused when cut short anywhere, or changed', () => {
    const code = formatReplay(
      play({ seed: 4294967295, aiming: true }, START, tick(1), aim(-12), FIRE).state,
    );
    expect(code).toMatch(/^1\.4294967295\.1\.1000_-12\.\w+$/);
    const cuts = [...code].map((_, length) => code.slice(0, length));
    for (const text of [...cuts, code.replace('12', '21'), `x${code}`, `${code}!`, 'x2.1']) {
      expectError(() => parseReplay(text), 'invalid-replay', 'not a whole replay code');
    }
  });
});

test.each([0, 1])('the bot plays a seed as it did when replay %i was recorded', (index) => {
  const { script, ...options } = parseReplay(REPLAYS[index].code);
  expect(playGame(options).shots).toEqual(script);
});

test('a script may be as long as its limit, and so may a code', () => {
  const script = Array.from({ length: LIMITS.shots }, (_, index) => ({ time: index / 200 }));
  expect(createGame({ seed: 1, script }).script).toHaveLength(10_000);
  expect(parseReplay(REPLAYS[0].code.padEnd(200_000)).seed).toBe(7);
});

const game = createGame({ seed: 1 });
const scripted = (shot, aiming) => () => createGame({ seed: 1, aiming, script: [shot] });
test.each([
  ['must be an object', () => createGame()],
  ['seed must be a number from 0 to 4294967295', () => createGame({ seed: -1 })],
  ['aiming must be true or false', () => createGame({ seed: 1, aiming: 1 })],
  ['bouncing must be true or false', () => createGame({ seed: 1, bouncing: 1 })],
  ['script must be an array', () => createGame({ seed: 1, script: 1 })],
  ['a shot must be an object', scripted(1)],
  ["a shot's time must be a number from 0 to 60", scripted({ time: 61 })],
  ["a shot's angle must be 0 without aiming", scripted({ time: 1, angle: 1 })],
  ["a shot's angle must be a number from -70 to 70", scripted({ time: 1, angle: 71 }, true)],
  ['a game must be an object', () => step(null, START)],
  ["a game's phase must be from createGame", () => step({}, START)],
  ['an action must be an object', () => step(game, 'start')],
  ["an action's type must be one of start, tick, aim, fire, quit", () => step(game, { type: 'x' })],
  ...[START, FIRE, QUIT, aim(1)].map((action) => [
    `the action ${action.type} has no key "seconds"`,
    () => step(game, { ...action, seconds: 1 }),
  ]),
  ['seconds must be at least 0', () => step(game, tick(-1))],
  ['angle must be a finite number', () => step(game, aim(NaN))],
  ['a ball must be an object', () => createFlight()],
  ['a game must be an object', () => formatReplay()],
  ["a game's shots must be from createGame", () => formatReplay({})],
  ['a replay code must be text', () => parseReplay(1)],
  ['seed must be', () => parseReplay(formatReplay({ ...game, seed: 2 ** 32 }))],
  [
    "a replay code's version must be 1 in this release",
    () => parseReplay('12.anything'),
    'unsupported-version',
  ],
  ['version', () => parseReplay('100.x'), 'unsupported-version'],
  ['at most 200000 characters', () => parseReplay('1'.repeat(200_001)), 'limit-exceeded'],
  [
    'at most 10000 shots',
    () => createGame({ seed: 1, script: Array(LIMITS.shots + 1) }),
    'limit-exceeded',
  ],
])('bad input: %s', (message, call, code = 'invalid-argument') => expectError(call, code, message));
