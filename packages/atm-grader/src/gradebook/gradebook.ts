import type { Person } from '../intake/person-names.js';
import type { Row, Sheet } from '../intake/sheet.js';

/** A student's row in a gradebook. */
export interface Enrolled {
  row: Row;
  id: string;
  /** Or the platform's stand-in for it, where marking is anonymous. */
  name: string;
}

/** Whose work a submission is, as its download tells. */
export type Author = Person & { fileId?: string };

/** The sheet that a platform exports, and takes back. */
export interface Gradebook {
  platform: 'moodle' | 'canvas';
  sheet: Sheet;
  students: Enrolled[];
  /** The index of the column of grades. */
  column: number;
  /** The cell that says what the assignment is worth, such as `20,00`. */
  maximum: string;
  /** How the platform's importer wants the file. */
  format: { delimiter: string; bom: boolean; decimalMark: string };
  /** The students whom a submission from this platform's own download belongs to. */
  identify(author: Required<Person>): Enrolled[];
  /** The name under which the bulk upload gives a page to this student, if there is one. */
  pageName(student: Enrolled, author: Author): string | undefined;
}
