// After Canvas's gradebook_exporter.rb and gradebook_importer.rb, and for the pages,
// `infer_comment_context_from_filename` in assignment.rb.
import { closest } from 'fastest-levenshtein';
import { wordsOfName } from '../intake/person-names.js';
import { headingOf, sheetError, type Row, type Sheet } from '../intake/sheet.js';
import type { Enrolled, Gradebook } from './gradebook.js';

const TITLE_AND_ID = /^(.*?)\s*\((\d+)\)$/s;
/** A total may end in a number too, as in "Final Score (2026)". */
const TOTAL = /(Current|Final|Override) (Score|Points|Grade)/;
const POSTING_POLICY = /^\s*(muted|manual posting.*)?\s*$/i;

/** Whether these are the headings of a gradebook, with a name in one column or in two. */
export const isCanvasHeader = (headings: string[]): boolean =>
  /^(student|lastname\nfirstname)\nid\n/.test(headings.join('\n'));

/**
 * Reads Canvas's gradebook.
 * @param wanted the heading, title or id of the assignment's column
 */
export function readCanvas(sheet: Sheet, wanted?: string): Gradebook {
  const { path, header, rows } = sheet;
  const possible = rows.find(({ cells }) => headingOf(cells[0]!) === 'points possible');
  if (!possible) throw sheetError(path, 'the row "Points Possible" is missing. Export it again.');
  const idColumn = header.cells.map(headingOf).indexOf('id');
  const isStudent = (row: Row) =>
    row !== possible && !row.cells.every((cell) => POSTING_POLICY.test(cell));
  const students = rows.filter(isStudent).map((row): Enrolled => {
    const id = row.cells[idColumn]?.trim() ?? '';
    if (!/^\d+$/.test(id)) {
      const cause = /e\+/i.test(id)
        ? ' A spreadsheet has rounded it; export the gradebook again.'
        : '';
      throw sheetError(path, `"${id}" is not a student's id.${cause}`, row);
    }
    return { row, id, name: row.cells.slice(0, idColumn).join(', ').trim() };
  });

  const column = chooseColumn(sheet, wanted);
  const maximum = possible.cells[column]?.trim() ?? '';
  return {
    platform: 'canvas',
    sheet,
    students,
    column,
    maximum,
    format: {
      delimiter: sheet.delimiter === ';' ? ';' : ',',
      // The importer compares the first heading with the mark still on it.
      bom: false,
      decimalMark: maximum.includes(',') ? ',' : '.',
    },
    identify: ({ studentId }) => students.filter(({ id }) => id === studentId),
    // The first two numbers in the name must be the student's id, and that of a file of theirs.
    pageName: ({ id, name }, { fileId }) =>
      fileId &&
      `${wordsOfName(name)
        .join('')
        .replace(/^(\d*|anon)$/, 'student')
        .slice(0, 60)}_${id}_${fileId}_feedback.html`,
  };
}

function chooseColumn({ path, header }: Sheet, wanted?: string): number {
  const assignments = header.cells.flatMap((cell, index) => {
    const [heading, title, id] = TITLE_AND_ID.exec(cell.trim()) ?? [];
    return heading && !TOTAL.test(heading)
      ? [{ index, heading, names: [heading, title!, id!] }]
      : [];
  });
  if (assignments.length === 0)
    throw sheetError(path, 'no heading is that of an assignment, such as "ATM (41)"');
  const found = assignments.filter(
    ({ names }) => wanted === undefined || names.map(headingOf).includes(headingOf(wanted)),
  );
  if (found.length === 1) return found[0]!.index;
  const headings = (found.length > 0 ? found : assignments).map(({ heading }) => heading);
  throw sheetError(
    path,
    found.length > 0
      ? `it has several assignments. Pass one of these as --column: "${headings.join('", "')}"`
      : `it has no assignment "${wanted}". Did you mean "${closest(wanted!, headings)}"?`,
  );
}
