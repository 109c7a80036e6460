import type { Layout } from '../intake/layouts/layout.js';
import { listSome } from '../intake/owners.js';
import { bareNameOf, NameIndex, type Person } from '../intake/person-names.js';
import { sheetError } from '../intake/sheet.js';
import type { Enrolled, Gradebook } from './gradebook.js';

/**
 * The submission of each student who has one. An id counts only on the platform that gave it,
 * so other work is found by its name.
 * @throws GraderError if a match is in doubt, or there is none at all
 */
export function matchStudents<Work extends Person>(
  book: Gradebook,
  submissions: Work[],
  layout: Layout,
): Map<Enrolled, Work> {
  const { path } = book.sheet;
  const index = new NameIndex<Enrolled>();
  for (const student of book.students) index.add(student.name, student);

  function authorsOf(work: Work): Enrolled[] {
    const { name, studentId } = work;
    if (layout === book.platform && studentId) return book.identify({ name, studentId });
    const found = index.find(bareNameOf(work));
    if (found.length < 2) return found;
    const lines = found.map(({ row }) => String(row.line));
    throw sheetError(path, `${name} could be the student of any of the lines ${listSome(lines)}`);
  }

  const matches = new Map<Enrolled, Work>();
  for (const work of submissions) {
    for (const student of authorsOf(work)) {
      const other = matches.get(student);
      if (other) {
        const problem = `${student.name} has two submissions, ${other.name} and ${work.name}. Keep only one.`;
        throw sheetError(path, problem, student.row);
      }
      matches.set(student, work);
    }
  }
  if (matches.size > 0) return matches;
  throw sheetError(
    path,
    `none of its students has a submission here (${listSome(submissions.map(({ name }) => name))}). Is it the sheet of this assignment?`,
  );
}
