import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseAssignment, rulesOf, type Assignment } from '@x/atm/contract';
import { decodeText } from '../intake/text.js';
import { GraderError, messageOf } from '../process/error.js';
import { LIMITS, MB } from '../process/limits.js';

/** An assignment that has been checked. */
export interface LoadedAssignment {
  assignment: Assignment;
  /** The absolute path of the teacher's own tests. */
  teacherTests?: string;
}

/** Reads the path of an assignment file, or its content as an object. */
export function loadAssignment(given: string | object): LoadedAssignment {
  const path = typeof given === 'string' ? given : undefined;
  const input = path === undefined ? given : readText(path);
  let assignment: Assignment;
  try {
    assignment = parseAssignment(input, { name: path });
  } catch (error) {
    throw new GraderError('invalid-assignment', messageOf(error));
  }
  if (assignment.tests === undefined) return { assignment };
  const teacherTests = resolve(dirname(path ?? '.'), assignment.tests);
  if (!statSync(teacherTests, { throwIfNoEntry: false })) {
    throw new GraderError(
      'invalid-assignment',
      `${path ?? 'assignment'}, tests: there is no file or folder ${teacherTests}`,
    );
  }
  return { assignment, teacherTests };
}

/** Throws if `off` or `weights` names a test of the teacher's that is not among these. */
export function checkTestNames(assignment: Assignment | undefined, names: string[]): void {
  try {
    rulesOf(assignment, names);
  } catch (error) {
    throw new GraderError('invalid-assignment', messageOf(error));
  }
}

function readText(path: string): string {
  let problem: string;
  try {
    const found = statSync(path);
    if (found.isDirectory()) problem = 'this is a folder; give the assignment file';
    else if (found.size <= LIMITS.assignmentBytes) return decodeText(readFileSync(path));
    else problem = `an assignment file may have at most ${LIMITS.assignmentBytes / MB} MB`;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ENOENT'
      ? new GraderError('not-found', `${path}: no such assignment file`)
      : new GraderError('unreadable', messageOf(error));
  }
  throw new GraderError('invalid-assignment', `${path}: ${problem}`);
}
