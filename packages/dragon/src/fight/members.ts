import { check, refuseSurplus } from '../check.js';
import { type CreatureId, idOf, indexOf, sideOf, Who } from '../ids.js';
import { SIDES } from '../lineup.js';
import type { Creature } from './creature.js';
import { inTodaysFormat } from './read.js';
import { type Fight, membersOf } from './state.js';

/** The ids of a fight's creatures, dead or alive: the dragons, then the heroes. */
export function creatureIds(fight: Fight): CreatureId[] {
  refuseSurplus('creatureIds', 1, arguments.length);
  const state = inTodaysFormat(fight);
  return SIDES.flatMap((side) => membersOf(state, side).map((_, index) => idOf(side, index)));
}

/** The creature that an action or an event calls `who`. */
export function creatureOf(fight: Fight, who: CreatureId): Creature {
  refuseSurplus('creatureOf', 2, arguments.length);
  const members = membersOf(inTodaysFormat(fight), sideOf(check(Who, who, ['who'])));
  return members[indexOf(who, members)]!;
}
