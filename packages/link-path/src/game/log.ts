import { LIMITS } from '../board/limits.js';
import type { Action, Game, StepResult, LogEntry } from './state.js';

export function withoutLog(game: Game): Game {
  const copy = { ...game };
  delete copy.log;
  return copy;
}

function entryFor(before: Game, { type }: Action, result: StepResult): LogEntry | undefined {
  const { secondsPlayed: at, score, combo, hintsLeft } = result.state;
  const [event] = result.events;
  if (event?.type === 'matched') return { type: 'match', move: event.move, at, score, combo };
  const isNewHint = type === 'hint' && hintsLeft < before.hintsLeft;
  const counts = isNewHint || (event && (type === 'shuffle' || type === 'undo'));
  return counts ? { type, at, score, combo } : undefined;
}

/** Adds an action to the game's log, if it changed the board or spent a hint. */
export function logged(before: Game, action: Action, result: StepResult): StepResult {
  const entry = entryFor(before, action, result);
  const { state, events } = result;
  if (!entry || !state.log) return result;
  if (state.log.length >= LIMITS.actions) return { state: withoutLog(state), events };
  return { state: { ...state, log: [...state.log, entry] }, events };
}
