// Format 1 kept the first dragon in `dragon`, perhaps with a copy in `dragons`, and a creature's
// first roll in `damage`, perhaps beside `attacks`. The result is checked like any other fight.

import { USUAL_ARMOR_CLASS } from '../blow.js';
import { has } from '../check.js';
import { invalid } from '../errors.js';

type Stored = Record<string, unknown>;

const LATER_FIELDS = {
  recharging: [],
  target: 'first',
  saveBonus: 0,
  initiative: 0,
  initiativeRoll: null,
};

/** A creature outside a fight has no version, so its fields tell its age. */
export const isCreatureOfVersion1 = (value: unknown) =>
  has(value, 'damage') && !has(value, 'recharging');

export function migrateCreature(creature: unknown): unknown {
  if (!has(creature, 'damage')) return creature;
  const { damage, ...rest } = creature as Stored;
  return { attacks: [{ damage }], armorClass: USUAL_ARMOR_CLASS, ...rest, ...LATER_FIELDS };
}

export function migrateFight(fight: unknown): unknown {
  const { dragon, dragons = [], heroes, order = 'sides', ...rest } = fight as Stored;
  if (!Array.isArray(dragons)) throw invalid(['dragons'], 'must be a list');
  const [copy, ...others] = dragons as unknown[];
  // In a duel, `dragon` was the one that counted.
  if (others.length > 0 && JSON.stringify(copy) !== JSON.stringify(dragon)) {
    throw invalid(['dragon'], 'must be the same as the first of dragons');
  }
  return {
    ...rest,
    version: 2,
    dragons: [dragon, ...others].map(migrateCreature),
    heroes: Array.isArray(heroes) ? heroes.map(migrateCreature) : heroes,
    order,
  };
}
