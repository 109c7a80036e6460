import * as v from 'valibot';
import { check, Count, fields, Integer, oneOf } from '../check.js';
import { between } from '../dice.js';
import { DragonError } from '../errors.js';
import { readRoll } from '../roll.js';
import {
  type Fighter,
  HERO_CLASSES,
  type Lineup,
  Name,
  partyOf,
  Points,
  PositionSchema,
  type Side,
  SideSchema,
} from '../setup.js';
import { type Creature, STATUSES } from './creature.js';

/** The side that won, or `'stalemate'` if nobody can do damage any more. */
export type Outcome = Side | 'stalemate';

/** A fight between two turns. It is plain data, and survives JSON. */
export interface Fight {
  /** The version of this format. */
  version: 1;
  dragon: Creature;
  heroes: Creature[];
  first: Side;
  /** Turns played so far. */
  rounds: number;
  /** Gold that the dead have dropped and no winner has taken yet. */
  droppedGold: number;
  /** `null` while the fight goes on. */
  outcome: Outcome | null;
  /** The state of its random numbers. */
  random: readonly number[];
}

const CreatureSchema = fields({
  name: Name,
  kind: oneOf(['dragon', ...HERO_CLASSES]),
  hp: Points,
  maxHp: Points,
  damage: v.string('must be text'),
  armor: Points,
  gold: Count,
  position: PositionSchema,
  status: oneOf(STATUSES),
  texture: v.string('must be text'),
});

const FightSchema = fields({
  version: v.literal(1, 'must be 1'),
  dragon: CreatureSchema,
  heroes: partyOf(CreatureSchema),
  first: SideSchema,
  rounds: Count,
  droppedGold: Count,
  outcome: v.nullable(oneOf(['dragon', 'hero', 'stalemate'])),
  random: v.pipe(
    v.strictTuple([Integer, Integer, Integer, Integer], 'must be four whole numbers'),
    // From there the generator gives only zeros, and a fight could miss for ever.
    v.check((words) => words.some((word) => word | 0), 'must have a word other than zero'),
  ),
});

const versionOf = (value: unknown) => (value as { version?: unknown } | null | undefined)?.version;

/** Tells a fight from a set-up. */
export function isFight(value: unknown): boolean {
  return versionOf(value) !== undefined;
}

/** The heroes that still stand. */
export function livingHeroes(fight: Fight): Creature[] {
  return fight.heroes.filter((hero) => hero.hp > 0);
}

/** The side that is left alone, if one is. */
export function winnerOf(fight: Fight): Side | undefined {
  if (fight.dragon.hp === 0) return 'hero';
  return livingHeroes(fight).length === 0 ? 'dragon' : undefined;
}

/** Checks a fight, which may come from storage, and gives a copy that is free to change. */
export function readFight(value: unknown): Fight {
  const version = Number(versionOf(value));
  if (version > 1) {
    throw new DragonError(
      'unsupported-version',
      `the fight has format ${version}, and this release reads format 1`,
    );
  }
  const fight = check(FightSchema, value, 'the fight');
  const winner = winnerOf(fight);
  if (winner && fight.outcome !== winner) {
    throw new DragonError('invalid-argument', `outcome must be ${winner}: the other side is dead`);
  }
  return fight;
}

function asFighter({ name, hp, damage, armor }: Creature): Fighter {
  return { hp: between(hp, hp), damage: readRoll(damage, `the damage of ${name}`), armor };
}

/** The dragon and the living heroes, with the hit points that they have now. */
export function lineupOf(fight: Fight): Lineup {
  const heroes = livingHeroes(fight).map(asFighter);
  return { dragon: asFighter(fight.dragon), heroes, first: fight.first };
}
