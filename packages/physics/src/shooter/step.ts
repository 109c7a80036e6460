import { atLeast, demand, finite, noMore, object, only } from '../check.js';
import { allowedAngle } from './cannon.js';
import { atRest } from './game.js';
import { Turn } from './turn.js';
import type { Action, Game, StepResult } from './types.js';

/** The keys of each action, beside its type. */
const KEYS = { start: [], tick: ['seconds'], aim: ['angle'], fire: [], quit: [] };
const ACTIONS = Object.keys(KEYS);

/**
 * The game after one action. The old state is left as it was. How the time between two shots is cut
 * into ticks makes no difference.
 */
export function step(state: Game, action: Action): StepResult;
export function step(state: Game, action: Action, ...surplus: unknown[]): StepResult {
  noMore(surplus);
  const { phase, script, aiming, angle, time } = object('a game', state);
  const { type } = object('an action', action);
  demand(typeof phase === 'string', "a game's phase", 'from createGame', phase);
  demand(ACTIONS.includes(type), "an action's type", `one of ${ACTIONS.join(', ')}`, type);
  only(`the action ${type}`, action, ['type', ...KEYS[type]]);
  const playing = phase === 'playing';
  const inControl = playing && !script;
  const unchanged = { state, events: [] };
  switch (action.type) {
    case 'start':
      return new Turn(atRest(state)).start().result();
    case 'tick':
      atLeast('seconds', action.seconds, 0);
      return playing ? new Turn(state).tick(action.seconds).result() : unchanged;
    case 'aim': {
      const aimed = { ...state, angle: allowedAngle(finite('angle', action.angle)) };
      return inControl && aiming ? { state: aimed, events: [] } : unchanged;
    }
    case 'fire':
      return inControl ? new Turn(state).fire(angle).result() : unchanged;
    case 'quit':
      return {
        state: atRest(state),
        events: playing ? [{ type: 'ended', time, reason: 'quit' }] : [],
      };
  }
}
