import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as game from '../src/game/index.js';
import * as link from '../src/index.js';
import { at, failure } from './oracle.js';

const board = link.parseBoard('AABB');
const [from, to] = [at(0, 0), at(0, 1)];
const level = { rows: 2, cols: 2, kinds: 1, seconds: 9 };
const started = game.createGame({ level, seed: 1 });
const deal = (options) => link.deal({ rows: 2, cols: 2, kinds: 1, seed: 1, ...options });
const step = (action) => game.step(started, action);

const OF_DEAL = [
  'rows',
  'cols',
  'kinds',
  'seed',
  'settle',
  'difficulty',
  'outside',
  'shift',
  'groups',
];
const OF_LEVEL = [...Object.keys({ ...level, ...game.RULES }), 'difficulty', 'outside', 'settle'];

/** The name of an argument, and a call that passes a value for it. */
const ARGUMENTS = [
  ['board', (bad) => link.listMoves(bad)],
  ['board.rows', (rows) => link.listMoves({ ...board, rows })],
  ['board.cols', (cols) => link.listMoves({ ...board, cols })],
  ['outside', (outside) => link.listMoves({ ...board, outside })],
  ['shift', (shift) => link.listMoves({ ...board, shift })],
  ['options', (bad) => link.parseBoard('AA', bad)],
  ['options', (bad) => link.listMoves(board, bad)],
  ['options', (bad) => link.shuffle(board, bad)],
  ['options', (bad) => link.solve(board, bad)],
  ['options', (bad) => link.rate(board, bad)],
  ['options', link.deal],
  ['options', game.createGame],
  ['from', (bad) => link.findPath(board, bad, to)],
  ['to', (bad) => link.findPath(board, from, bad)],
  ['from', (bad) => link.removePair(board, { from: bad, to })],
  ['to', (bad) => link.removePair(board, { from, to: bad })],
  ['move', (bad) => link.playMove(board, bad)],
  ['maxTurns', (maxTurns) => link.findPath(board, from, to, { maxTurns })],
  ['budget', (budget) => link.solve(board, { budget })],
  ['games', (games) => link.rate(board, { games })],
  ['settle', (settle) => link.shuffle(board, { seed: 1, settle })],
  ...OF_DEAL.map((key) => [key, (bad) => deal({ [key]: bad })]),
  ...['level', 'shift', 'clock', 'seed'].map((key) => [
    key,
    (bad) => game.createGame({ seed: 1, [key]: bad }),
  ]),
  ...OF_LEVEL.map((key) => [
    `level.${key}`,
    (bad) => game.createGame({ level: { ...level, [key]: bad }, seed: 1 }),
  ]),
  ['level', game.describeLevel],
  ['game', (bad) => game.step(bad, { type: 'hint' })],
  ['game', game.formatReplay],
  ['game.status', (status) => game.step({ ...started, status }, { type: 'hint' })],
  ['action', step],
  ['action.type', (type) => step({ type })],
  ['cell', (cell) => step({ type: 'pick', cell })],
  ['seconds', (seconds) => step({ type: 'tick', seconds })],
  ['day', game.dailyDeal],
];

test.each(ARGUMENTS)('a bad %s is refused by its name, case %#', (name, call) => {
  for (const bad of [-1, 'bad', NaN]) {
    expect(failure(() => call(bad))).toContain(`LinkError invalid-argument: ${name} must be `);
  }
});

test.each([
  ['level', () => game.createGame({ ...started, level: null }), 'an object, not null'],
  ['level', () => game.describeLevel(null), 'an object, not null'],
  ['day', () => game.dailyDeal(['2027-01-31']), 'a date such as "2027-01-31", not this object'],
  ['game', () => game.step(step({ type: 'hint' }), { type: 'hint' }), 'the state from a result'],
])('a %s of the wrong type is refused, case %#', (name, call, must) => {
  expect(failure(call)).toContain(`invalid-argument: ${name} must be ${must}`);
});

test.each([
  [at(1, 0), 'to.row must be a whole number from 0 to 0, not 1'],
  [at(0, 4), 'to.col must be a whole number from 0 to 3, not 4'],
])('the cell %j, just off the board, is refused', (cell, message) => {
  expect(failure(() => link.findPath(board, from, cell))).toContain(message);
});

test('a game may carry the events of its last step', () => {
  expect(game.step({ ...started, events: [] }, { type: 'pause' }).state.status).toBe('paused');
});

test('a message quotes at most 40 characters of a text', () => {
  fc.assert(
    fc.property(fc.nat(80), (length) => {
      const shown = 'q'.repeat(Math.min(length, 40));
      expect(failure(() => deal({ shift: 'q'.repeat(length) }))).toContain(`not "${shown}"`);
      expect(failure(() => link.parseBoard(`A;qq${'q'.repeat(length)}`))).toContain(
        `not "${`qq${shown}`.slice(0, 40)}"`,
      );
    }),
  );
});
