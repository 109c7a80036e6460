import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { hostsFolder } from '../process/hosts.js';
import { type Files, inside } from './new-files.js';

/** The path of something that `build-kits.js` made. */
const kitPath = (name: string): string => join(hostsFolder(), '..', 'kits', name);

function filesIn(folder: string, keep: (path: string) => boolean): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => keep(path) && statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path))]));
}

/** One of the grader's programs, with all that it needs to run on a machine that has only Node. */
export function kitOf(
  program: 'check.mjs' | 'autograder.mjs',
  needsHost: (path: string) => boolean = () => true,
): Files {
  return {
    [program]: readFileSync(kitPath(program)),
    'LICENSES.txt': readFileSync(kitPath('LICENSES.txt')),
    ...inside('hosts', {
      ...filesIn(hostsFolder(), (path) => path.endsWith('.java') && needsHost(path)),
      ...filesIn(kitPath('hosts'), needsHost),
    }),
  };
}

/** The JSON Schema of an assignment file. */
export const assignmentSchema = (): Buffer => readFileSync(kitPath('assignment.schema.json'));
