import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as game from '../src/game/index.js';
import * as link from '../src/index.js';
import { at, failure } from './oracle.js';

const board = link.parseBoard('AABB');
const move = { from: at(0, 0), to: at(0, 1) };
const level = { rows: 2, cols: 2, kinds: 1, seconds: 9 };
const settings = { level, shift: 'up', clock: 'timed', seed: 1 };
const started = game.createGame(settings);
const turns = { maxTurns: 2 };

/** Each call that takes an object, with sound keys for it. */
const CALLS = {
  parseBoard: [
    (options) => link.parseBoard('AA', options),
    { outside: true, shift: 'up', groups: [] },
  ],
  'parseBoard with a board': [(options) => link.parseBoard('AA', options), board],
  findPath: [(options) => link.findPath(board, move.from, move.to, options), turns],
  listMoves: [(options) => link.listMoves(board, options), { ...turns, paths: true }],
  playMove: [(options) => link.playMove(board, move, options), turns],
  removePair: [(options) => link.removePair(board, move, options), turns],
  deal: [link.deal, { ...game.LEVELS.easy, seed: 1, settle: true }],
  shuffle: [(options) => link.shuffle(board, options), { seed: 1, settle: true }],
  rate: [(options) => link.rate(board, options), { seed: 1, games: 1 }],
  solve: [(options) => link.solve(board, options), { budget: 9 }],
  createGame: [game.createGame, settings],
  'createGame with a game': [game.createGame, started],
  'a level': [(own) => game.createGame({ level: own, seed: 1 }), level],
  describeLevel: [game.describeLevel, level],
  formatGameCode: [game.formatGameCode, settings],
  formatGame: [game.formatGame, started],
  playReplay: [
    (options) => game.playReplay(game.formatReplay(started), options),
    { code: game.formatGameCode(started) },
  ],
  'a tick': [(action) => game.step(started, action), { type: 'tick', seconds: 1 }],
  'a pick': [(action) => game.step(started, action), { type: 'pick', cell: move.to }],
  'a hint': [(action) => game.step(started, action), { type: 'hint' }],
};

test.each(Object.entries(CALLS))(
  '%s refuses a stray key, and names the nearest',
  (_, [call, sound]) => {
    expect(failure(() => call(sound))).toBe('no error');
    const anyKey = fc.constantFrom(...Object.keys(sound));
    fc.assert(
      fc.property(anyKey, fc.nat(), fc.constantFrom(...'qjz_'), (key, place, letter) => {
        const stray = [...key].toSpliced(place % key.length, 0, letter).join('');
        expect(failure(() => call({ ...sound, [stray]: 1 }))).toMatch(
          new RegExp(`invalid-argument: unknown key "${stray}" in .* Did you mean "${key}"`),
        );
      }),
      { numRuns: 15 },
    );
  },
);

test.each([
  [() => game.createGame({ rows: 4, cols: 4, seed: 1 }), '"rows" belongs inside "level"'],
  ...['shift', 'clock', 'seed'].map((key) => [
    () => game.createGame({ level: { ...level, [key]: settings[key] }, seed: 1 }),
    `invalid-argument: the key "${key}" belongs beside "level"`,
  ]),
  [() => link.rate(board, { title: 'A' }), 'The keys are seed, games.'],
  [() => link.hint(board, turns), 'the second argument must be left out'],
  [() => game.dailyDeal('2027-01-31', { level: 'hard' }), 'the second argument must be left out'],
  [() => link.listMoves(board, { paths: 'yes' }), 'paths must be one of true, false'],
  [() => game.describeLevel('hrad'), 'level must be one of easy, medium, hard'],
])('a misplaced option is refused: case %#', (call, message) => {
  expect(failure(call)).toMatch(message);
});
