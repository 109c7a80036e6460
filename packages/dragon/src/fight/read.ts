import * as v from 'valibot';
import { AttacksSchema, BELONGS_IN_AN_ATTACK, readAttacks } from '../attack.js';
import { D20 } from '../blow.js';
import {
  Bonus,
  check,
  Count,
  fields,
  has,
  Integer,
  oneOf,
  Points,
  refuseSurplus,
} from '../check.js';
import { DragonError, invalid, type Path } from '../errors.js';
import { SIDES } from '../lineup.js';
import {
  checkOrder,
  HERO_CLASSES,
  isStepResult,
  LIST_OF,
  listOf,
  Name,
  OrderSchema,
  PositionSchema,
  SideSchema,
  TargetSchema,
} from '../read-setup.js';
import { condition, type Creature, STATUSES } from './creature.js';
import { type Fight, membersOf, outcomeByDeath } from './state.js';
import { isCreatureOfVersion1, migrateCreature, migrateFight } from './version-1.js';

const VERSION = 2;

const FaceOfD20 = v.pipe(
  Integer,
  v.check((face) => face >= 1 && face <= D20, `must be from 1 to ${D20}`),
);

const CreatureSchema = fields(
  {
    name: Name,
    kind: oneOf(['dragon', ...HERO_CLASSES]),
    hp: Points,
    maxHp: Points,
    status: oneOf(STATUSES),
    texture: v.string('must be text'),
    attacks: AttacksSchema,
    recharging: v.array(Count, 'must be a list'),
    target: TargetSchema,
    armor: Points,
    armorClass: Points,
    saveBonus: Bonus,
    initiative: Bonus,
    initiativeRoll: v.nullable(FaceOfD20),
    gold: Count,
    position: PositionSchema,
  },
  BELONGS_IN_AN_ATTACK,
) as v.GenericSchema<unknown, Creature>;

const FightSchema = fields({
  version: v.literal(VERSION, `must be from 1 to ${VERSION}`),
  dragons: listOf('dragon', CreatureSchema),
  heroes: listOf('hero', CreatureSchema),
  first: SideSchema,
  order: OrderSchema,
  rounds: Count,
  droppedGold: Count,
  outcome: v.nullable(oneOf(['dragon', 'hero', 'draw', 'stalemate'])),
  random: v.pipe(
    v.strictTuple([Integer, Integer, Integer, Integer], 'must be four whole numbers'),
    // From there the generator gives only zeros, and a fight could miss for ever.
    v.check((words) => words.some((word) => word | 0), 'must have a word other than zero'),
  ),
});

const versionOf = (value: unknown) => (value as { version?: unknown } | null | undefined)?.version;

/** Tells a fight from a set-up. */
export const isFight = (value: unknown): boolean => versionOf(value) !== undefined;

/** Checks what the schema cannot, and brings what follows from the hit points up to date. */
function finishReading(creature: Creature, path: Path): void {
  const { kind, hp, maxHp, recharging } = creature;
  const attacks = readAttacks(creature.attacks, path);
  if (!recharging.every((index) => attacks[index]?.recharge)) {
    throw invalid([...path, 'recharging'], 'must list only attacks that have a recharge');
  }
  Object.assign(creature, condition(kind, hp, maxHp));
}

/** A checked copy of a creature that is in no fight. */
export function readCreature(value: unknown): Creature {
  const current = isCreatureOfVersion1(value) ? migrateCreature(value) : value;
  const creature = check(CreatureSchema, current, 'the creature');
  finishReading(creature, []);
  return creature;
}

/**
 * A checked copy of a fight that any release has stored, in today's format. Every function that
 * takes a fight does this itself; call it to look into a stored fight before playing on.
 */
export function readFight(value: unknown): Fight {
  refuseSurplus('readFight', 1, arguments.length);
  if (isStepResult(value)) throw invalid('the fight', 'is a result of step; give its state');
  const hasSides = SIDES.some((side) => has(value, side) || has(value, LIST_OF[side]));
  if (hasSides && !isFight(value) && !has(value, 'outcome')) {
    throw invalid('the fight', 'is a set-up; make a fight of it with createFight');
  }
  const version = versionOf(value);
  if (Number(version) > VERSION) {
    const message = `the fight has format ${Number(version)}, and this release reads up to ${VERSION}`;
    throw new DragonError('unsupported-version', message);
  }
  const fight = check(FightSchema, version === 1 ? migrateFight(value) : value, 'the fight');
  for (const side of SIDES) {
    membersOf(fight, side).forEach((member, index) =>
      finishReading(member, [LIST_OF[side], index]),
    );
  }
  checkOrder(fight.order, fight.dragons.length + fight.heroes.length);
  const outcome = outcomeByDeath(fight);
  if (outcome && fight.outcome !== outcome) {
    throw invalid(['outcome'], `must be ${outcome}, to agree with who is dead`);
  }
  return fight;
}

/** The fight itself if it is of today's format, so that a look-up copies nothing. */
export const inTodaysFormat = (fight: Fight): Fight =>
  versionOf(fight) === VERSION ? fight : readFight(fight);
