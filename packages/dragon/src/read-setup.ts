import * as v from 'valibot';
import { AttacksSchema, BELONGS_IN_AN_ATTACK, plainAttack, readAttacks } from './attack.js';
import { USUAL_ARMOR_CLASS } from './blow.js';
import type { Position } from './board.js';
import { Bonus, check, fields, has, Integer, oneOf, Points, Positive, Seed } from './check.js';
import { CLASSES, DRAGON, type HeroClass, type Stats } from './classes.js';
import { invalid, type Path, tooLarge } from './errors.js';
import { LIMITS } from './limits.js';
import { type Fighter, type Lineup, type Order, type Side, SIDES } from './lineup.js';
import { between, type Dice } from './rolls/dice.js';
import { readRoll } from './rolls/roll.js';

/** A creature's checked set-up, with its defaults. One with a `count` is listed that often. */
export interface CheckedCreature extends Fighter {
  kind: HeroClass | 'dragon';
  name: string | undefined;
  maxHp: number | undefined;
  gold: Dice;
  position: Position | undefined;
}

/** The key of each side's list. */
export const LIST_OF = { dragon: 'dragons', hero: 'heroes' } as const;

export const HERO_CLASSES = Object.keys(CLASSES) as HeroClass[];
export const SideSchema = oneOf(SIDES);
export const OrderSchema = oneOf(['sides', 'initiative', 'simultaneous', 'alternate']);
export const TargetSchema = oneOf(['first', 'random']);
export const PositionSchema = fields({ x: Integer, y: Integer });
export const Name = v.pipe(
  v.string('must be text'),
  v.trim(),
  v.check((name) => name !== '', 'must have at least one character'),
  v.maxLength(LIMITS.name, `must have at most ${LIMITS.name} characters`),
);

/** The members of a side. */
export function listOf<Member extends v.GenericSchema>(side: Side, member: Member) {
  const list = LIST_OF[side];
  return v.pipe(
    v.array(v.unknown(), 'must be a list'),
    v.minLength(1, `must have at least 1 ${side}`),
    v.maxLength(LIMITS[list], `must have at most ${LIMITS[list]} ${list}`),
    v.array(member),
  );
}

const AnyRoll = v.optional(v.unknown());
const CREATURE = {
  name: v.optional(Name),
  hp: AnyRoll,
  maxHp: v.optional(Points),
  damage: AnyRoll,
  attacks: v.optional(AttacksSchema),
  target: v.optional(TargetSchema),
  armor: v.optional(Points),
  armorClass: v.optional(Points),
  saveBonus: v.optional(Bonus),
  initiative: v.optional(Bonus),
  gold: AnyRoll,
  position: v.optional(PositionSchema),
};
export const HERO = { ...CREATURE, class: v.optional(oneOf(HERO_CLASSES)) };
const count = v.optional(Positive);
const Dragon = fields({ ...CREATURE, count }, BELONGS_IN_AN_ATTACK);
const Hero = fields({ ...HERO, count }, BELONGS_IN_AN_ATTACK);
const SetupSchema = fields({
  dragon: v.optional(Dragon),
  dragons: v.optional(listOf('dragon', Dragon)),
  hero: v.optional(Hero),
  heroes: v.optional(listOf('hero', Hero)),
  first: v.optional(SideSchema),
  order: v.optional(OrderSchema),
  // Allowed here so that one object serves both `createFight` and `odds`.
  seed: v.optional(Seed),
});

type Given = v.InferOutput<typeof Hero>;

const USUAL_ROLLS = Object.fromEntries(
  Object.entries({ dragon: DRAGON, ...CLASSES }).map(([kind, { hp, damage, gold }]) => [
    kind,
    { hp: between(...hp), damage: between(...damage), gold: between(...gold) },
  ]),
) as Record<CheckedCreature['kind'], Record<keyof Stats, Dice>>;

