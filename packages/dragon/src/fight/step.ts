import * as v from 'valibot';
import { check, fields, refuseSurplus } from '../check.js';
import { DragonError } from '../errors.js';
import { type CreatureId, Who } from '../ids.js';
import { LIMITS } from '../limits.js';
import { tooLong } from '../work.js';
import { act, actionSchemas, type CreatureAction, refuseIfDead } from './act.js';
import { creatureOf } from './members.js';
import { readFight } from './read.js';
import { endIfDecided, report, type StepResult } from './result.js';
import type { Fight } from './state.js';
import { TurnPlayer } from './turn.js';

/** Plays one turn, or places, moves, hurts or heals the creature `who`. */
export type Action = { type: 'turn' } | (CreatureAction & { who: CreatureId });

/** As many events as six heroes and a dragon have in the longest fight. They bound the memory. */
const MOST_EVENTS = 8 * LIMITS.rounds + 100;

const ActionSchema = v.variant(
  'type',
  [fields({ type: v.literal('turn') }), ...actionSchemas({ who: Who })],
  'must say what to do: turn, place, move, hurt or heal',
);

function refuseIfOver(state: Fight): void {
  if (state.outcome) throw new DragonError('fight-over', 'the fight is over');
}

/** The fight after one action, and what happened. The given fight is left as it was. */
export function step(fight: Fight, action: Action): StepResult {
  refuseSurplus('step', 2, arguments.length);
  const result: StepResult = { state: readFight(fight), events: [] };
  const asked = check(ActionSchema, action, 'the action');
  if (asked.type === 'turn') {
    refuseIfOver(result.state);
    new TurnPlayer(result).play();
    return result;
  }
  const creature = creatureOf(result.state, asked.who);
  refuseIfDead(creature);
  if (asked.type === 'hurt' || asked.type === 'heal') refuseIfOver(result.state);
  report(result, asked.who, act(creature, asked));
  if (asked.type === 'hurt') endIfDecided(result);
  return result;
}

/** Plays turns until a side is dead or nobody can do damage. */
export function finishFight(fight: Fight): StepResult {
  refuseSurplus('finishFight', 1, arguments.length);
  const result: StepResult = { state: readFight(fight), events: [] };
  const player = new TurnPlayer(result);
  for (let turns = 0; !result.state.outcome; turns++) {
    if (turns === LIMITS.rounds) throw tooLong();
    if (result.events.length > MOST_EVENTS) throw tooLong(`${turns} turns of this many blows`);
    player.play();
  }
  return result;
}
