import { stringify } from 'csv-stringify/sync';
import type { Row } from '../intake/sheet.js';
import type { Gradebook } from './gradebook.js';

/** The sheet as its importer wants it, with these grades and every other cell as it was. */
export function fillGrades({ sheet, column, format }: Gradebook, grades: Map<Row, number>): string {
  const { header, rows } = sheet;
  const { delimiter, bom, decimalMark } = format;
  const table = [header, ...rows].map((row) => {
    const cells = header.cells.map((_, index) => row.cells[index] ?? '');
    const grade = grades.get(row);
    return grade === undefined
      ? cells
      : cells.with(column, String(grade).replace('.', decimalMark));
  });
  // Canvas finds the delimiter by trying both, so neither may stand bare in a cell.
  return stringify(table, { delimiter, bom, quoted_match: /[,;\r\n]/ });
}
