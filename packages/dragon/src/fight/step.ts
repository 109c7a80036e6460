import * as v from 'valibot';
import { onBoard, type Position } from '../board.js';
import { check, Count, fields, Integer } from '../check.js';
import { DragonError } from '../errors.js';
import { refuseLongFight } from '../odds/cost.js';
import { stagesOf } from '../odds/stages.js';
import { hurt, playTurn, type StepResult } from './combat.js';
import type { Creature, CreatureId } from './creature.js';
import { type Fight, lineupOf, readFight } from './state.js';

/** What can be done in a fight. */
export type Action =
  /** Plays one turn. */
  | { type: 'turn' }
  /** Puts a creature at the nearest place on the board. */
  | { type: 'place'; who: CreatureId; x: number; y: number }
  /** Opposite parts are summed before the edge of the board stops the move. */
  | { type: 'move'; who: CreatureId; left?: number; right?: number; up?: number; down?: number }
  /** Takes hit points off a creature, whatever its armour, as a trap or a spell would. */
  | { type: 'hurt'; who: CreatureId; damage: number };

const who = v.union([v.literal('dragon'), v.number()], "must be 'dragon' or a hero's index");
const part = v.optional(Count, 0);
const ActionSchema = v.variant(
  'type',
  [
    fields({ type: v.literal('turn') }),
    fields({ type: v.literal('place'), who, x: Integer, y: Integer }),
    fields({ type: v.literal('move'), who, left: part, right: part, up: part, down: part }),
    fields({ type: v.literal('hurt'), who, damage: Count }),
  ],
  'must say what to do: turn, place, move or hurt',
);

function living(state: Fight, who: CreatureId): Creature {
  const creature = who === 'dragon' ? state.dragon : state.heroes[who];
  if (!creature) {
    const last = state.heroes.length - 1;
    throw new DragonError('invalid-argument', `there is no hero ${who}; the last is ${last}`);
  }
  if (creature.hp === 0) throw new DragonError('creature-dead', `${creature.name} is dead`);
  return creature;
}

function refuseIfOver(state: Fight): void {
  if (state.outcome) throw new DragonError('fight-over', 'the fight is over');
}

function place({ state, events }: StepResult, who: CreatureId, position: Position): void {
  living(state, who).position = onBoard(position);
  events.push({ type: 'moved', who, position: onBoard(position) });
}

/** The fight after one action, and what happened. The given fight is left as it was. */
export function step(fight: Fight, action: Action): StepResult {
  const result: StepResult = { state: readFight(fight), events: [] };
  const { state } = result;
  const asked = check(ActionSchema, action, 'the action');
  switch (asked.type) {
    case 'turn':
      refuseIfOver(state);
      playTurn(result);
      break;
    case 'place':
      place(result, asked.who, asked);
      break;
    case 'move': {
      const { x, y } = living(state, asked.who).position;
      const { left, right, up, down } = asked;
      place(result, asked.who, { x: x + (right - left), y: y + (down - up) });
      break;
    }
    case 'hurt':
      living(state, asked.who);
      refuseIfOver(state);
      hurt(result, asked.who, asked.damage);
  }
  return result;
}

/** Plays turns until one side is dead or nobody can do damage. */
export function finishFight(fight: Fight): StepResult {
  const result: StepResult = { state: readFight(fight), events: [] };
  if (!result.state.outcome) refuseLongFight(stagesOf(lineupOf(result.state)));
  while (!result.state.outcome) playTurn(result);
  return result;
}
