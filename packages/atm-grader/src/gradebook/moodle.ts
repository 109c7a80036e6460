// After Moodle's mod/assign: gradingtable.php writes the worksheet and downloader.php names the
// folders; importgradeslib.php and importziplib.php read what comes back.
import { distance } from 'fastest-levenshtein';
import { bareNameOf, wordsOfName, type Person } from '../intake/person-names.js';
import { headingOf, numberIn, sheetError, type Sheet } from '../intake/sheet.js';
import type { Enrolled, Gradebook } from './gradebook.js';

const IDENTIFIER = /^(identifier|identyfikator)$/;
const FULL_NAME = /^(full name|imię i nazwisko|pełna nazwa|pełne imię i nazwisko)$/;
const GROUP = /^(group|grupa)$/;
const GRADE = /^(grade|ocena)$/;
const MAXIMUM = /^(maximum grade|maksymalna ocena|ocena maksymalna)$/;
const GRADED_ON = /^(last modified \(grade\)|ostatni.* \(ocena\))$/;
/** What Moodle drops from a name to make it a file's. */
const NOT_IN_FILE_NAMES = /[\p{Cc}&<>"`|':\\/]/gu;

/** Whether these are the headings of a grading worksheet. */
export const isMoodleHeader = (headings: string[]): boolean =>
  [IDENTIFIER, GRADE].every((wanted) => headings.some((heading) => wanted.test(heading)));

/** Reads Moodle's grading worksheet, in English or Polish. */
export function readMoodle(sheet: Sheet): Gradebook {
  const { path, header } = sheet;
  const headings = header.cells.map(headingOf);
  const indexOf = (wanted: RegExp) => headings.findIndex((heading) => wanted.test(heading));
  const cellOf = ({ cells }: Enrolled['row'], wanted: RegExp) => cells[indexOf(wanted)]?.trim();
  if (indexOf(GRADED_ON) < 0) {
    throw sheetError(
      path,
      'Moodle takes no worksheet without the column "Last modified (grade)". Download it again.',
    );
  }
  if (indexOf(MAXIMUM) < 0) {
    throw sheetError(
      path,
      'it has no column "Maximum grade". If the assignment is graded on a scale, set it to points in Moodle, and download the worksheet again.',
    );
  }

  const students = sheet.rows.map((row): Enrolled => {
    const identifier = cellOf(row, IDENTIFIER) ?? '';
    const id = /^\D+(\d+)$/.exec(identifier)?.[1];
    if (!id) throw sheetError(path, `"${identifier}" is not like "Participant 501"`, row);
    return { row, id, name: cellOf(row, FULL_NAME) || identifier };
  });
  const maxima = sheet.rows.map((row) => cellOf(row, MAXIMUM) ?? '');
  const [maximum = ''] = maxima;
  const odd = maxima.findIndex((other) => numberIn(other) !== numberIn(maximum));
  if (odd >= 0) {
    throw sheetError(
      path,
      `the maximum is "${maxima[odd]}", but "${maximum}" above`,
      sheet.rows[odd],
    );
  }

  const groupOf = ({ row }: Enrolled) => cellOf(row, GROUP);
  const byGroup = new Map<string, Enrolled[]>();
  for (const student of indexOf(GROUP) < 0 ? [] : students) {
    const key = keyOfGroup(groupOf(student) ?? '');
    if (!byGroup.get(key)?.push(student)) byGroup.set(key, [student]);
  }

  function identify(author: Required<Person>): Enrolled[] {
    const name = bareNameOf(author);
    // A group's folder has the group's id, which may be some participant's too.
    const members = byGroup.get(keyOfGroup(name));
    if (members) {
      if (new Set(members.map(groupOf)).size === 1) return members;
      throw sheetError(path, `several groups have names like "${name}". Rename one in Moodle.`);
    }
    const student = students.find(({ id }) => id === author.studentId);
    if (!student) return [];
    const known = `${student.name} ${cellOf(student.row, IDENTIFIER)!.replace(/\d+$/, '')}`;
    if (sharesAWord(name, known)) return [student];
    throw sheetError(
      path,
      `participant ${student.id} is ${student.name} here, and ${name} in the download. ` +
        'Both must be of one assignment, and a worksheet for group work needs its column "Group".',
      student.row,
    );
  }

  // Moodle reads a decimal point in every language, and a comma only in some.
  const isPolish = headings[indexOf(GRADE)] === 'ocena';
  return {
    platform: 'moodle',
    sheet,
    students,
    column: indexOf(GRADE),
    maximum,
    format: {
      delimiter: ',',
      bom: true,
      decimalMark: isPolish && maximum.includes(',') ? ',' : '.',
    },
    identify,
    // The importer splits the name at underscores, and skips one that begins with `.` or `~`.
    pageName: ({ id, name }) =>
      `${
        name
          .match(/[\p{L}\p{N}]+/gu)
          ?.join(' ')
          .slice(0, 60) ?? 'Participant'
      }_${id}_assignsubmission_file_feedback.html`,
  };
}

const keyOfGroup = (name: string) => wordsOfName(name.replace(NOT_IN_FILE_NAMES, '')).join(' ');

/** Excel may have lost a letter that its code page lacks. */
function sharesAWord(name: string, other: string): boolean {
  const [words, others] = [name, other].map((one) =>
    wordsOfName(one.replace(NOT_IN_FILE_NAMES, '')),
  );
  return words!.some((word) => others!.some((one) => distance(word, one) <= word.length / 3));
}
