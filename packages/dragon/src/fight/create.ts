import { BELONGS_IN_AN_ATTACK, writeAttack } from '../attack.js';
import { onBoard } from '../board.js';
import { check, fields, has, refuseSurplus, Seed } from '../check.js';
import { invalid } from '../errors.js';
import { checkCreature, type CheckedCreature, HERO, readSetup } from '../read-setup.js';
import { rollText } from '../rolls/roll.js';
import type { Encounter, HeroSetup } from '../setup.js';
import { type Random, seededRandom, throwDice } from '../throws.js';
import { condition, type Creature } from './creature.js';
import type { Fight } from './state.js';

/** A set-up in which every creature has a name, and a seed. */
export type FightOptions = Encounter & {
  /** A whole number from 0 to 2^32 − 1. The same seed and actions give the same fight. */
  seed: number;
};

/** A creature that is in no fight. It is a dragon, unless it has a `class`. */
export interface CreatureOptions extends Omit<HeroSetup, 'count'> {
  name: string;
  /** A whole number from 0 to 2^32 − 1, for its hit points and gold. */
  seed: number;
}

const CreatureOptionsSchema = fields({ ...HERO, seed: Seed }, BELONGS_IN_AN_ATTACK);

function create(given: CheckedCreature, random: Random): Creature {
  const { name, kind, target, armor, armorClass, saveBonus, initiative } = given;
  if (name === undefined) throw invalid([...given.path, 'name'], 'is missing');
  const hp = Math.max(1, throwDice(given.hp, random));
  return {
    name,
    kind,
    ...condition(kind, hp, given.maxHp ?? hp),
    attacks: given.attacks.map((attack) => writeAttack(attack, rollText)),
    recharging: [],
    target,
    armor,
    armorClass,
    saveBonus,
    initiative,
    initiativeRoll: null,
    gold: throwDice(given.gold, random),
    position: onBoard(given.position ?? (kind === 'dragon' ? { x: 50, y: 100 } : { x: 0, y: 0 })),
  };
}

/** Creates a dragon or a hero by itself, for {@link stepCreature}. */
export function createCreature(options: CreatureOptions): Creature {
  refuseSurplus('createCreature', 1, arguments.length);
  const given = check(CreatureOptionsSchema, options, 'the creature');
  return create(checkCreature(given, given.class ?? 'dragon', []), seededRandom(given.seed));
}

/** Creates the creatures, and rolls their hit points and gold. */
export function createFight(options: FightOptions): Fight {
  const { dragon, hero, first, order } = readSetup(options);
  if (!has(options, 'seed')) throw invalid(['seed'], 'is missing; put it in the set-up');
  refuseSurplus('createFight', 1, arguments.length);
  const random = seededRandom(check(Seed, options.seed, ['seed']));
  return {
    version: 2,
    dragons: dragon.map((given) => create(given, random)),
    heroes: hero.map((given) => create(given, random)),
    first,
    order,
    rounds: 0,
    droppedGold: 0,
    outcome: null,
    random: random.getState(),
  };
}
