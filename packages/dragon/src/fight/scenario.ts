import type { CreatureId } from '../ids.js';
import type { Action } from './step.js';

/** The walk that opens the classic scenario. It ends at (20, 40), wherever it starts. */
export function scenarioMoves(who: CreatureId): Action[] {
  return [
    { type: 'place', who, x: 10, y: 20 },
    { type: 'move', who, left: 10, down: 20 },
    { type: 'move', who, left: 10, right: 15 },
    { type: 'move', who, right: 15, up: 5 },
    { type: 'move', who, down: 5 },
  ];
}
