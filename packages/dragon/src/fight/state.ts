import { readAttacks } from '../attack.js';
import type { Fighter, Lineup, Order, Side } from '../lineup.js';
import { LIST_OF } from '../read-setup.js';
import { fixed } from '../rolls/dice.js';
import type { Creature } from './creature.js';
import type { Outcome } from './events.js';

/** A fight between two turns. It is plain data, survives JSON, and opens in later releases. */
export interface Fight {
  /** The version of this format. */
  version: 2;
  dragons: Creature[];
  heroes: Creature[];
  first: Side;
  order: Order;
  /** Turns played so far. */
  rounds: number;
  /** Gold that the dead have dropped and no winner has taken yet. */
  droppedGold: number;
  /** `null` while the fight goes on. */
  outcome: Outcome | null;
  /** The state of its random numbers. */
  random: readonly number[];
}

export const membersOf = (fight: Fight, side: Side): Creature[] => fight[LIST_OF[side]];

export function living(fight: Fight, side: Side): Creature[] {
  return membersOf(fight, side).filter(({ hp }) => hp > 0);
}

/** How the fight has ended, if a side is dead. */
export function outcomeByDeath(fight: Fight): Side | 'draw' | undefined {
  const heroesLive = living(fight, 'hero').length > 0;
  if (living(fight, 'dragon').length > 0) return heroesLive ? undefined : 'dragon';
  return heroesLive ? 'hero' : 'draw';
}

export function fighterOf(fight: Fight, side: Side, index: number): Fighter {
  const { hp, attacks, ...rest } = membersOf(fight, side)[index]!;
  const path = [LIST_OF[side], index];
  return { ...rest, path, hp: fixed(hp), attacks: readAttacks(attacks, path) };
}

/** The living, with the hit points that they have now. */
export function lineupOf(fight: Fight): Lineup {
  const fighters = (side: Side) =>
    membersOf(fight, side).flatMap(({ hp }, index) =>
      hp > 0 ? [fighterOf(fight, side, index)] : [],
    );
  const { first, order } = fight;
  return { dragon: fighters('dragon'), hero: fighters('hero'), first, order };
}
