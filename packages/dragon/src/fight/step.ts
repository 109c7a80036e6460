import * as v from 'valibot';
import { check, fields } from '../check.js';
import { DragonError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { tooLong } from '../work.js';
import { actionSchemas, type CreatureAction, refuseIfDead } from './act.js';
import { actOn, type Play, turnPlayer } from './combat.js';
import type { AnyCreatureId, CreatureId } from './creature.js';
import type { FightEvent, HealEvent } from './events.js';
import { creatureOf, DRAGON_IDS } from './ids.js';
import { type Fight, readFight, type StoredFight } from './state.js';

/** Plays one turn, or places, moves or hurts the creature `who`. */
export type Action<Id extends AnyCreatureId = CreatureId> =
  { type: 'turn' } | (Exclude<CreatureAction, { type: 'heal' }> & { who: Id });

/** Gives hit points back to a living creature, up to its `maxHp`. */
export interface HealAction {
  type: 'heal';
  who: AnyCreatureId;
  hp: number;
}

/** A fight after some action, and what happened on the way. */
export interface StepResult<Id extends AnyCreatureId = CreatureId> {
  state: Fight<Id>;
  events: FightEvent<Id>[];
}

/** As many events as a party and one dragon have in the longest fight. They bound the memory. */
const MOST_EVENTS = 8 * LIMITS.rounds + 100;

const who = v.union(
  [v.picklist(DRAGON_IDS), v.number()],
  "must be a hero's index, 'dragon', or 'dragon-1' to 'dragon-5'",
);
const ActionSchema = v.variant(
  'type',
  [fields({ type: v.literal('turn') }), ...actionSchemas({ who })],
  'must say what to do: turn, place, move, hurt or heal',
);

function refuseIfOver(state: Fight): void {
  if (state.outcome) throw new DragonError('fight-over', 'the fight is over');
}

/** The fight after one action, and what happened. The given fight is left as it was. */
export function step<Id extends AnyCreatureId = CreatureId>(
  fight: StoredFight<Id>,
  action: HealAction,
): { state: Fight<Id>; events: HealEvent<Id>[] };
export function step<Id extends AnyCreatureId = CreatureId>(
  fight: StoredFight<Id>,
  action: Action<AnyCreatureId>,
): StepResult<Id>;
export function step<Id extends AnyCreatureId = CreatureId>(
  fight: StoredFight<Id>,
  action: Action<AnyCreatureId> | HealAction,
): { state: Fight<Id>; events: (FightEvent<Id> | HealEvent<Id>)[] };
export function step(fight: StoredFight, action: Action): StepResult;
export function step(fight: unknown, action: unknown): Play {
  const play: Play = { state: readFight(fight), events: [] };
  const asked = check(ActionSchema, action, 'the action');
  if (asked.type === 'turn') {
    refuseIfOver(play.state);
    turnPlayer(play)();
  } else {
    const creature = creatureOf(play.state, asked.who);
    refuseIfDead(creature);
    if (asked.type === 'hurt' || asked.type === 'heal') refuseIfOver(play.state);
    actOn(play, creature, asked);
  }
  return play;
}

/** Plays turns until one side is dead or nobody can do damage. */
export function finishFight<Id extends AnyCreatureId = CreatureId>(
  fight: StoredFight<Id>,
): StepResult<Id> {
  const play: Play = { state: readFight(fight), events: [] };
  const playTurn = turnPlayer(play);
  for (let turns = 0; !play.state.outcome; turns++) {
    if (turns === LIMITS.rounds) throw tooLong();
    if (play.events.length > MOST_EVENTS) throw tooLong(`${turns} turns of this many blows`);
    playTurn();
  }
  return play as StepResult<Id>;
}
