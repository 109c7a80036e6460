import type { AttackSetup } from '../attack.js';
import type { Position } from '../board.js';
import type { HeroClass } from '../classes.js';
import type { Target } from '../lineup.js';

export const STATUSES = ['full-health', 'injured', 'badly-wounded', 'near-death', 'dead'] as const;

/** By share of `maxHp`: all, from 75%, from 25%, above 0, none. */
export type Status = (typeof STATUSES)[number];

/** A creature whose hit points and gold are rolled. It is plain data, and survives JSON. */
export interface Creature {
  name: string;
  kind: HeroClass | 'dragon';
  hp: number;
  maxHp: number;
  /** Its attacks as a set-up gives them, with their rolls as text. */
  attacks: AttackSetup<string>[];
  /** The indexes of the attacks that are spent, and wait for their `recharge`. */
  recharging: number[];
  target: Target;
  armor: number;
  armorClass: number;
  saveBonus: number;
  initiative: number;
  /** Its d20 for initiative; `null` until it has begun a turn in that order. */
  initiativeRoll: number | null;
  gold: number;
  position: Position;
  /** It follows from `hp` and `maxHp`. */
  status: Status;
  /** The path of its picture. It follows from `kind`, and changes at death. */
  texture: string;
}

function statusOf(hp: number, maxHp: number): Status {
  if (hp === 0) return 'dead';
  if (hp >= maxHp) return 'full-health';
  if (hp * 4 >= maxHp * 3) return 'injured';
  return hp * 4 >= maxHp ? 'badly-wounded' : 'near-death';
}

/** A creature's hit points, and the fields that follow from them. */
export function condition(kind: Creature['kind'], hp: number, maxHp: number) {
  const texture = `img/${kind === 'dragon' ? kind : 'twardowski'}/${hp > 0 ? 'alive' : 'dead'}.png`;
  return { hp, maxHp, status: statusOf(hp, maxHp), texture };
}
