// Who strikes whom, and when.

import { type Attack, damageRange, type Defence, landingsOf } from './blow.js';
import type { Path } from './errors.js';
import type { Dice } from './rolls/dice.js';

/** The dragons, or the heroes. */
export type Side = 'dragon' | 'hero';

/**
 * Who acts when, in each turn.
 *
 * - `sides`: the living of one side act in the order of their list, and then those of the other.
 * - `initiative`: each creature rolls d20 + `initiative` once, and they act from the highest. A tie
 *   goes to the side `first`, then to the order of the list.
 * - `simultaneous`: everyone who is alive when the turn begins makes all their blows in it.
 * - `alternate`: in a duel, the two take turns blow by blow, and the one with more finishes them.
 */
export type Order = 'sides' | 'initiative' | 'simultaneous' | 'alternate';

/**
 * Whom a creature strikes: the first enemy who has hit points, or one picked as it begins to act,
 * and again if that one dies.
 */
export type Target = 'first' | 'random';

export const SIDES = ['dragon', 'hero'] as const;

export const enemyOf = (side: Side): Side => (side === 'hero' ? 'dragon' : 'hero');

/** What decides how a creature fights. */
export interface Fighter extends Defence {
  /** Where it stands in the set-up or the fight, for errors. */
  path: Path;
  /** A result below 1 counts as 1. */
  hp: Dice;
  attacks: Attack[];
  target: Target;
  initiative: number;
  /** Its d20 for initiative, once that is rolled. */
  initiativeRoll: number | null;
  /** The indexes of the attacks that are spent. */
  recharging: readonly number[];
}

/** What decides how a fight goes. Each side is listed from the front. */
export interface Lineup<Member extends Fighter = Fighter> extends Record<Side, Member[]> {
  first: Side;
  order: Order;
}

/** The index of each side's first living member, or the side's size once all are dead. */
export type Fronts = Record<Side, number>;

/** A part of a turn, in which one side strikes. `by` is the striker's index in its side. */
export interface Phase {
  side: Side;
  blows: { by: number; attack: Attack }[];
}

function phaseOf(lineup: Lineup, side: Side, front: number): Phase {
  const blows: Phase['blows'] = [];
  for (let by = front; by < lineup[side].length; by++) {
    for (const attack of lineup[side][by]!.attacks) {
      for (let time = 0; time < attack.times; time++) blows.push({ by, attack });
    }
  }
  return { side, blows };
}

/** The blows of a turn by the members from each front on, where no die decides their order. */
export function phasesOf(lineup: Lineup, fronts: Fronts = { dragon: 0, hero: 0 }): Phase[] {
  const { first, order } = lineup;
  const phases = [first, enemyOf(first)].map((side) => phaseOf(lineup, side, fronts[side]));
  if (order !== 'alternate') return phases;
  const length = Math.max(...phases.map(({ blows }) => blows.length));
  return Array.from({ length }, (_, index) =>
    phases.map(({ side, blows }) => ({ side, blows: blows.slice(index, index + 1) })),
  ).flat();
}

/** The attack for each blow that these attacks make. */
export const blowsOf = (attacks: readonly Attack[]): Attack[] =>
  attacks.flatMap((attack) => new Array<Attack>(attack.times).fill(attack));

/** An attack that recharges on a 1 is always ready, so only a ready one before it is made instead. */
function attacksEverMade({ attacks }: Fighter): Attack[] {
  const alwaysReady = attacks.findIndex(({ recharge }) => recharge === 1);
  if (alwaysReady < 0) return attacks;
  return attacks.slice(0, alwaysReady + 1).filter(({ recharge }) => recharge);
}

/** The striker can harm the enemy if fewer than this many living enemies stand in front of it. */
export function reachAgainst(striker: Fighter, enemy: Defence): number {
  const reaches = attacksEverMade(striker)
    .filter((attack) => damageRange(landingsOf(attack, enemy)).most > 0)
    .map(({ targets }) => (striker.target === 'random' ? Infinity : targets));
  return Math.max(0, ...reaches);
}

/** Whether the fight can never end, as nobody can harm an enemy whom it can reach. */
export function isStalemate(lineup: Lineup): boolean {
  return SIDES.every((side) =>
    lineup[enemyOf(side)].every((enemy, place) =>
      lineup[side].every((striker) => reachAgainst(striker, enemy) <= place),
    ),
  );
}
