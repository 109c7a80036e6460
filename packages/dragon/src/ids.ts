import * as v from 'valibot';
import { invalid } from './errors.js';
import type { Side } from './lineup.js';

/**
 * A hero by its index, `'dragon'` for the first dragon, or `'dragon-1'` and so on for the later
 * ones. Ids count through the list with each `count` spelt out.
 */
export type CreatureId = number | 'dragon' | `dragon-${number}`;

export const Who = v.custom<CreatureId>(
  (who) => typeof who === 'number' || (typeof who === 'string' && /^dragon(-[1-9]\d*)?$/.test(who)),
  "must be a hero's index, 'dragon', or 'dragon-1' and so on",
);

export const sideOf = (who: CreatureId): Side => (typeof who === 'number' ? 'hero' : 'dragon');

export function idOf(side: Side, index: number): CreatureId {
  if (side === 'hero') return index;
  return index === 0 ? side : `${side}-${index}`;
}

/** Where `who` stands among the members of its side. */
export function indexOf(who: CreatureId, members: readonly unknown[]): number {
  const side = sideOf(who);
  const index = members.findIndex((_, index) => idOf(side, index) === who);
  if (index >= 0) return index;
  const last = idOf(side, members.length - 1);
  throw invalid(['who'], `is ${side === 'hero' ? 'hero ' : ''}${who}, but the last is ${last}`);
}
