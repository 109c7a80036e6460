import { isArchive, isClutter, JAR_NAME, MODULE_NAME, submissionName } from '../file-names.js';
import type { FolderEntry } from '../folder.js';
import { definesClass, readSources } from '../sources.js';
import { authorOf } from '../work-names.js';
import { isWorkFolder, type Roster, type Student } from './layout.js';

/** Each folder, archive and module is a student. An archive that cannot be opened is one, so nobody is lost. */
export async function readPlain(entries: FolderEntry[]): Promise<Roster> {
  const roster: Roster = { layout: 'plain', students: [], ignored: [] };
  const taken = new Set<string>();
  const byAuthor = new Map<string, Student>();
  for (const entry of entries) {
    if (!(await isSubmission(entry))) {
      roster.ignored.push(entry.name);
      continue;
    }
    // A zip beside its unpacked folder keeps its ending.
    const name = taken.has(submissionName(entry.name)) ? entry.name : submissionName(entry.name);
    const student: Student = { name, work: entry, notes: [] };
    taken.add(name);
    roster.students.push(student);

    const author = authorOf(entry.name);
    const namesake = author && byAuthor.get(author);
    if (namesake) student.notes.push(`This may be the same student as ${namesake.name}.`);
    else byAuthor.set(author, student);
  }
  return roster;
}

async function isSubmission(entry: FolderEntry): Promise<boolean> {
  const { kind, name, path } = entry;
  if (kind !== 'file' || isClutter(name)) return isWorkFolder(entry);
  if (!JAR_NAME.test(name)) return isArchive(name) || MODULE_NAME.test(name);
  // A jar without the classes' sources is a library.
  return readSources(path).then(
    ({ files }) => files.some(definesClass),
    () => true,
  );
}
