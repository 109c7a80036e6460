import { withRules } from './level.js';
import type { Game, StepResult } from './state.js';

export const NO_COMBO = { combo: 0, comboSecondsLeft: 0 };

// Ticks such as 1/60 do not add up exactly, and what they leave over is no time to play in.
const ROUNDING = 1e-9;

export const isOver = (secondsLeft: number | null): boolean =>
  secondsLeft !== null && secondsLeft < ROUNDING;

/** The clock after this many more matches, or fewer if negative. */
export function secondsAfter({ level, clock, secondsLeft }: Game, matches: number): number | null {
  return clock === 'relaxed'
    ? secondsLeft! + matches * withRules(level).relaxedSeconds
    : secondsLeft;
}

export const lose = (game: Game): StepResult => ({
  state: { ...game, ...NO_COMBO, status: 'lost', selected: null, hinted: null },
  events: [{ type: 'lost' }],
});

export function tick(game: Game, seconds: number): StepResult {
  const passed = Math.min(seconds, game.secondsLeft ?? seconds);
  const comboSecondsLeft = game.comboSecondsLeft - passed;
  const state: Game = {
    ...game,
    ...(isOver(comboSecondsLeft) ? NO_COMBO : { comboSecondsLeft }),
    secondsLeft: game.secondsLeft === null ? null : game.secondsLeft - passed,
    secondsPlayed: game.secondsPlayed + passed,
  };
  if (!isOver(state.secondsLeft)) return { state, events: [] };
  return lose({ ...state, secondsLeft: 0 });
}
