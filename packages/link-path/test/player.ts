import fc from 'fast-check';
import { CLOCKS, LEVELS, step } from '../src/game/index.js';
import { hint, listMoves, SHIFTS } from '../src/index.js';
import { anySeed, at } from './oracle.js';

export const pick = (cell) => ({ type: 'pick', cell });
export const tick = (seconds) => ({ type: 'tick', seconds });
export const play = (game, ...actions) =>
  actions.reduce((now, action) => step(now, action).state, game);

export function matchOne(game) {
  const { from, to } = hint(game.board).move ?? listMoves(game.board)[0];
  return play(game, pick(from), pick(to));
}

export const anyOptions = fc.record({
  level: fc.constantFrom(...Object.keys(LEVELS)),
  shift: fc.constantFrom(...SHIFTS),
  clock: fc.constantFrom(...CLOCKS),
  seed: anySeed,
});

const anyLayout = fc.constantFrom(
  { rows: 4, cols: 6, kinds: 5 },
  { rows: 4, cols: 4, kinds: 8, groups: ['🌸🌼🌷'], outside: false },
  { rows: 2, cols: 3, kinds: 3, difficulty: 0.75 },
  { shape: '.xxxx.\nxx##xx\nxxxxxx', kinds: 6 },
  { shape: 'xxxxxx\n.x..x.\nxxxxxx', kinds: 7, settle: true },
  { board: 'ZŻ#a\nŻZ.b\nCCDD', groups: ['ab'] },
);
const anyNumbers = fc.record(
  {
    seconds: fc.constantFrom(20, 45.5, 600),
    hints: fc.nat(9),
    pointsPerMatch: fc.nat(1000),
    maxMultiplier: fc.integer({ min: 1, max: 9 }),
    comboSeconds: fc.constantFrom(0, 0.3, 10),
    pointsPerSecondLeft: fc.nat(50),
    relaxedSeconds: fc.constantFrom(0, 0.1, 5),
  },
  { requiredKeys: ['seconds'] },
);

export const anyOwnOptions = fc
  .tuple(anyOptions, anyLayout, anyNumbers)
  .map(([options, layout, numbers]) => ({ ...options, level: { ...layout, ...numbers } }));

const PLAIN = ['cancel', 'hint', 'shuffle', 'undo', 'pause', 'resume', 'resume', 'restart'];

/** Actions, and numbers that stand for one of the legal moves of the moment. */
export const anyActions = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.nat() },
    { weight: 2, arbitrary: fc.constantFrom(...PLAIN).map((type) => ({ type })) },
    { weight: 1, arbitrary: fc.tuple(fc.nat(5), fc.nat(7)).map((place) => pick(at(...place))) },
    { weight: 1, arbitrary: fc.nat(300).map((tenths) => tick(tenths / 10)) },
  ),
  { maxLength: 80, size: 'max' },
);

export function resolve(game, intent) {
  const { rows, cols } = game.board;
  if (intent.cell) return [pick(at(intent.cell.row % rows, intent.cell.col % cols))];
  if (typeof intent !== 'number') return [intent];
  const moves = listMoves(game.board);
  return Object.values(moves[intent % moves.length] ?? {}).map(pick);
}
