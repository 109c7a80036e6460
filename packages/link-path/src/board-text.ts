import { type Board, type BoardOptions, createBoard, packed, RULE_KEYS } from './board/board.js';
import { checkKeys, checkObject } from './board/checks.js';
import { checkGroups } from './board/groups.js';
import { readCells, writeCells } from './board/text.js';

/**
 * Reads a board: a line a row, where `.` is empty, `#` a wall and any other character a kind of
 * tile. Spaces may part the cells, and so may commas, semicolons or tabs, as in a spreadsheet,
 * where a blank cell is empty. It ignores a BOM, blank lines and space around a row.
 * @param options the board's rules, or another board to take them from
 */
export function parseBoard(text: string, options: BoardOptions = {}): Board {
  const isBoard = 'cells' in checkObject('options', options);
  checkKeys('options', options, isBoard ? [...RULE_KEYS, 'rows', 'cols', 'cells'] : RULE_KEYS);
  checkGroups(options.groups);
  return createBoard(readCells('the board', text), options);
}

/** Writes a board as {@link parseBoard} reads it, with no final newline and without its rules. */
export function formatBoard(board: Board): string {
  packed(board);
  return writeCells(board.cells);
}
