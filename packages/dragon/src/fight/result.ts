import { type CreatureId, idOf } from '../ids.js';
import { isStalemate, type Side } from '../lineup.js';
import type { CreatureEvent, FightEvent } from './events.js';
import { type Fight, lineupOf, living, membersOf, outcomeByDeath } from './state.js';

/** A fight after some action, and what happened on the way. */
export interface StepResult {
  state: Fight;
  events: FightEvent[];
}

// The functions here change the result that they are given, whose fight is a copy.

/** Adds what happened to one creature. */
export function report({ state, events }: StepResult, who: CreatureId, happened: CreatureEvent[]) {
  for (const event of happened) {
    events.push(Object.assign({ type: event.type, who }, event));
    if (event.type === 'died') state.droppedGold += event.gold;
  }
}

/** Equal shares; the odd coins go to those in front. */
function shareGold({ state, events }: StepResult, winner: Side): void {
  living(state, winner).forEach((member, index, all) => {
    const gold = Math.ceil(state.droppedGold / (all.length - index));
    state.droppedGold -= gold;
    member.gold += gold;
    const who = idOf(winner, membersOf(state, winner).indexOf(member));
    events.push({ type: 'looted', who, gold });
  });
}

export function endIfDecided(result: StepResult): void {
  const { state, events } = result;
  const outcome = outcomeByDeath(state);
  if (outcome && outcome !== 'draw') shareGold(result, outcome);
  state.outcome = outcome ?? (isStalemate(lineupOf(state)) ? 'stalemate' : null);
  if (state.outcome) events.push({ type: 'ended', outcome: state.outcome, rounds: state.rounds });
}
