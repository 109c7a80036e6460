// A game against a plain model of its rules, over any order of actions, saves and replays.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  describeLevel,
  formatGame,
  formatReplay,
  parseGame,
  step,
} from '../src/game/index.js';
import { listMoves } from '../src/index.js';
import {
  afterSlides,
  at,
  isTile,
  keyOf,
  slowMoves,
  slowRemove,
  symbolsOf,
  tilesOf,
} from './oracle.js';
import { anyOptions, anyOwnOptions, pick, replayed, roughly, tick } from './player.js';
import { runs } from './runs.js';

function newModel({ board, level, clock }) {
  const rules = describeLevel(level);
  const secondsLeft = clock === 'untimed' ? null : rules.seconds;
  return { rules, clock, start: board, board, secondsLeft, hintsLeft: rules.hints, ...FRESH };
}
const FRESH = { status: 'playing', score: 0, combo: 0, idle: 0, past: [], isHinted: false };

/** Steps the real game. The model cannot foresee a shuffle, so it follows one that keeps the tiles. */
function act(model, real, action) {
  const before = JSON.stringify(real.game);
  const { state, events } = step(real.game, action);
  expect(JSON.stringify(real.game)).toBe(before);
  real.game = state;
  for (const { slides } of events.filter(({ type }) => type === 'shuffled')) {
    const board = { ...model.board, cells: afterSlides(model.board, slides) };
    expect(symbolsOf(board)).toEqual(symbolsOf(model.board));
    Object.assign(model, { board, isHinted: false });
  }
}

function command(name, run) {
  return {
    check: () => true,
    toString: () => name,
    run(model, real) {
      run(model, real, model.status === 'playing');
      const { status, board, score, combo, secondsLeft, hintsLeft } = model;
      const pairsLeft = tilesOf(board).length / 2;
      expect(real.game).toMatchObject({ status, board, score, combo, hintsLeft, pairsLeft });
      expect(real.game.secondsLeft).toEqual(secondsLeft && expect.closeTo(secondsLeft, 3));
      expect(listMoves(real.game.board).length > 0).toBe(status !== 'won');
    },
  };
}

function addSeconds(model, matches) {
  if (model.clock === 'relaxed') model.secondsLeft += matches * model.rules.relaxedSeconds;
}

const match = (choice) =>
  command(`match ${choice}`, (model, real, isPlaying) => {
    const moves = slowMoves(model.board);
    if (moves.length === 0) return;
    const move = moves[choice % moves.length];
    act(model, real, { type: 'cancel' });
    act(model, real, pick(move.from));
    if (isPlaying) {
      const { rules, board, score, combo } = model;
      model.past = [...model.past, { board, score }];
      model.score += rules.pointsPerMatch * Math.min(combo + 1, rules.maxMultiplier);
      model.combo = rules.comboSeconds > 0 ? combo + 1 : 0;
      Object.assign(model, { board: slowRemove(board, move), idle: 0, isHinted: false });
      addSeconds(model, 1);
      if (tilesOf(model.board).length === 0) {
        model.status = 'won';
        model.score += rules.pointsPerSecondLeft * Math.floor(model.secondsLeft ?? 0);
      }
    }
    act(model, real, pick(move.to));
  });

const select = ([row, col]) =>
  command(`select ${row},${col}`, (model, real, isPlaying) => {
    const cell = at(row % model.board.rows, col % model.board.cols);
    act(model, real, { type: 'cancel' });
    act(model, real, pick(cell));
    const holdsTile = isTile(model.board.cells[cell.row][cell.col]);
    if (isPlaying) expect(real.game.selected).toEqual(holdsTile ? cell : null);
  });

const wait = (seconds) =>
  command(`wait ${seconds}`, (model, real, isPlaying) => {
    act(model, real, tick(seconds));
    if (!isPlaying) return;
    if ((model.idle += seconds) >= model.rules.comboSeconds) model.combo = 0;
    if (model.secondsLeft !== null && (model.secondsLeft -= seconds) < 1e-9) {
      Object.assign(model, { status: 'lost', secondsLeft: 0, combo: 0 });
    }
  });

const undo = command('undo', (model, real, isPlaying) => {
  act(model, real, { type: 'undo' });
  const wouldLose =
    model.clock === 'relaxed' && model.secondsLeft - model.rules.relaxedSeconds < 1e-9;
  if (!isPlaying || model.past.length === 0 || wouldLose) return;
  Object.assign(model, model.past.at(-1), {
    past: model.past.slice(0, -1),
    combo: 0,
    isHinted: false,
  });
  addSeconds(model, -1);
});

const hint = command('hint', (model, real, isPlaying) => {
  const isNew = isPlaying && !model.isHinted && model.hintsLeft > 0;
  act(model, real, { type: 'hint' });
  if (!isNew) return;
  Object.assign(model, { hintsLeft: model.hintsLeft - 1, isHinted: true });
  expect(slowMoves(model.board).map(keyOf)).toContain(keyOf(real.game.hinted));
});

const shuffle = command('shuffle', (model, real, isPlaying) => {
  act(model, real, { type: 'shuffle' });
  if (isPlaying) model.combo = 0;
});

const turn = (type, from, to) =>
  command(type, (model, real) => {
    act(model, real, { type });
    if (model.status === from) model.status = to;
  });

const restart = command('restart', (model, real) => {
  act(model, real, { type: 'restart' });
  Object.assign(model, newModel({ ...real.game, board: model.start }));
});

const save = command('save and load', (_model, real) => {
  const loaded = parseGame(formatGame(real.game));
  expect(loaded).toEqual(real.game);
  real.game = loaded;
});

const copy = command('copy through JSON', (_model, real) => {
  real.game = JSON.parse(JSON.stringify(real.game));
});

const replay = command('replay', (_model, { game }) => {
  const text = formatReplay(game);
  expect(encodeURIComponent(text)).toBe(text);
  expect(replayed(game)).toEqual(roughly(game));
  expect(formatReplay(replayed(game))).toBe(text);
});

const anyMatch = fc.nat(50).map(match);
const anyCommands = fc.commands(
  [
    ...Array(8).fill(anyMatch),
    fc.tuple(fc.nat(9), fc.nat(9)).map(select),
    fc.nat(120).map((quarters) => wait(quarters / 4)),
    fc.constantFrom(undo, undo, hint, shuffle),
    fc.constantFrom(undo, hint, shuffle, restart, turn('pause', 'playing', 'paused')),
    fc.constant(turn('resume', 'paused', 'playing')),
    fc.constantFrom(save, copy, replay),
  ],
  { maxCommands: 50, size: 'max' },
);

test('a game follows its rules through any actions, and comes back from a save or a replay', () => {
  const anyGame = fc.oneof(
    { weight: 5, arbitrary: anyOwnOptions },
    { weight: 1, arbitrary: anyOptions },
  );
  fc.assert(
    fc.property(anyGame, anyCommands, (options, commands) => {
      const game = createGame(options);
      const state = { model: newModel(game), real: { game } };
      for (const each of [commands, [save, replay]]) fc.modelRun(() => state, each);
    }),
    runs(40),
  );
});
