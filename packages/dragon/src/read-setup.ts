import * as v from 'valibot';
import { AttacksSchema, readAttacks } from './attack.js';
import { USUAL_ARMOR_CLASS } from './blow.js';
import type { Position } from './board.js';
import { check, fields, has, Integer, oneOf, Points } from './check.js';
import { CLASSES, DRAGON, type HeroClass } from './classes.js';
import { invalid, type Path } from './errors.js';
import { LIMITS } from './limits.js';
import { type Fighter, type Lineup, type Order, SIDES } from './lineup.js';
import type { Dice } from './rolls/dice.js';
import { readRoll } from './rolls/roll.js';

/** A creature's checked set-up, with its defaults. */
export interface Entrant extends Fighter {
  /** Where it stands in the set-up, for errors. */
  path: Path;
  kind: HeroClass | 'dragon';
  name: string | undefined;
  /** Whether it was given `attacks`, and not a plain `damage`. */
  listsAttacks: boolean;
  gold: Dice;
  position: Position | undefined;
}

export const HERO_CLASSES = Object.keys(CLASSES) as HeroClass[];
export const SideSchema = oneOf(SIDES);
export const OrderSchema = oneOf(['sides', 'alternate']);
export const PositionSchema = fields({ x: Integer, y: Integer });
export const Name = v.pipe(
  v.string('must be text'),
  v.trim(),
  v.check((name) => name !== '', 'must have at least one character'),
  v.maxLength(LIMITS.name, `must have at most ${LIMITS.name} characters`),
);

/** A list of one to six. */
export function listOf<Member extends v.GenericSchema>(list: 'heroes' | 'dragons', member: Member) {
  return v.pipe(
    v.array(v.unknown(), 'must be a list'),
    v.minLength(1, `must have at least 1 ${list === 'heroes' ? 'hero' : 'dragon'}`),
    v.maxLength(LIMITS[list], `must have at most ${LIMITS[list]} ${list}`),
    v.array(member),
  );
}

const AnyRoll = v.optional(v.unknown());
const MISPLACED = new Map([
  ...['toHit', 'hitChance', 'times', 'critical'].map(
    (key) => [key, `belongs in an attack: write attacks: [{ damage, ${key} }]`] as const,
  ),
  ['count', 'is unknown; list the creature once for each of its kind'],
]);
const CREATURE = {
  name: v.optional(Name),
  hp: AnyRoll,
  damage: AnyRoll,
  attacks: v.optional(AttacksSchema),
  armor: v.optional(Points),
  armorClass: v.optional(Points),
  gold: AnyRoll,
  position: v.optional(PositionSchema),
};
const Dragon = fields(CREATURE, MISPLACED);
export const Hero = fields({ ...CREATURE, class: v.optional(oneOf(HERO_CLASSES)) }, MISPLACED);
const SetupSchema = fields({
  dragon: v.optional(Dragon),
  dragons: v.optional(listOf('dragons', Dragon)),
  hero: v.optional(Hero),
  heroes: v.optional(listOf('heroes', Hero)),
  first: v.optional(SideSchema),
  order: v.optional(OrderSchema),
  // Allowed here so that one object serves both `createFight` and `odds`.
  seed: v.optional(v.unknown()),
});

type Given = v.InferOutput<typeof Hero>;

/** Checks a creature's rolls and fills in its defaults. */
export function enter(given: Given, kind: Entrant['kind'], path: Path): Entrant {
  const usual = kind === 'dragon' ? DRAGON : CLASSES[kind];
  const { hp: hpRoll = usual.hp, damage = usual.damage, gold: goldRoll = usual.gold } = given;
  const hp = readRoll(hpRoll, [...path, 'hp']);
  if (hp.max < 1 && hp.terms.length === 0)
    throw invalid([...path, 'hp'], 'must be 1 or more, not 0');
  const gold = readRoll(goldRoll, [...path, 'gold']);
  if (gold.min < 0) throw invalid([...path, 'gold'], `must be 0 or more, but can be ${gold.min}`);
  if (given.attacks && given.damage !== undefined) {
    throw invalid([...path, 'damage'], 'cannot go with attacks; make it one of them');
  }
  return {
    path,
    kind,
    name: given.name,
    hp,
    attacks: readAttacks(given.attacks, damage, path),
    listsAttacks: given.attacks !== undefined,
    armor: given.armor ?? 0,
    armorClass: given.armorClass ?? USUAL_ARMOR_CLASS,
    gold,
    position: given.position,
  };
}

/** Refuses to alternate blows where a side has several members. */
export function checkOrder(order: Order | undefined, creatures: number): void {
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
  for (const [one, many] of Object.entries({ dragon: 'dragons', hero: 'heroes' })) {
    if (Array.isArray((Object(setup) as Record<string, unknown>)[one])) {
      throw invalid([one], `must be one creature; a list goes in ${many}`);
    }
  }
}

/** Checks a set-up and fills in its defaults. */
export function readSetup(setup: unknown): Lineup<Entrant> {
  refuseLookalikes(setup);
  const given = check(SetupSchema, setup, 'the set-up');
  function enterSide(one: 'dragon' | 'hero', many: 'dragons' | 'heroes'): Entrant[] {
    const kindOf = (member: Given) => (one === 'dragon' ? one : (member.class ?? 'warrior'));
    const alone = given[one];
    const list = given[many];
    if (alone && !list) return [enter(alone, kindOf(alone), [one])];
    if (list && !alone) return list.map((member, i) => enter(member, kindOf(member), [many, i]));
    throw invalid('the set-up', `must have either ${one} or ${many}`);
  }
  const dragon = enterSide('dragon', 'dragons');
  const hero = enterSide('hero', 'heroes');
  checkOrder(given.order, dragon.length + hero.length);
  return { dragon, hero, first: given.first ?? 'dragon', order: given.order ?? 'sides' };
}
