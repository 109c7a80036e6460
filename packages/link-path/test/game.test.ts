import { beforeEach, describe, expect, test } from 'vitest';
import { createGame, formatGame, LEVELS, parseGame, step } from '../src/game/index.js';
import { formatBoard, hint, listMoves, parseBoard, playMove } from '../src/index.js';
import { afterSlides, at, failure, tilesOf } from './oracle.js';
import { matchOne, pick, play, tick } from './player.js';

const start = (options = {}) => createGame({ seed: 1, ...options });

function onBoard(text, options = {}) {
  const board = parseBoard(text);
  return { ...start(options), board, pairsLeft: tilesOf(board).length / 2 };
}

test.each([
  ['easy', 6, 8, 6, 90],
  ['medium', 8, 10, 8, 75],
  ['hard', 10, 12, 10, 60],
])('%s is %i × %i with %i kinds in %i seconds', (level, rows, cols, kinds, seconds) => {
  const game = start({ level, shift: 'up' });
  expect(LEVELS[level]).toEqual({ rows, cols, kinds, seconds });
  expect(game).toMatchObject({
    board: { rows, cols, shift: 'up', outside: true },
    secondsLeft: seconds,
    hintsLeft: 3,
    score: 0,
    pairsLeft: (rows * cols) / 2,
  });
  expect(new Set(game.board.cells.flat()).size).toBe(kinds);
});

test('the defaults are easy, no shift and the timed clock', () => {
  expect(start()).toMatchObject({
    level: 'easy',
    shift: 'none',
    clock: 'timed',
    status: 'playing',
  });
});

describe('picking', () => {
  let game;
  beforeEach(() => void (game = onBoard('ABA.\nCBDD\nBCB.')));

  test('a pick selects, and the same pick or a cancel deselects', () => {
    const { state, events } = step(game, pick(at(0, 0)));
    expect(events).toEqual([{ type: 'selected', cell: at(0, 0) }]);
    const deselected = { state: game, events: [{ type: 'deselected', cell: at(0, 0) }] };
    expect(step(state, pick(at(0, 0)))).toEqual(deselected);
    expect(step(state, { type: 'cancel' })).toEqual(deselected);
    expect(step(game, { type: 'cancel' })).toEqual({ state: game, events: [] });
  });

  test.each([
    [at(0, 0), at(1, 0), 'different'],
    [at(0, 0), at(0, 1), 'different'],
    [at(1, 0), at(2, 1), 'blocked'],
  ])('a mismatch says why, and selects the second tile', (from, to, reason) => {
    expect(step(play(game, pick(from)), pick(to))).toEqual({
      state: { ...game, selected: to },
      events: [{ type: 'mismatched', move: { from, to }, reason }],
    });
  });

  test('a match tells its path and slides', () => {
    const sliding = start({ shift: 'down' });
    const move = listMoves(sliding.board).at(-1);
    const { board, path, slides } = playMove(sliding.board, move);
    const { state, events } = step(play(sliding, pick(move.from)), pick(move.to));
    const kind = sliding.board.cells[move.to.row][move.to.col];
    expect(events).toEqual([{ type: 'matched', move, kind, path, slides, points: 10, combo: 1 }]);
    expect(state).toMatchObject({ board, pairsLeft: 23, selected: null });
  });
});

describe('score and clock', () => {
  test('a combo multiplies up to five times, and ends after three idle seconds', () => {
    let game = start();
    const scores = [0, 2.9, 2.9, 0, 0, 0, 3, 0].map(
      (idle) => (game = matchOne(play(game, tick(idle)))).score,
    );
    expect(scores).toEqual([10, 30, 60, 100, 150, 200, 210, 230]);
    expect(play(game, tick(1), tick(1), tick(1)).combo).toBe(0);
  });

  test.each([
    ['timed', 79.5, 790],
    ['relaxed', 81.5, 810],
    ['untimed', null, 0],
  ])('a %s win leaves %s seconds for a bonus of %i', (clock, secondsLeft, bonus) => {
    const game = play(onBoard('AA', { clock }), tick(10.5), pick(at(0, 0)));
    const { state, events } = step(game, pick(at(0, 1)));
    expect(state).toMatchObject({
      status: 'won',
      secondsLeft,
      secondsPlayed: 10.5,
      score: 10 + bonus,
    });
    expect(events.slice(1)).toEqual([{ type: 'won', bonus }]);
  });

  test('the game is lost when the time is up, however the ticks are cut', () => {
    const game = play(start(), { type: 'hint' }, pick(at(0, 0)));
    const { state, events } = step(game, tick(1000));
    expect(events).toEqual([{ type: 'lost' }]);
    expect(state).toMatchObject({
      status: 'lost',
      secondsLeft: 0,
      secondsPlayed: 90,
      selected: null,
      hinted: null,
    });
    const almost = play(game, tick(89), ...Array(59).fill(tick(1 / 60)));
    expect([almost.status, play(almost, tick(1 / 60)).status]).toEqual(['playing', 'lost']);
    expect(step(start({ clock: 'untimed' }), tick(1000))).toMatchObject({
      state: { status: 'playing' },
      events: [],
    });
  });

  test('an undo takes back the points and the seconds of a match, unless that would lose', () => {
    const game = start({ clock: 'relaxed' });
    expect(step(matchOne(game), { type: 'undo' })).toEqual({
      state: { ...game, log: expect.any(Array) },
      events: [{ type: 'undone' }],
    });
    expect(step(game, { type: 'undo' })).toEqual({ state: game, events: [] });
    const late = play(matchOne(game), tick(90));
    expect(step(late, { type: 'undo' })).toEqual({ state: late, events: [] });
  });

  test('a shuffle that the player asks for ends the combo, and each is different', () => {
    const game = matchOne(start());
    const { state, events } = step(game, { type: 'shuffle' });
    expect(events).toMatchObject([{ type: 'shuffled', reason: 'asked' }]);
    expect(afterSlides(game.board, events[0].slides)).toEqual(state.board.cells);
    expect(state).toMatchObject({ combo: 0, score: 10, shuffles: 1 });
    const again = play(start(), { type: 'shuffle' }, { type: 'shuffle' });
    expect(again.board).not.toEqual(play(start(), { type: 'shuffle' }).board);
  });
});

