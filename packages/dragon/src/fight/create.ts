import * as v from 'valibot';
import { writeAttack } from '../attack.js';
import { USUAL_ARMOR_CLASS } from '../blow.js';
import { onBoard } from '../board.js';
import { check, fields, has, Integer } from '../check.js';
import { invalid } from '../errors.js';
import { enter, type Entrant, Hero, readSetup } from '../read-setup.js';
import { rollText } from '../rolls/roll.js';
import type { HeroSetup, Setup, SetupArgument } from '../setup.js';
import { type AnyCreatureId, condition, type Creature, type CreatureId } from './creature.js';
import { type Random, seededRandom, throwDice } from './random.js';
import type { Fight } from './state.js';

/** A set-up in which every creature has a name, and a seed. */
export interface FightOptions extends Setup {
  /** A whole number from 0 to 2^32 − 1. The same seed and actions give the same fight. */
  seed: number;
}

/** A creature that is in no fight. It is a dragon, unless it has a `class`. */
export interface CreatureOptions extends HeroSetup {
  name: string;
  /** A whole number from 0 to 2^32 − 1, for its hit points and gold. */
  seed: number;
}

const Seed = v.pipe(
  Integer,
  v.check((seed) => seed === seed >>> 0, 'must be from 0 to 4294967295'),
);
const CreatureOptionsSchema = fields({ ...Hero.entries, seed: Seed });

function create(entrant: Entrant, random: Random): Creature {
  const { name, kind, armor, armorClass } = entrant;
  if (name === undefined) throw invalid([...entrant.path, 'name'], 'is missing');
  const hp = Math.max(1, throwDice(entrant.hp, random));
  const attacks = entrant.attacks.map((attack) => writeAttack(attack, rollText));
  return {
    name,
    kind,
    ...condition(kind, hp, hp),
    damage: attacks[0]?.damage ?? '0',
    ...(entrant.listsAttacks && { attacks }),
    armor,
    ...(armorClass !== USUAL_ARMOR_CLASS && { armorClass }),
    gold: throwDice(entrant.gold, random),
    position: onBoard(entrant.position ?? (kind === 'dragon' ? { x: 50, y: 100 } : { x: 0, y: 0 })),
  };
}

/** Creates a dragon or a hero by itself, for {@link stepCreature}. */
export function createCreature(options: CreatureOptions): Creature {
  const given = check(CreatureOptionsSchema, options, 'the creature');
  return create(enter(given, given.class ?? 'dragon', []), seededRandom(given.seed));
}

/** Creates the creatures, and rolls their hit points and gold. */
export function createFight<Hero = never, Dragons = undefined>(
  options: SetupArgument<Hero> & { seed: number; dragons?: Dragons },
): Fight<[Dragons] extends [readonly unknown[]] ? AnyCreatureId : CreatureId>;
export function createFight(options: { seed: number }): Fight {
  const { dragon, hero, first, order } = readSetup(options);
  if (!has(options, 'seed')) throw invalid(['seed'], 'is missing; put it in the set-up');
  const random = seededRandom(check(Seed, options.seed, ['seed']));
  const dragons = dragon.map((entrant) => create(entrant, random));
  return {
    version: 1,
    dragon: dragons[0]!,
    dragons,
    heroes: hero.map((entrant) => create(entrant, random)),
    first,
    ...(order !== 'sides' && { order }),
    rounds: 0,
    droppedGold: 0,
    outcome: null,
    random: random.getState(),
  };
}
