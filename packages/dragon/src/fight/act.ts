import * as v from 'valibot';
import { onBoard, type Position } from '../board.js';
import { check, Count, fields, Integer, refuseSurplus } from '../check.js';
import { DragonError } from '../errors.js';
import { condition, type Creature } from './creature.js';
import type { CreatureEvent } from './events.js';
import { readCreature } from './read.js';

/** What can be done to one creature, in a fight or alone. */
export type CreatureAction =
  /** Puts it at the nearest place on the board. */
  | { type: 'place'; x: number; y: number }
  /** Opposite parts are summed before the edge of the board stops the move. */
  | { type: 'move'; left?: number; right?: number; up?: number; down?: number }
  /** Takes hit points off, whatever its armour, as a trap or a spell would. */
  | { type: 'hurt'; damage: number }
  /** Gives hit points back, up to `maxHp`. */
  | { type: 'heal'; hp: number };

/** The schemas of those actions, each with some more fields. */
export function actionSchemas<const More extends v.ObjectEntries>(more: More) {
  const part = v.optional(Count);
  return [
    fields({ type: v.literal('place'), ...more, x: Integer, y: Integer }),
    fields({ type: v.literal('move'), ...more, left: part, right: part, up: part, down: part }),
    fields({ type: v.literal('hurt'), ...more, damage: Count }),
    fields({ type: v.literal('heal'), ...more, hp: Count }),
  ] as const;
}

const ActionSchema = v.variant(
  'type',
  actionSchemas({}),
  'must say what to do: place, move, hurt or heal',
);

// Until `stepCreature`, the functions here change the creature that they are given.

/** Sets its hit points, within their ends, and gives the fields that an event reports. */
export function setHp(creature: Creature, wanted: number) {
  const { kind, maxHp } = creature;
  Object.assign(creature, condition(kind, Math.max(0, wanted), maxHp));
  return { hp: creature.hp, status: creature.status };
}

/** If it has no hit points, it drops its gold. */
export function deathOf(creature: Creature): Extract<CreatureEvent, { type: 'died' }>[] {
  if (creature.hp > 0) return [];
  const { name, gold, position } = creature;
  creature.gold = 0;
  return [{ type: 'died', name, gold, position: { ...position } }];
}

function place(creature: Creature, position: Position): CreatureEvent[] {
  creature.position = onBoard(position);
  return [{ type: 'moved', position: onBoard(position) }];
}

export function refuseIfDead({ hp, name }: Creature): void {
  if (hp === 0) throw new DragonError('creature-dead', `${name} is dead`);
}

export function act(creature: Creature, action: CreatureAction): CreatureEvent[] {
  const { hp, maxHp, position } = creature;
  switch (action.type) {
    case 'place':
      return place(creature, action);
    case 'move': {
      const { left = 0, right = 0, up = 0, down = 0 } = action;
      return place(creature, { x: position.x + (right - left), y: position.y + (down - up) });
    }
    case 'hurt': {
      const { damage } = action;
      return [{ type: 'hurt', damage, ...setHp(creature, hp - damage) }, ...deathOf(creature)];
    }
    case 'heal': {
      const gained = Math.max(0, Math.min(action.hp, maxHp - hp));
      return [{ type: 'healed', gained, ...setHp(creature, hp + gained) }];
    }
  }
}

/** A creature outside any fight after one action, and what happened. The given one is left as it was. */
export function stepCreature(
  creature: Creature,
  action: CreatureAction,
): { state: Creature; events: CreatureEvent[] } {
  refuseSurplus('stepCreature', 2, arguments.length);
  const state = readCreature(creature);
  const asked = check(ActionSchema, action, 'the action');
  refuseIfDead(state);
  return { state, events: act(state, asked) };
}