describe('faults that must be impossible', () => {
  test('fast taps never clear three tiles', () => {
    const game = play(onBoard('AAAA'), pick(at(0, 0)), pick(at(0, 1)), pick(at(0, 2)));
    expect([formatBoard(game.board), game.selected]).toEqual(['..AA', at(0, 2)]);
  });

  test('a pick of a tile that has just gone does nothing', () => {
    const game = play(onBoard('AAAA'), pick(at(0, 0)), pick(at(0, 1)), pick(at(0, 2)));
    expect(step(game, pick(at(0, 1)))).toEqual({ state: game, events: [] });
  });

  test('a hint asked many times costs one, and a fourth is not given', () => {
    const { state, events } = step(play(start(), pick(at(0, 0))), { type: 'hint' });
    const { move } = hint(state.board);
    expect(events).toEqual([{ type: 'hinted', move }]);
    expect(state).toMatchObject({ hintsLeft: 2, hinted: move, selected: null });
    expect(step(state, { type: 'hint' })).toEqual({ state, events });
    const last = play(matchOne(play(matchOne(state), { type: 'hint' })), { type: 'hint' });
    expect(step(last, { type: 'hint' }).events).toHaveLength(1);
    const spent = matchOne(last);
    expect(step(spent, { type: 'hint' })).toEqual({
      state: { ...spent, hintsLeft: 0 },
      events: [],
    });
  });

  test.each(['undo', 'shuffle'])(
    'no selection or hint survives %s, and no hint comes back',
    (type) => {
      const game = play(matchOne(start()), { type: 'hint' });
      const after = play(game, pick(game.hinted.from), { type });
      expect(parseGame(formatGame(after))).toMatchObject({
        selected: null,
        hinted: null,
        hintsLeft: 2,
      });
    },
  );

  test('a dead board is shuffled at once, for free', () => {
    const { state, events } = step(play(onBoard('ABC\nBAC'), pick(at(0, 2))), pick(at(1, 2)));
    expect(events.slice(1)).toMatchObject([{ type: 'shuffled', reason: 'no-moves' }]);
    expect(state).toMatchObject({ combo: 1, score: 10, hintsLeft: 3, secondsLeft: 90 });
    expect(hint(state.board).status).toBe('safe');
  });

  test('a hint on a board that cannot be won shuffles it first', () => {
    const { state, events } = step(onBoard('ABC\nBAC'), { type: 'hint' });
    const { status, move } = hint(state.board);
    expect(events).toMatchObject([
      { type: 'shuffled', reason: 'unwinnable' },
      { type: 'hinted', move },
    ]);
    expect([status, state.hintsLeft]).toEqual(['safe', 2]);
  });

  test('a restart keeps nothing but the deal', () => {
    const lost = play(matchOne(play(start(), { type: 'hint' })), tick(90));
    expect(step(lost, { type: 'restart' })).toEqual({
      state: start(),
      events: [{ type: 'restarted' }],
    });
  });

  test('nothing happens in a pause, not even time', () => {
    const game = matchOne(start());
    const { state, events } = step(game, { type: 'pause' });
    expect([state.status, events]).toEqual(['paused', [{ type: 'paused' }]]);
    for (const action of [
      tick(500),
      pick(hint(game.board).move.to),
      ...['hint', 'shuffle', 'undo', 'pause'].map((type) => ({ type })),
    ]) {
      expect(step(state, action)).toEqual({ state, events: [] });
    }
    expect(step(state, { type: 'resume' })).toEqual({ state: game, events: [{ type: 'resumed' }] });
  });
});

test.each([
  [() => createGame(), 'options must be an object'],
  [() => start({ level: 'toString' }), 'level must be one of easy, medium, hard, not "toString"'],
  [() => start({ clock: 'fast' }), 'clock must be one of timed, relaxed, untimed'],
  [() => start({ shift: 1 }), 'shift must be one of'],
  [() => start({ seed: -1 }), 'seed must be a whole number'],
  [() => step(null, tick(1)), 'game must be an object'],
  [
    () => step(step(createGame({ seed: 1 }), tick(1)), tick(1)),
    'game must be the state from a result of step',
  ],
  [() => hint(createGame({ seed: 1 })), "board must be a deal's or a game's .board"],
  [() => step({}, tick(1)), 'game.status must be one of playing, paused, won, lost'],
  [() => step(start()), 'action must be an object'],
  [() => step(start(), { type: 'jump' }), 'action.type must be pick, cancel,'],
  [() => step(start(), tick(-1)), 'seconds must be a number from 0 up, not -1'],
  [() => step(play(start(), { type: 'pause' }), tick(NaN)), 'seconds must be'],
  [() => step(start(), pick(at(6, 0))), 'cell.row must be a whole number from 0 to 5'],
])('bad input is refused: case %#', (action, message) => {
  expect(failure(action)).toMatch(`LinkError invalid-argument: ${message}`);
});
