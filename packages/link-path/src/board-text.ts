import { type Board, type BoardOptions, createBoard, packed } from './board.js';
import { canBeCell, charactersOf } from './characters.js';
import { checkFlag, checkObject, checkText } from './checks.js';
import { LinkError } from './errors.js';
import { LIMITS } from './limits.js';
import { readSheet, type TextRow } from './sheet.js';

/** A board's rules, and how to read its text. */
export interface ParseOptions extends BoardOptions {
  /**
   * Also reads a board as a spreadsheet saves it: commas, semicolons or tabs between the cells,
   * which may be quoted or blank. Default: `false`, where a comma is a kind of tile.
   */
  readonly spreadsheet?: boolean;
}

function plainCells(rows: readonly TextRow[]): string[][] {
  const words = rows.map(({ raw }) => raw.trim().split(/\t|[^\S\t]+/));
  if (words.flat().every((word) => charactersOf(word).length === 1)) return words;
  // Rows that line up only with the spaces around them may well mean those as empty cells.
  const indents = new Set(rows.map(({ raw }) => raw.search(/\S/)));
  const padded = indents.size > 1 && new Set(rows.map(({ raw }) => raw.length)).size === 1;
  return rows.map(({ raw }) => charactersOf(padded ? raw : raw.trim()));
}

/**
 * Reads a board: a line a row, where `.` is empty, `#` a wall and any other character a kind of
 * tile. It ignores blank lines, space around a row, and space that parts all the cells of all rows.
 */
export function parseBoard(text: string, options: ParseOptions = {}): Board {
  const { spreadsheet = false } = checkObject('options', options);
  checkFlag('spreadsheet', spreadsheet);
  const lines = checkText('the board', text)
    .replace(/^\uFEFF/, '')
    .normalize()
    .split(/\r\n?|\n/)
    .map((raw, index) => ({ raw, line: index + 1 }));
  const sheet = spreadsheet ? readSheet(lines) : undefined;
  const rows = sheet?.rows ?? lines.filter(({ raw }) => raw.trim());
  if (rows.length === 0) throw new LinkError('invalid-board', 'the board has no rows');
  const tooBig = (what: string, line: number) =>
    new LinkError('limit-exceeded', `a board has at most ${LIMITS.side} ${what}`, line);
  if (rows[LIMITS.side]) throw tooBig('rows', rows[LIMITS.side]!.line);

  const cells = sheet?.cells ?? plainCells(rows);
  const width = cells[0]!.length;
  const checked = new Set<string>();
  cells.forEach((row, index) => {
    const { line } = rows[index]!;
    const mistake = (message: string) => new LinkError('invalid-board', message, line);
    row.forEach((character, col) => {
      if (checked.has(character)) return;
      checked.add(character);
      if (/\s/.test(character)) {
        throw mistake(`a space at character ${col + 1}; write one character a cell, "." if empty`);
      }
      if (!canBeCell(character)) {
        const point = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
        throw mistake(`U+${point} in cell ${col + 1} cannot be a tile; is this plain UTF-8 text?`);
      }
    });
    if (row.length > LIMITS.side) throw tooBig('cells in a row', line);
    if (row.length !== width) {
      const count = `${row.length} cell${row.length > 1 ? 's' : ''}`;
      throw mistake(
        `${count}, but the ${index > 1 ? 'rows above have' : 'row above has'} ${width}`,
      );
    }
  });
  return createBoard(cells, options);
}

/** Writes a board as {@link parseBoard} reads it, with no final newline and without its rules. */
export function formatBoard(board: Board): string {
  packed(board);
  return board.cells.map((row) => row.join('')).join('\n');
}
