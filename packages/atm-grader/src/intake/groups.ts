import { GraderError } from '../process/error.js';
import { TEST_MODULE_NAME } from './file-names.js';
import type { Path } from './folder.js';
import type { Layout } from './layouts/layout.js';
import { findImplementations, listSome, ownersOf, sourcesAt } from './owners.js';
import { definesClass } from './sources.js';

/** What would get one mark. */
interface Row {
  name: string;
  path: Path;
  notes: string[];
  /** Whether it was put together from several files, by their names alone. */
  isGathered: boolean;
}

/**
 * Several students must not get one mark. Two names in one submission among many may be a pair,
 * or two tries, and get a note.
 */
export async function refuseGroups(rows: Row[], layout: Layout): Promise<void> {
  const withCode: (Row & { owners: string[]; implementations: string[] })[] = [];
  for (const row of rows) {
    const files = await sourcesAt(row.path);
    if (!files.some(definesClass)) continue;
    const code = files.filter(({ path }) => !TEST_MODULE_NAME.test(path));
    const owners = ownersOf(files, row.path);
    withCode.push({ ...row, owners, implementations: findImplementations(code) });
  }

  const shared = withCode.filter(({ owners }) => owners.length > 1);
  for (const { name, owners, notes, isGathered } of shared) {
    if (owners.length > 2 || isGathered || shared.length === withCode.length) refuse(name, owners);
    notes.push(`It holds more than one implementation: ${listSome(owners)}.`);
  }
  // With no platform's name on it and no classmate beside it, it may be a wrapper round the class.
  const [only, ...others] = withCode;
  if (layout === 'plain' && only && others.length === 0 && only.implementations.length > 1) {
    refuse(only.name, only.implementations);
  }
}

function refuse(name: string, inside: string[]): never {
  throw new GraderError(
    'invalid-argument',
    `cannot tell who is who: ${name} would be one student, but holds several implementations ` +
      `(${listSome(inside)}). If they are different students', put them all side by side. ` +
      'If not, keep only one.',
  );
}
