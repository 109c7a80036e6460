import { type Board, boardFrom, packed, withTilesMoved } from '../board/board.js';
import { fillShape } from '../deal/fill.js';
import { LinkError } from '../board/errors.js';
import { copyGrid, slideTiles } from '../board/grid.js';
import { listMoves } from '../moves.js';
import { shuffle } from '../shuffle.js';
import { hint, unpairedKinds } from '../solve.js';
import { type OwnLevel, withRules } from './level.js';
import type { Settings } from './settings.js';

function atRest(board: Board): Board {
  const { grid: hanging, symbols } = packed(board);
  const grid = copyGrid(hanging);
  const origins = new Map<number, number>();
  slideTiles(grid, (from, to) => origins.set(to, from));
  return withTilesMoved(board, grid, symbols, origins);
}

function fixedBoard(text: string, level: OwnLevel, { shift, seed }: Settings): Board {
  const drawn = boardFrom(text, { ...level, shift });
  const board = level.settle ? atRest(drawn) : drawn;
  const mistake = (what: string) => new LinkError('invalid-board', `the level's board ${what}`);
  const [odd] = unpairedKinds(board);
  if (odd) throw mistake(`has an odd number of "${odd}" tiles`);
  if (listMoves(board).length === 0) throw mistake('has no first move');
  // A board that takes a shuffle to win is allowed. This throws for one that not even a shuffle saves.
  if (hint(board).status === 'unwinnable') shuffle(board, { seed });
  return board;
}

// Saving, restarting and replaying all ask for the same deal again, and a rated one is slow.
let latest: { key: string; board: Board } | undefined;

/** The board on which a game begins. */
export function startingBoard(settings: Settings): Board {
  const { shift, seed } = settings;
  const level = withRules(settings.level);
  const key = JSON.stringify([level, shift, seed]);
  if (latest?.key !== key) {
    const board =
      level.board === undefined
        ? fillShape({ ...level, kinds: level.kinds!, shift, seed }).board
        : fixedBoard(level.board, level, settings);
    latest = { key, board };
  }
  return latest.board;
}
