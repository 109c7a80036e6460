import fc from 'fast-check';
import { expect } from 'vitest';
import {
  CLOCKS,
  formatGameCode,
  formatReplay,
  LEVELS,
  playReplay,
  step,
} from '../src/game/index.js';
import { hint, listMoves, SHIFTS } from '../src/index.js';
import { anySeed } from './oracle.js';

export const pick = (cell) => ({ type: 'pick', cell });
export const tick = (seconds) => ({ type: 'tick', seconds });
export const play = (game, ...actions) =>
  actions.reduce((now, action) => step(now, action).state, game);

export const replayed = (game) => playReplay(formatReplay(game), { code: formatGameCode(game) });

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

/** A game with its times as a replay keeps them: to well within a millisecond. */
export function roughly(game) {
  const near = (seconds) => (seconds === null ? null : expect.closeTo(seconds, 3));
  return {
    ...game,
    secondsLeft: near(game.secondsLeft),
    secondsPlayed: near(game.secondsPlayed),
    comboSecondsLeft: near(game.comboSecondsLeft),
    log: game.log.map((entry) => ({ ...entry, at: near(entry.at) })),
  };
}
