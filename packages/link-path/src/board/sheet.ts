// A board as a spreadsheet saves it. A cell holds one character at most, so no field has a line
// break or a separator in it, and a split is all that CSV needs here.
import { charactersOf } from './characters.js';
import { LinkError } from './errors.js';

/** A line of a board's text, with its number. */
export interface TextRow {
  readonly raw: string;
  readonly line: number;
}

const SEPARATORS = { '\t': 'tabs', ';': 'semicolons', ',': 'commas' };

const unquote = (field: string) =>
  field
    .trim()
    .replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'))
    .trim();

const isTooLong = (cell: string) => charactersOf(cell).length > 1;

/** Spreadsheets may start with a line that names the separator. */
const isSeparatorLine = (raw: string) => /^"?sep=."?$/i.test(raw);

/** The rows and cells of a sheet, or nothing if no separator parts the lines as a sheet's would. */
export function readSheet(
  lines: readonly TextRow[],
): { rows: TextRow[]; cells: string[][] } | undefined {
  const filled = lines.filter(({ raw }) => raw.trim() && !isSeparatorLine(raw));
  let mistake: LinkError | undefined;
  for (const [separator, name] of Object.entries(SEPARATORS)) {
    if (!filled.some(({ raw }) => raw.includes(separator))) continue;
    // A row of blank cells is all tabs, but it is no blank line.
    const isBlankRow = (raw: string) => raw.includes(separator) && widths.has(raw.length + 1);
    const widths = new Set(filled.map(({ raw }) => raw.split(separator).length));
    const rows = lines.filter(({ raw }) => (raw.trim() ? !isSeparatorLine(raw) : isBlankRow(raw)));
    const cells = rows.map(({ raw }) => raw.split(separator).map(unquote));
    const index = cells.findIndex((row) => row.some(isTooLong));
    if (index < 0) return { rows, cells: cells.map((row) => row.map((cell) => cell || '.')) };
    // Tabs around a plain row are only space, and a few stray commas make no sheet.
    const parted = rows.filter(({ raw }) => raw.includes(separator));
    if (separator === '\t' || 2 * parted.length <= rows.length) continue;
    const cell = cells[index]!.find(isTooLong)!.slice(0, 40);
    const message = `${name} part the cells, so each must hold one character or none, not "${cell}"`;
    mistake ??= new LinkError('invalid-board', message, rows[index]!.line);
  }
  if (mistake) throw mistake;
  return undefined;
}
