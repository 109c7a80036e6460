import { type Board, packed } from './board/board.js';
import { checkFlag, checkKeys } from './board/checks.js';
import { LinkError } from './board/errors.js';
import { mix, pairsOf, type Shuffled, type ShuffleOptions } from './deal/mix.js';
import { unpairedKinds } from './solve.js';

/**
 * The same tiles in an order that can be won, with its solution. They stay on the cells that they
 * fill, unless walls leave no way to clear those cells.
 */
export function shuffle(board: Board, options: ShuffleOptions): Shuffled {
  const contents = packed(board);
  checkFlag('settle', checkKeys('options', options, ['seed', 'settle']).settle ?? false);
  const [odd] = unpairedKinds(board);
  if (odd) throw new LinkError('no-deal', `the board has an odd number of "${odd}" tiles`);
  const result = mix(board, pairsOf(contents.grid), options);
  if (result) return result;
  throw new LinkError('no-deal', 'found no order of these tiles that can be won among the walls');
}
