import * as v from 'valibot';
import type { Position } from './board.js';
import { check, Count, fields, Integer, oneOf } from './check.js';
import { CLASSES, DRAGON, type HeroClass, type Stats } from './classes.js';
import type { Dice } from './dice.js';
import { DragonError } from './errors.js';
import { LIMITS } from './limits.js';
import { readRoll, type Roll } from './roll.js';

/** The dragon, or the hero with the rest of the party. */
export type Side = 'dragon' | 'hero';

/** A creature before its rolls. What is left out comes from {@link DRAGON} or {@link CLASSES}. */
export interface CreatureSetup {
  /** A fight needs one; the odds do not. */
  name?: string;
  /** Rolled once, at creation. */
  hp?: Roll;
  /** Rolled for each blow. */
  damage?: Roll;
  /** Taken off each blow received; 0 by default. */
  armor?: number;
  /** Rolled once, at creation. */
  gold?: Roll;
  /** By default (50, 100) for the dragon and (0, 0) for a hero. */
  position?: Position;
}

/** A hero before its rolls. */
export interface HeroSetup extends CreatureSetup {
  /** `'warrior'` by default. */
  class?: HeroClass;
}

/** Who fights. It has either `hero` or `heroes`. */
export interface Setup {
  dragon: CreatureSetup;
  /** The one hero of a duel. */
  hero?: HeroSetup;
  /** A party, in the order in which the dragon attacks it. */
  heroes?: readonly HeroSetup[];
  /** Who strikes first in each turn; `'dragon'` by default. */
  first?: Side;
}

/** What decides how a creature fights. */
export interface Fighter {
  hp: Dice;
  damage: Dice;
  armor: number;
}

/** What decides how a fight goes. */
export interface Lineup<Member extends Fighter = Fighter> {
  dragon: Member;
  heroes: Member[];
  first: Side;
}

/** A creature's checked set-up, with its defaults. */
export interface Entrant extends Fighter {
  /** Where it stands in the set-up, for messages. */
  path: string;
  kind: HeroClass | 'dragon';
  name: string | undefined;
  gold: Dice;
  position: Position | undefined;
}

export const HERO_CLASSES = Object.keys(CLASSES) as HeroClass[];
export const SideSchema = oneOf(['dragon', 'hero']);
export const PositionSchema = fields({ x: Integer, y: Integer });
export const Points = v.pipe(Count, v.maxValue(LIMITS.points, `must be at most ${LIMITS.points}`));
export const Name = v.pipe(
  v.string('must be text'),
  v.trim(),
  v.check((name) => name !== '', 'must have at least one character'),
  v.maxLength(LIMITS.name, `must have at most ${LIMITS.name} characters`),
);

/** A list of one to six. */
export function partyOf<Member extends v.GenericSchema>(member: Member) {
  return v.pipe(
    v.array(v.unknown(), 'must be a list'),
    v.minLength(1, 'must have at least 1 hero'),
    v.maxLength(LIMITS.heroes, `must have at most ${LIMITS.heroes} heroes`),
    v.array(member),
  );
}

const AnyRoll = v.optional(v.unknown());
const Dragon = fields({
  name: v.optional(Name),
  hp: AnyRoll,
  damage: AnyRoll,
  armor: v.optional(Points, 0),
  gold: AnyRoll,
  position: v.optional(PositionSchema),
});
const Hero = fields({ ...Dragon.entries, class: v.optional(oneOf(HERO_CLASSES), 'warrior') });
const SetupSchema = fields({
  dragon: Dragon,
  hero: v.optional(Hero),
  heroes: v.optional(partyOf(Hero)),
  first: v.optional(SideSchema, 'dragon'),
  // Allowed here so that one object serves both `createFight` and `odds`.
  seed: v.optional(v.unknown()),
});

function enter(given: v.InferOutput<typeof Dragon>, kind: Entrant['kind'], path: string): Entrant {
  const usual = kind === 'dragon' ? DRAGON : CLASSES[kind];
  const roll = (stat: keyof Stats, least?: number) =>
    readRoll(given[stat] === undefined ? usual[stat] : given[stat], `${path}.${stat}`, least);
  return {
    path,
    kind,
    name: given.name,
    hp: roll('hp', 1),
    damage: roll('damage'),
    armor: given.armor,
    gold: roll('gold', 0),
    position: given.position,
  };
}

/** Checks a set-up and fills in its defaults. */
export function readSetup(setup: unknown): Lineup<Entrant> {
  const { dragon, hero, heroes, first } = check(SetupSchema, setup, 'the set-up');
  if (!hero === !heroes) {
    throw new DragonError('invalid-argument', 'the set-up must have either hero or heroes');
  }
  return {
    dragon: enter(dragon, 'dragon', 'dragon'),
    heroes: hero
      ? [enter(hero, hero.class, 'hero')]
      : heroes!.map((member, index) => enter(member, member.class, `heroes.${index}`)),
    first,
  };
}

/** Whether the attacker's best blow gets through the target's armour. */
export function canHarm(attacker: Fighter, target: Fighter): boolean {
  return attacker.damage.max > target.armor;
}

/** Whether the fight can never end: the dragon cannot harm the first hero, nor any hero it. */
export function isStalemate(dragon: Fighter, heroes: Fighter[]): boolean {
  return !canHarm(dragon, heroes[0]!) && !heroes.some((hero) => canHarm(hero, dragon));
}
