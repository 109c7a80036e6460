import { RULE_KEYS } from './board/board.js';
import { checkKeys } from './board/checks.js';
import { checkGroups } from './board/groups.js';
import { type Deal, type DealOptions, fillShape } from './deal/fill.js';

// `seconds` lets a built-in level be dealt as it is.
const KEYS = [
  ...RULE_KEYS,
  'rows',
  'cols',
  'shape',
  'settle',
  'difficulty',
  'kinds',
  'seed',
  'seconds',
];

/** A board that can be won, with its solution. Kinds and groups share the pairs evenly. */
export function deal(options: DealOptions): Deal {
  checkKeys('options', options, KEYS);
  checkGroups(options.groups);
  return fillShape(options);
}
