import type { Position } from '../board.js';
import type { HeroClass } from '../classes.js';

export const STATUSES = ['full-health', 'injured', 'badly-wounded', 'near-death', 'dead'] as const;

/** By share of full hit points: all, from 75%, from 25%, above 0, none. */
export type Status = (typeof STATUSES)[number];

/** The dragon, or a hero by its index in the party. */
export type CreatureId = 'dragon' | number;

/** A creature in a fight. */
export interface Creature {
  name: string;
  kind: HeroClass | 'dragon';
  hp: number;
  maxHp: number;
  /** Its roll for each blow, as text. */
  damage: string;
  armor: number;
  gold: number;
  position: Position;
  status: Status;
  /** The path of its picture, which changes at death. */
  texture: string;
}

function statusOf(hp: number, maxHp: number): Status {
  if (hp === maxHp) return 'full-health';
  if (hp * 4 >= maxHp * 3) return 'injured';
  if (hp * 4 >= maxHp) return 'badly-wounded';
  return hp > 0 ? 'near-death' : 'dead';
}

/** The fields of a creature that follow from its hit points. */
export function condition(kind: Creature['kind'], hp: number, maxHp: number) {
  const texture = `img/${kind === 'dragon' ? kind : 'twardowski'}/${hp > 0 ? 'alive' : 'dead'}.png`;
  return { hp, maxHp, status: statusOf(hp, maxHp), texture };
}
