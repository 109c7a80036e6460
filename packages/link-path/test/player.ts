import fc from 'fast-check';
import { CLOCKS, LEVELS, step } from '../src/game/index.js';
import { hint, listMoves, SHIFTS } from '../src/index.js';
import { anySeed, at } from './oracle.js';

export const pick = (cell) => ({ type: 'pick', cell });
export const tick = (seconds) => ({ type: 'tick', seconds });
export const play = (game, ...actions) =>
  actions.reduce((now, action) => step(now, action).state, game);

export function matchOne(game) {
  const { from, to } = hint(game.board).move;
  return play(game, pick(from), pick(to));
}

export const anyOptions = fc.record({
  level: fc.constantFrom(...Object.keys(LEVELS)),
  shift: fc.constantFrom(...SHIFTS),
  clock: fc.constantFrom(...CLOCKS),
  seed: anySeed,
});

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
  if (typeof intent !== 'number') return [intent];
  const moves = listMoves(game.board);
  return Object.values(moves[intent % moves.length] ?? {}).map(pick);
}
