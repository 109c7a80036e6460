// Which tiles a deal holds.
import { checkWhole } from '../board/checks.js';
import { LinkError } from '../board/errors.js';
import { kindsByGroup } from '../board/groups.js';

const FIRST_SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
// From U+0100 on, there are enough Latin letters for a kind to each pair of the largest board.
const symbolOf = (index: number) =>
  FIRST_SYMBOLS[index] ?? String.fromCharCode(0x100 + index - FIRST_SYMBOLS.length);

/** The kinds of a deal, in families that match: each group, and each other kind by itself. */
export function familiesOf(kinds: unknown, groups: unknown, pairs: number): string[][] {
  const grouped = kindsByGroup(groups);
  const taken = new Set(grouped.flat());
  const pairsInGroups = grouped.reduce((sum, group) => sum + Math.ceil(group.length / 2), 0);
  if (pairsInGroups > pairs) {
    const message = `the groups need ${2 * pairsInGroups} tiles, but the board has room for ${2 * pairs}`;
    throw new LinkError('invalid-argument', message);
  }
  const name = taken.size > 0 ? 'kinds, with those in groups,' : 'kinds';
  const count = checkWhole(name, kinds, taken.size || 1, taken.size + pairs - pairsInGroups);
  const singles = [];
  for (let index = 0; singles.length + taken.size < count; index++) {
    if (!taken.has(symbolOf(index))) singles.push([symbolOf(index)]);
  }
  return [...singles, ...grouped];
}

/** The family of each pair, from 1. They share the pairs evenly, once every kind has a tile. */
export function spreadPairs(families: string[][], pairs: number): number[] {
  const needs = families.map((family) => Math.ceil(family.length / 2));
  let spare = pairs - needs.reduce((sum, need) => sum + need);
  const spread: number[] = [];
  for (let round = 0; spread.length < pairs; round++) {
    needs.forEach((need, index) => {
      if (round < need || spare-- > 0) spread.push(index + 1);
    });
  }
  return spread;
}
