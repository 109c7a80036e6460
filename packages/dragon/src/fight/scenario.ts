import type { AnyCreatureId, CreatureId } from './creature.js';
import type { Action } from './step.js';

/** The walk that opens the classic scenario. It ends at (20, 40), wherever it starts. */
export function scenarioMoves<Id extends AnyCreatureId>(who: Id): Action<Id | CreatureId>[] {
  return [
    { type: 'place', who, x: 10, y: 20 },
    { type: 'move', who, left: 10, down: 20 },
    { type: 'move', who, left: 10, right: 15 },
    { type: 'move', who, right: 15, up: 5 },
    { type: 'move', who, down: 5 },
  ];
}
