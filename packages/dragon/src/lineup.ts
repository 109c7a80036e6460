import { type Attack, damageRange, type Defence, landingsOf } from './blow.js';
import type { Dice } from './rolls/dice.js';

/** The dragons, or the heroes. */
export type Side = 'dragon' | 'hero';

/** In a turn one side acts and then the other, or in a duel the two take turns blow by blow. */
export type Order = 'sides' | 'alternate';

export const SIDES = ['dragon', 'hero'] as const;

export const enemyOf = (side: Side): Side => (side === 'hero' ? 'dragon' : 'hero');

/** What decides how a creature fights. */
export interface Fighter extends Defence {
  /** A result below 1 counts as 1. */
  hp: Dice;
  attacks: Attack[];
}

/** What decides how a fight goes. Each side is listed from the front. */
export interface Lineup<Member extends Fighter = Fighter> extends Record<Side, Member[]> {
  first: Side;
  order: Order;
}

/** The index of each side's first living member, or the side's size once all are dead. */
export type Fronts = Record<Side, number>;

/** Blows that one side makes in a row. `by` is the striker's index in its side. */
export interface Volley {
  side: Side;
  blows: { by: number; attack: Attack }[];
}

function volleyOf(lineup: Lineup, side: Side, front: number): Volley {
  const blows: Volley['blows'] = [];
  for (let by = front; by < lineup[side].length; by++) {
    for (const attack of lineup[side][by]!.attacks) {
      for (let time = 0; time < attack.times; time++) blows.push({ by, attack });
    }
  }
  return { side, blows };
}

/** The blows of one turn, in order, by the members from each front on. */
export function turnOf(lineup: Lineup, fronts: Fronts = { dragon: 0, hero: 0 }): Volley[] {
  const { first, order } = lineup;
  const volleys = [first, enemyOf(first)].map((side) => volleyOf(lineup, side, fronts[side]));
  if (order === 'sides') return volleys;
  const length = Math.max(...volleys.map(({ blows }) => blows.length));
  return Array.from({ length }, (_, index) =>
    volleys.map(({ side, blows }) => ({ side, blows: blows.slice(index, index + 1) })),
  ).flat();
}

/** Whether the fight can never end, as neither side can harm the other's front member. */
export function isStalemate(lineup: Lineup): boolean {
  return SIDES.every((side) => {
    const target = lineup[enemyOf(side)][0]!;
    return lineup[side].every(({ attacks }) =>
      attacks.every((attack) => damageRange(landingsOf(attack, target)).most === 0),
    );
  });
}
