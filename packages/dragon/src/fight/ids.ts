import { invalid } from '../errors.js';
import type { AnyCreatureId, Creature, CreatureId } from './creature.js';
import type { Fight, StoredFight } from './state.js';

export const DRAGON_IDS = [
  'dragon',
  'dragon-1',
  'dragon-2',
  'dragon-3',
  'dragon-4',
  'dragon-5',
] as const;

const dragonsOf = (fight: StoredFight) => [
  fight.dragon,
  ...((fight as Partial<Fight>).dragons?.slice(1) ?? []),
];

/** The ids of a fight's creatures, dead or alive: the dragons, then the heroes. */
export function creatureIds<Id extends AnyCreatureId = CreatureId>(fight: StoredFight<Id>): Id[] {
  return [...DRAGON_IDS.slice(0, dragonsOf(fight).length), ...fight.heroes.keys()] as Id[];
}

/** The creature that an action or an event calls `who`. */
export function creatureOf(fight: StoredFight, who: AnyCreatureId): Creature {
  const isHero = typeof who === 'number';
  const creature = isHero ? fight.heroes[who] : dragonsOf(fight)[DRAGON_IDS.indexOf(who)];
  if (creature) return creature;
  const last = isHero ? fight.heroes.length - 1 : DRAGON_IDS[dragonsOf(fight).length - 1]!;
  throw invalid(['who'], `is ${isHero ? 'hero ' : ''}${who}, but the last is ${last}`);
}
