import { headingOf, numberIn, readSheet, sheetError } from '../intake/sheet.js';
import { isCanvasHeader, readCanvas } from './canvas.js';
import type { Gradebook } from './gradebook.js';
import { isMoodleHeader, readMoodle } from './moodle.js';

/**
 * Reads either platform's sheet, for grades out of `maxPoints`.
 * @throws GraderError where the column or the scale is in doubt
 */
export function readGradebook(path: string, maxPoints: number, column?: string): Gradebook {
  const sheet = readSheet(path, {
    isHeader: (headings) => isMoodleHeader(headings) || isCanvasHeader(headings),
    expected: `Moodle's grading worksheet has "Identifier" and "Grade", and Canvas's gradebook begins with "Student" and "ID".`,
  });
  const { header, rows } = sheet;
  const shifted = rows.find(({ cells }) => cells.slice(header.cells.length).join('').trim());
  if (shifted) throw sheetError(path, 'it has more cells than the header', shifted);

  const isMoodle = isMoodleHeader(header.cells.map(headingOf));
  const book = isMoodle ? readMoodle(sheet) : readCanvas(sheet, column);
  const heading = header.cells[book.column]!;
  if (isMoodle && column !== undefined && headingOf(column) !== headingOf(heading)) {
    throw sheetError(path, `Moodle reads grades only from "${heading}"; leave --column out`);
  }
  if (book.students.length === 0) throw sheetError(path, 'it lists no students');
  const ids = new Set<string>();
  for (const { id, row } of book.students) {
    if (ids.has(id)) throw sheetError(path, `the id ${id} is there twice`, row);
    ids.add(id);
  }

  const maximum = numberIn(book.maximum);
  if (!maximum) {
    throw sheetError(
      path,
      `its maximum is "${book.maximum}", which is no number above 0. Check it on the platform, and export the sheet again.`,
    );
  }
  if (maximum !== maxPoints) {
    throw sheetError(
      path,
      `"${heading}" is out of ${maximum}, and the grades are out of ${maxPoints}. Pass --points ${maximum}, or change the maximum on the platform.`,
    );
  }
  return book;
}
