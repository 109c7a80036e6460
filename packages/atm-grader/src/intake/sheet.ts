import { readFileSync, statSync } from 'node:fs';
import { parse, type Options } from 'csv-parse/sync';
import { GraderError, messageOf } from '../process/error.js';
import { LIMITS, MB } from '../process/limits.js';
import { decodeText } from './text.js';

/** A row of a spreadsheet that is not blank. */
export interface Row {
  cells: string[];
  /** Where it ends in the file, from 1. */
  line: number;
}

/** A CSV file, from its header on. */
export interface Sheet {
  path: string;
  delimiter: string;
  header: Row;
  rows: Row[];
}

const DELIMITERS = [',', ';', '\t'];
/** Room for a title above the header. */
const LINES_BEFORE_HEADER = 20;
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];

/** The error for a mistake in a sheet, or in one row of it. */
export function sheetError(path: string, problem: string, row?: Row): GraderError {
  return new GraderError(
    'invalid-argument',
    `${path}${row ? `, line ${row.line}` : ''}: ${problem}`,
  );
}

/** A heading, as it is compared. */
export const headingOf = (cell: string): string => cell.trim().toLowerCase().replace(/\s+/g, ' ');

/** A number with a decimal point or comma and any kind of minus, or nothing if the cell is not one. */
export function numberIn(cell: string): number | undefined {
  const text = cell
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/^([+-])\s+/, '$1');
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

/**
 * Reads a CSV file, with whichever delimiter gives it a header.
 * @param kind tells the header by its headings, and says what it should be
 */
export function readSheet(
  path: string,
  kind: { isHeader(headings: string[]): boolean; expected: string },
): Sheet {
  const text = readText(path);
  const isHeader = ({ cells }: Row) => kind.isHeader(cells.map(headingOf));
  const findHeader = (delimiter: string) =>
    rowsOf(text, { delimiter, to_line: LINES_BEFORE_HEADER, skip_records_with_error: true }).find(
      isHeader,
    );
  const delimiter = DELIMITERS.find(findHeader);
  if (delimiter === undefined) {
    throw sheetError(
      path,
      `no header was found. ${kind.expected} If a spreadsheet showed it all in one column, save it again with a column for each value.`,
    );
  }
  try {
    const rows = rowsOf(text, { delimiter });
    const start = rows.findIndex(isHeader);
    return { path, delimiter, header: rows[start]!, rows: rows.slice(start + 1) };
  } catch (error) {
    throw sheetError(path, messageOf(error));
  }
}

function rowsOf(text: string, options: Options): Row[] {
  const rows: Row[] = [];
  parse(text, {
    ...options,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    on_record(cells: string[], { lines }) {
      if (cells.some((cell) => cell.trim())) rows.push({ cells, line: lines });
      return null;
    },
  });
  return rows;
}

function readText(path: string): string {
  let problem: string;
  try {
    const found = statSync(path);
    if (found.isDirectory()) problem = 'this is a folder; give a CSV file';
    else if (found.size > LIMITS.sheetBytes) {
      problem = `a sheet may have at most ${LIMITS.sheetBytes / MB} MB`;
    } else {
      const bytes = readFileSync(path);
      if (!WORKBOOK_SIGNATURES.includes(bytes.toString('hex', 0, 4))) return decodeText(bytes);
      problem = 'this is a workbook or a zip; save the sheet as CSV';
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ENOENT'
      ? new GraderError('not-found', `${path}: no such file`)
      : new GraderError('unreadable', messageOf(error));
  }
  throw sheetError(path, problem);
}