/** Checks a creature's rolls and fills in its defaults. */
export function checkCreature(
  given: Given,
  kind: CheckedCreature['kind'],
  path: Path,
): CheckedCreature {
  const rollFor = (key: keyof Stats) =>
    given[key] === undefined ? USUAL_ROLLS[kind][key] : readRoll(given[key], [...path, key]);
  const { maxHp, attacks } = given;
  const hp = rollFor('hp');
  if (hp.max < 1 && hp.terms.length === 0) {
    throw invalid([...path, 'hp'], 'must be 1 or more, not 0');
  }
  const mostHp = Math.max(1, hp.max);
  if (maxHp !== undefined && maxHp < mostHp) {
    throw invalid([...path, 'maxHp'], `must be at least hp, which reaches ${mostHp}, not ${maxHp}`);
  }
  const gold = rollFor('gold');
  if (gold.min < 0) throw invalid([...path, 'gold'], `must be 0 or more, but can be ${gold.min}`);
  if (attacks && given.damage !== undefined) {
    throw invalid([...path, 'damage'], 'cannot go with attacks; make it one of them');
  }
  return {
    path,
    kind,
    name: given.name,
    hp,
    maxHp,
    attacks: attacks ? readAttacks(attacks, path) : [plainAttack(rollFor('damage'))],
    recharging: [],
    target: given.target ?? 'first',
    armor: given.armor ?? 0,
    armorClass: given.armorClass ?? USUAL_ARMOR_CLASS,
    saveBonus: given.saveBonus ?? 0,
    initiative: given.initiative ?? 0,
    initiativeRoll: null,
    gold,
    position: given.position,
  };
}

function checkSide(side: Side, alone: Given | undefined, list: Given[] | undefined) {
  const key = LIST_OF[side];
  if (!alone === !list) throw invalid('the set-up', `must have either ${side} or ${key}`);
  const members: CheckedCreature[] = [];
  (list ?? [alone!]).forEach((given, index) => {
    const path = list ? [key, index] : [side];
    const { count = 1, class: kind = side === 'hero' ? 'warrior' : side } = given;
    if (members.length + count > LIMITS[key]) {
      throw tooLarge([path[0]!], `${LIMITS[key]} ${key}, with each count spelt out`);
    }
    const member = checkCreature(given, kind, path);
    for (let copy = 0; copy < count; copy++) members.push(member);
  });
  return members;
}

/** Refuses to alternate blows where a side has several members. */
export function checkOrder(order: Order, creatures: number): void {
  if (order === 'alternate' && creatures > 2) {
    throw invalid(['order'], 'can be alternate only in a duel of one hero and one dragon');
  }
}

export const isStepResult = (value: unknown) => has(value, 'state') && has(value, 'events');

/** Names the slips whose first wrong field would say nothing of their cause. */
function refuseLookalikes(setup: unknown): void {
  if (has(setup, 'version') && has(setup, 'outcome')) {
    throw invalid('the set-up', 'is a fight; give what that fight was created from');
  }
  if (isStepResult(setup)) throw invalid('the set-up', 'is a result of step; give its state');
  if (has(setup, 'setup') && has(setup, 'change')) {
    throw invalid('the set-up', 'is a result of balance; give its setup');
  }
  for (const side of SIDES) {
    if (Array.isArray((Object(setup) as Record<string, unknown>)[side])) {
      throw invalid([side], `must be one creature; a list goes in ${LIST_OF[side]}`);
    }
  }
}

/** Checks a set-up and fills in its defaults. */
export function readSetup(setup: unknown): Lineup<CheckedCreature> {
  refuseLookalikes(setup);
  const given = check(SetupSchema, setup, 'the set-up');
  const { first = 'dragon', order = 'sides' } = given;
  const dragon = checkSide('dragon', given.dragon, given.dragons);
  const hero = checkSide('hero', given.hero, given.heroes);
  checkOrder(order, dragon.length + hero.length);
  return { dragon, hero, first, order };
}
