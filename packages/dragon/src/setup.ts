import type { AttackSetup } from './attack.js';
import type { Position } from './board.js';
import type { HeroClass } from './classes.js';
import type { Order, Side, Target } from './lineup.js';
import type { Roll } from './rolls/roll.js';

/** A creature before its rolls. What is left out comes from {@link DRAGON} or {@link CLASSES}. */
export interface CreatureSetup {
  /** A played fight needs one; the odds do not. */
  name?: string;
  /** How many of it there are, each with rolls of its own; 1 by default. */
  count?: number;
  /** Rolled once, at creation. A result below 1 counts as 1. */
  hp?: Roll;
  /** Where healing stops; by default, the starting `hp`, which it may not be below. */
  maxHp?: number;
  /** One blow in each turn, which always lands. Give this or `attacks`. */
  damage?: Roll;
  /** What it does in each turn, in order. */
  attacks?: readonly AttackSetup[];
  /** `'first'` by default. The type takes any text, so that a monster can be a plain constant. */
  target?: Target | (string & {});
  /** Taken off each blow that lands on it; 0 by default. */
  armor?: number;
  /** What d20 + `toHit` must reach to land on it; 10 by default. */
  armorClass?: number;
  /** Added to its d20 against an attack's `save`; 0 by default. */
  saveBonus?: number;
  /** Added to its d20 where the order is `'initiative'`; 0 by default. */
  initiative?: number;
  /** Rolled once, at creation. */
  gold?: Roll;
  /** By default (50, 100) for a dragon and (0, 0) for a hero. It does not affect the fight. */
  position?: Position;
}

/** A hero before its rolls. */
export interface HeroSetup extends CreatureSetup {
  /** `'warrior'` by default. */
  class?: HeroClass;
}

/** A set-up: `dragon` or `dragons`, against `hero` or `heroes`. Lists start at the front. */
export type Encounter = {
  /** The side that acts first in each turn; `'dragon'` by default. */
  first?: Side;
  /** `'sides'` by default. */
  order?: Order;
} & (
  | { dragon: CreatureSetup; dragons?: undefined }
  | { dragons: readonly CreatureSetup[]; dragon?: undefined }
) &
  ({ hero: HeroSetup; heroes?: undefined } | { heroes: readonly HeroSetup[]; hero?: undefined });
