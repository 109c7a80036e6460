import type { Assignment } from '@x/atm/contract';
import * as v from 'valibot';
import { parseArgument, parseOptions, refuseSurplus } from './judge/arguments.js';
import { CHECK_OPTIONS, readOptions } from './judge/options.js';
import { type Exercise, exerciseOf } from './handout/exercise.js';
import { handoutOf } from './handout/handout.js';
import { assignmentSchema, kitOf } from './handout/kits.js';
import { type Files, inside, jsonFile, writeNewFiles } from './handout/new-files.js';
import { workflowOf } from './handout/starter/workflow.js';

/** The options of {@link initAssignment}. */
export interface InitOptions {
  /** The path of an assignment file, or its content. Without one, the usual one is written too. */
  assignment?: string | Assignment;
  /** The programming language of the starter project, by default Java. */
  starter?: 'java' | 'typescript';
  /** The language that students read, by default English. */
  lang?: 'en' | 'pl';
}

const OPTIONS = {
  assignment: CHECK_OPTIONS.assignment,
  starter: v.optional(v.picklist(['java', 'typescript']), 'java'),
  lang: v.optional(v.picklist(['en', 'pl']), 'en'),
};

/** The usual assignment, with the keys that teachers change most written out. */
const USUAL: Assignment = {
  version: 1,
  pinLength: 4,
  overdraft: 0,
  choices: {},
  testShare: 0.5,
  testTarget: 0.8,
  extraPublic: 0.1,
};

function starterFiles(exercise: Exercise, handout: string): Files {
  const { assignment, starter, facts, wording, lang } = exercise;
  return {
    'README.md': handout,
    'assignment.json': jsonFile(assignment),
    '.github/workflows/check.yml': workflowOf(starter),
    ...starter.sources(facts.edition, wording),
    // In a hidden folder, which the grader does not take for the student's work.
    ...inside('.checker', {
      ...kitOf('check.mjs', (path) => starter.needsHost(path)),
      'settings.json': jsonFile({ lang }),
    }),
  };
}

/**
 * Writes `handout.md` and the project `starter/` into a folder, and without the option
 * `assignment` also `assignment.json` and its schema. If one of them exists, nothing is written.
 * @returns the paths of what it wrote
 */
export function initAssignment(folder: string, options: InitOptions = {}): string[] {
  refuseSurplus('initAssignment', 2, arguments.length);
  parseArgument(v.pipe(v.string(), v.nonEmpty('it must not be empty')), folder, 'folder');
  const { starter, lang } = parseOptions(OPTIONS, options);
  const { assignment } = readOptions({ assignment: options.assignment });
  const exercise = exerciseOf(assignment ?? USUAL, starter, lang);
  const handout = handoutOf(exercise);
  return writeNewFiles(folder, {
    ...(!assignment && {
      'assignment.json': jsonFile({ $schema: './assignment.schema.json', ...USUAL }),
      'assignment.schema.json': assignmentSchema(),
    }),
    'handout.md': handout,
    ...inside('starter', starterFiles(exercise, handout)),
  });
}
