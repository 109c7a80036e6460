import * as v from 'valibot';
import { type AttackSetup, AttacksSchema } from '../attack.js';
import type { Position } from '../board.js';
import { Count, fields, oneOf, Points } from '../check.js';
import type { HeroClass } from '../classes.js';
import { HERO_CLASSES, Name, PositionSchema } from '../read-setup.js';

const STATUSES = ['full-health', 'injured', 'badly-wounded', 'near-death', 'dead'] as const;

/** By share of full hit points: all, from 75%, from 25%, above 0, none. */
export type Status = (typeof STATUSES)[number];

/** The dragon, or a hero by its index in the party. */
export type CreatureId = 'dragon' | number;

/** The same in a fight of several dragons, where `'dragon'` is the first. */
export type AnyCreatureId = CreatureId | `dragon-${1 | 2 | 3 | 4 | 5}`;

/** A creature whose hit points and gold are rolled. It is plain data, and survives JSON. */
export interface Creature {
  name: string;
  kind: HeroClass | 'dragon';
  hp: number;
  maxHp: number;
  /** Its roll for each blow, as text. Beside `attacks`, it only repeats the first one's roll. */
  damage: string;
  /** Its attacks, with their rolls as text, if its set-up listed them. */
  attacks?: AttackSetup<string>[];
  armor: number;
  /** Left out where it is the usual 10. */
  armorClass?: number;
  gold: number;
  position: Position;
  status: Status;
  /** The path of its picture, which changes at death. */
  texture: string;
}

export const CreatureSchema = fields({
  name: Name,
  kind: oneOf(['dragon', ...HERO_CLASSES]),
  hp: Points,
  maxHp: Points,
  damage: v.string('must be text'),
  attacks: v.optional(AttacksSchema),
  armor: Points,
  armorClass: v.optional(Points),
  gold: Count,
  position: PositionSchema,
  status: oneOf(STATUSES),
  texture: v.string('must be text'),
}) as v.GenericSchema<unknown, Creature>;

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
