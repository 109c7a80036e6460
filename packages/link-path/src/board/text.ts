// The cells of a board or a shape, from its text as people type or save it.
import { canBeCell, charactersOf, SEPARATOR } from './characters.js';
import { checkText } from './checks.js';
import { LinkError } from './errors.js';
import { LIMITS } from './limits.js';
import { readSheet, type TextRow } from './sheet.js';

function plainCells(rows: readonly TextRow[]): string[][] {
  const words = rows.map(({ raw }) => raw.trim().split(/\t|[^\S\t]+/));
  if (words.flat().every((word) => charactersOf(word).length === 1)) return words;
  // Rows that line up only with the spaces around them may well mean those as empty cells.
  const indents = new Set(rows.map(({ raw }) => raw.search(/\S/)));
  const padded = indents.size > 1 && new Set(rows.map(({ raw }) => raw.length)).size === 1;
  return rows.map(({ raw }) => charactersOf(padded ? raw : raw.trim()));
}

/** @param adviceOn says what to write in place of a character that this text may not hold */
export function readCells(
  name: string,
  text: string,
  adviceOn?: (character: string) => string | undefined,
): string[][] {
  const lines = checkText(name, text)
    .replace(/^\uFEFF/, '')
    .normalize()
    .split(/\r\n?|\n/)
    .map((raw, index) => ({ raw, line: index + 1 }));
  const sheet = readSheet(lines);
  const rows = sheet?.rows ?? lines.filter(({ raw }) => raw.trim());
  if (rows.length === 0) throw new LinkError('invalid-board', `${name} has no rows`);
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
      if (SEPARATOR.test(character)) {
        throw mistake(`"${character}" is no tile; put it between all the cells, or leave it out`);
      }
      if (!canBeCell(character)) {
        const point = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
        throw mistake(`U+${point} in cell ${col + 1} cannot be a tile; is this plain UTF-8 text?`);
      }
      const advice = adviceOn?.(character);
      if (advice) throw mistake(`"${character}" in cell ${col + 1}; ${advice}`);
    });
    if (row.length > LIMITS.side) throw tooBig('cells in a row', line);
    if (row.length !== width) {
      const count = `${row.length} cell${row.length > 1 ? 's' : ''}`;
      throw mistake(
        `${count}, but the ${index > 1 ? 'rows above have' : 'row above has'} ${width}`,
      );
    }
  });
  return cells;
}

export const writeCells = (cells: readonly (readonly string[])[]): string =>
  cells.map((row) => row.join('')).join('\n');

/** A shape, in `x`, `.` and `#`. Any other character might as well be meant for a hole. */
export function readShape(name: string, text: string): string {
  const advice = 'a shape has "x" for a tile, "." for an empty cell and "#" for a wall';
  const cells = readCells(name, text, (cell) => (/^[x.#]$/i.test(cell) ? undefined : advice));
  return writeCells(cells).toLowerCase();
}
