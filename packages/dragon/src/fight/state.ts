import * as v from 'valibot';
import { readAttacks } from '../attack.js';
import { USUAL_ARMOR_CLASS } from '../blow.js';
import { check, Count, fields, has, Integer, oneOf } from '../check.js';
import { DragonError, invalid } from '../errors.js';
import type { Fighter, Lineup, Order, Side } from '../lineup.js';
import { checkOrder, isStepResult, listOf, OrderSchema, SideSchema } from '../read-setup.js';
import { fixed } from '../rolls/dice.js';
import { type AnyCreatureId, type Creature, type CreatureId, CreatureSchema } from './creature.js';
import type { Outcome } from './events.js';

declare const ids: unique symbol;

/** A fight between two turns. It is plain data, and survives JSON. `Id` names its creatures. */
export interface Fight<Id extends AnyCreatureId = CreatureId> {
  /** The version of this format. */
  version: 1;
  /** The first of `dragons`. */
  dragon: Creature;
  dragons: Creature[];
  heroes: Creature[];
  first: Side;
  /** Left out where it is `'sides'`. */
  order?: Order;
  /** Turns played so far. */
  rounds: number;
  /** Gold that the dead have dropped and no winner has taken yet. */
  droppedGold: number;
  /** `null` while the fight goes on. */
  outcome: Outcome | null;
  /** The state of its random numbers. */
  random: readonly number[];
  /** Never present. It carries `Id` from a fight to the types of its events. */
  [ids]?(id: Id): void;
}

/** A fight as an argument. One of a single dragon may lack `dragons`. */
export type StoredFight<Id extends AnyCreatureId = CreatureId> =
  Fight<Id> | Omit<Fight, 'dragons' | typeof ids>;

const FightSchema = fields({
  version: v.literal(1, 'must be 1'),
  dragon: CreatureSchema,
  dragons: v.optional(listOf('dragons', CreatureSchema)),
  heroes: listOf('heroes', CreatureSchema),
  first: SideSchema,
  order: v.optional(OrderSchema),
  rounds: Count,
  droppedGold: Count,
  outcome: v.nullable(oneOf(['dragon', 'hero', 'stalemate'])),
  random: v.pipe(
    v.strictTuple([Integer, Integer, Integer, Integer], 'must be four whole numbers'),
    // From there the generator gives only zeros, and a fight could miss for ever.
    v.check((words) => words.some((word) => word | 0), 'must have a word other than zero'),
  ),
});

const SIDE_KEYS = ['dragon', 'dragons', 'hero', 'heroes'];
const versionOf = (value: unknown) => (value as { version?: unknown } | null | undefined)?.version;

/** Tells a fight from a set-up. */
export function isFight(value: unknown): boolean {
  return versionOf(value) !== undefined;
}

export function membersOf(fight: Fight, side: Side): Creature[] {
  return side === 'hero' ? fight.heroes : fight.dragons;
}

export function living(fight: Fight, side: Side): Creature[] {
  return membersOf(fight, side).filter(({ hp }) => hp > 0);
}

/** The side that is left alone, if one is. */
export function winnerOf(fight: Fight): Side | undefined {
  if (living(fight, 'dragon').length === 0) return 'hero';
  return living(fight, 'hero').length === 0 ? 'dragon' : undefined;
}

/** Checks a fight, which may come from storage, and gives a copy that is free to change. */
export function readFight(value: unknown): Fight {
  if (isStepResult(value)) throw invalid('the fight', 'is a result of step; give its state');
  if (!isFight(value) && !has(value, 'outcome') && SIDE_KEYS.some((key) => has(value, key))) {
    throw invalid('the fight', 'is a set-up; make a fight of it with createFight');
  }
  const version = Number(versionOf(value));
  if (version > 1) {
    throw new DragonError(
      'unsupported-version',
      `the fight has format ${version}, and this release reads format 1`,
    );
  }
  const stored = check(FightSchema, value, 'the fight');
  const [copy, ...others] = stored.dragons ?? [];
  // A program that knows of one dragon may have changed `dragon` alone.
  if (others.length > 0 && JSON.stringify(copy) !== JSON.stringify(stored.dragon)) {
    throw invalid(['dragon'], 'must be the same as the first of dragons');
  }
  const fight = { ...stored, dragons: [stored.dragon, ...others] };
  checkOrder(fight.order, fight.dragons.length + fight.heroes.length);
  const winner = winnerOf(fight);
  if (winner && fight.outcome !== winner) {
    throw invalid(['outcome'], `must be ${winner}: the other side is dead`);
  }
  return fight;
}

function fightersOf(fight: Fight, side: Side): Fighter[] {
  const members = membersOf(fight, side);
  return living(fight, side).map((member) => {
    const { hp, damage, attacks, armor, armorClass = USUAL_ARMOR_CLASS } = member;
    const index = members.indexOf(member);
    const path = side === 'hero' ? ['heroes', index] : index > 0 ? ['dragons', index] : [side];
    return { hp: fixed(hp), attacks: readAttacks(attacks, damage, path), armor, armorClass };
  });
}

/** The living, with the hit points that they have now. */
export function lineupOf(fight: Fight): Lineup {
  const { first, order = 'sides' } = fight;
  return { dragon: fightersOf(fight, 'dragon'), hero: fightersOf(fight, 'hero'), first, order };
}
