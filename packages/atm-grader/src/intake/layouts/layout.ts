import { isClutter } from '../file-names.js';
import { listFolder, type FolderEntry } from '../folder.js';

/** How a class's download is arranged. `plain` is a folder, zip or module for each student. */
export type Layout = 'plain' | 'teams' | 'github-classroom' | 'canvas' | 'moodle' | 'gradescope';

/** One student, and the files that are theirs. */
export interface Student {
  name: string;
  studentId?: string;
  late?: boolean;
  /** Canvas's id of the newest file that they handed in. */
  fileId?: string;
  /** One folder, zip or module; or several files, each with the name that the student gave it. */
  work: FolderEntry | FolderEntry[];
  notes: string[];
}

/** Who is who in a folder. */
export interface Roster {
  layout: Layout;
  students: Student[];
  /** Relative to the folder. */
  ignored: string[];
}

/** Whether it is a folder that someone made for their work. */
export function isWorkFolder({ kind, name }: FolderEntry): boolean {
  return kind === 'folder' && !isClutter(name);
}

/** The entries of a folder. One that cannot be read has none here, and is reported when it is judged. */
export function entriesOf({ path }: FolderEntry): Promise<FolderEntry[]> {
  return listFolder(path).catch(() => []);
}
