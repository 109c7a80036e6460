import type { AttackSetup } from './attack.js';
import type { Position } from './board.js';
import type { HeroClass } from './classes.js';
import type { Order, Side } from './lineup.js';
import type { Roll } from './rolls/roll.js';

/** A creature before its rolls. What is left out comes from {@link DRAGON} or {@link CLASSES}. */
export interface CreatureSetup {
  /** A fight needs one; the odds do not. */
  name?: string;
  /** Rolled once, at creation. A result below 1 counts as 1. */
  hp?: Roll;
  /** One blow in each turn, which always lands. Give this or `attacks`. */
  damage?: Roll;
  /** What it does in each turn, in order. */
  attacks?: readonly AttackSetup[];
  /** Taken off each blow that lands on it; 0 by default. */
  armor?: number;
  /** What d20 + `toHit` must reach to land on it; 10 by default. */
  armorClass?: number;
  /** Rolled once, at creation. */
  gold?: Roll;
  /** By default (50, 100) for a dragon and (0, 0) for a hero. */
  position?: Position;
}

/** A hero before its rolls. */
export interface HeroSetup extends CreatureSetup {
  /** `'warrior'` by default. */
  class?: HeroClass;
}

/** A set-up with one dragon, and either `hero` or `heroes`. {@link Encounter} takes any set-up. */
export interface Setup {
  dragon: CreatureSetup;
  /** The one hero of a duel. */
  hero?: HeroSetup;
  /** A party, in the order in which it is attacked. */
  heroes?: readonly HeroSetup[];
  /** Who strikes first in each turn; `'dragon'` by default. */
  first?: Side;
  /** `'sides'` by default. `'alternate'` is for duels. */
  order?: Order;
}

/** Any set-up: `dragon` or `dragons`, against `hero` or `heroes`. Lists start at the front. */
export type Encounter = Pick<Setup, 'first' | 'order'> &
  (
    | { dragon: CreatureSetup; dragons?: undefined }
    | { dragons: readonly CreatureSetup[]; dragon?: undefined }
  ) &
  ({ hero: HeroSetup; heroes?: undefined } | { heroes: readonly HeroSetup[]; hero?: undefined });

/**
 * A set-up as an argument. {@link Setup} leaves both `hero` and `heroes` optional, so a value that
 * is declared as one has to pass, while `{ dragon: {} }` must not. `Hero` tells them apart: it is
 * inferred from the key `hero`, and is `never` where the type has no such key.
 */
export type SetupArgument<Hero> =
  Encounter | ({ hero?: Hero } & (HeroSetup extends Hero ? Setup : never));
