import { closest } from 'fastest-levenshtein';
import { listSome } from '../intake/owners.js';
import { bareNameOf, NameIndex, type Person } from '../intake/person-names.js';
import { headingOf, numberIn, readSheet, sheetError } from '../intake/sheet.js';
import type { Row, Sheet } from '../intake/sheet.js';
import type { Adjustment } from './report.js';

const COLUMNS = ['student', 'points', 'comment'];
const IN_POLISH: Partial<Record<string, string>> = { punkty: 'points', komentarz: 'comment' };
const columnOf = (heading: string) => IN_POLISH[heading] ?? heading;

/**
 * Reads the teacher's sheet, and gives each row to its student. Several rows for one student add up.
 * @throws GraderError for a row that matches nobody, or more than one
 */
export function readAdjustments<Student extends Person>(
  path: string,
  students: Student[],
): Map<Student, Adjustment> {
  const sheet = readSheet(path, {
    isHeader: (headings) =>
      headings.filter((heading) => COLUMNS.includes(columnOf(heading))).length > 1,
    expected: 'The columns are student, points and comment.',
  });
  const columns = readColumns(sheet);
  const findStudent = finderOf(students);
  const adjustments = new Map<Student, Adjustment>();
  const seen = new Map<string, Row>();
  for (const row of sheet.rows) {
    const refuse = (problem: string) => sheetError(path, problem, row);
    const { who, points, comment } = readRow(row, columns, sheet);
    const student = findStudent(who, refuse);
    if (points === undefined && !comment) continue;

    const content = JSON.stringify([student.name, points, comment]);
    if (seen.has(content)) throw refuse(`it repeats line ${seen.get(content)!.line}`);
    seen.set(content, row);
    const before = adjustments.get(student);
    adjustments.set(student, {
      ...before,
      ...(points !== undefined && {
        points: Math.round(100 * (points + (before?.points ?? 0))) / 100,
      }),
      comment: [before?.comment, comment].filter(Boolean).join('\n'),
    });
  }
  return adjustments;
}

function readColumns({ path, header }: Sheet): string[] {
  const columns = header.cells.map((cell) => columnOf(headingOf(cell)));
  for (const [index, column] of columns.entries()) {
    if (column && !COLUMNS.includes(column)) {
      const missing = COLUMNS.filter((known) => !columns.includes(known));
      const advice =
        missing.length > 0 ? `Did you mean "${closest(column, missing)}"?` : 'Delete it.';
      throw sheetError(path, `unknown column "${column}". ${advice}`, header);
    }
    if (column && columns.indexOf(column) < index) {
      throw sheetError(path, `there are two columns "${column}"`, header);
    }
  }
  if (!columns.includes('student'))
    throw sheetError(path, 'the column "student" is missing', header);
  return columns;
}

function readRow(row: Row, columns: string[], { path, delimiter }: Sheet) {
  const refuse = (problem: string) => sheetError(path, problem, row);
  const [who = '', written = '', comment = ''] = COLUMNS.map((column) =>
    row.cells[columns.indexOf(column)]?.trim(),
  );
  const advice = `Put a value that holds "${delimiter}" in double quotes.`;
  const stray = row.cells.find((cell, index) => cell.trim() && !columns[index]);
  if (stray !== undefined) throw refuse(`"${stray.trim()}" is under no heading. ${advice}`);
  if (delimiter === ',' && /^\d\d?$/.test(comment) && /^\D?\d+$/.test(written)) {
    throw refuse(`"${written},${comment}" may be one number. ${advice}`);
  }
  if (!who) throw refuse('it names no student');
  const points = numberIn(written);
  if (written && (points === undefined || /[.,]\d{3}/.test(written))) {
    throw refuse(`"${written}" is not a number of points with up to two decimals, such as -2.5`);
  }
  return { who, points, comment };
}

/** The name as it is printed, or the id, comes before any other way to write a name. */
function finderOf<Student extends Person>(students: Student[]) {
  const index = new NameIndex<Student>();
  for (const student of students) index.add(bareNameOf(student), student);
  return (who: string, refuse: (problem: string) => Error): Student => {
    const exact = students.filter(({ name, studentId }) =>
      [name, studentId].includes(who.normalize()),
    );
    const found = exact.length > 0 ? exact : index.find(who);
    if (found.length === 1) return found[0]!;
    const names = (found.length > 0 ? found : students).map(({ name }) => name);
    throw refuse(
      found.length > 0
        ? `"${who}" could be any of ${listSome(names)}. Write the name as it stands here.`
        : `no submission is from "${who}". Did you mean "${closest(who, names)}"?`,
    );
  };
}
