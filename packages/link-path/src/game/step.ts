import { cellOf, spotOf } from '../board/board.js';
import { checkChoice, checkKeys, checkObject, refuse } from '../board/checks.js';
import { tick } from './clock.js';
import { showHint, shuffleTiles, unchanged, undo } from './helps.js';
import { logged } from './log.js';
import { cancel, pick } from './pick.js';
import { createGame, type Game, type Action, type StepResult } from './state.js';

export const STATUSES = ['playing', 'paused', 'won', 'lost'] as const;

const ACTION_KEYS: Partial<Record<Action['type'], string[]>> = {
  pick: ['type', 'cell'],
  tick: ['type', 'seconds'],
};

/** Checks an action, and gives the status in which it counts and what it does. */
function meaningOf(game: Game, action: Action): [Game['status'], () => StepResult] {
  switch (action.type) {
    case 'pick': {
      const cell = cellOf(spotOf(game.board, 'cell', action.cell));
      return ['playing', () => pick(game, cell)];
    }
    case 'tick': {
      const { seconds } = action;
      if (!Number.isFinite(seconds) || seconds < 0)
        refuse('seconds', 'a number from 0 up', seconds);
      return ['playing', () => tick(game, seconds)];
    }
    case 'cancel':
      return ['playing', () => cancel(game)];
    case 'hint':
      return ['playing', () => showHint(game)];
    case 'shuffle':
      return ['playing', () => shuffleTiles(game, 'asked')];
    case 'undo':
      return ['playing', () => undo(game)];
    case 'pause':
      return [
        'playing',
        () => ({ state: { ...game, status: 'paused' }, events: [{ type: 'paused' }] }),
      ];
    case 'resume':
      return [
        'paused',
        () => ({ state: { ...game, status: 'playing' }, events: [{ type: 'resumed' }] }),
      ];
    case 'restart':
      return [game.status, () => ({ state: createGame(game), events: [{ type: 'restarted' }] })];
    default: {
      const types = 'pick, cancel, hint, shuffle, undo, pause, resume, restart or tick';
      return refuse('action.type', types, (action as { type: unknown }).type);
    }
  }
}

/** Applies one action. It never changes `game`. */
export function step(game: Game, action: Action): StepResult {
  if ('events' in checkObject('game', game) && !('status' in game)) {
    refuse('game', 'the state from a result of step', game);
  }
  checkChoice('game.status', game.status, STATUSES);
  const [status, apply] = meaningOf(game, checkObject('action', action));
  checkKeys('action', action, ACTION_KEYS[action.type] ?? ['type']);
  return game.status === status ? logged(game, action, apply()) : unchanged(game);
}
