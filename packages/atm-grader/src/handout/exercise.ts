import { type Assignment, METHODS, termsOf } from '@x/atm/contract';
import { editionOfAssignment } from '../suites/edition.js';
import { JAVA_STARTER } from './starter/java.js';
import type { Starter } from './starter/starter.js';
import { TYPESCRIPT_STARTER } from './starter/typescript.js';
import { english } from './wording/english.js';
import { polish } from './wording/polish.js';
import type { Facts, Wording } from './wording/wording.js';

const STARTERS = { java: JAVA_STARTER, typescript: TYPESCRIPT_STARTER };
const WORDINGS = { en: english, pl: polish };

/** An assignment as one class gets it: in their programming language, and in their own. */
export interface Exercise {
  /** Without the teacher's tests, or any pattern that names them. */
  assignment: Assignment;
  hasTeacherTests: boolean;
  facts: Facts;
  starterName: keyof typeof STARTERS;
  starter: Starter;
  lang: keyof typeof WORDINGS;
  wording: Wording;
}

function withoutTeacherTests(given: Assignment): Assignment {
  const isShown = (pattern: string) => !pattern.startsWith('test.');
  const { off, weights } = given;
  const assignment = { ...given };
  delete assignment.tests;
  if (off) assignment.off = off.filter(isShown);
  if (weights) {
    assignment.weights = Object.fromEntries(Object.entries(weights).filter(([id]) => isShown(id)));
  }
  return assignment;
}

/** An assignment in a programming language and a human one. */
export function exerciseOf(
  assignment: Assignment,
  starterName: Exercise['starterName'],
  lang: Exercise['lang'],
): Exercise {
  const terms = termsOf(assignment);
  const starter = STARTERS[starterName];
  const facts: Facts = {
    ...terms,
    edition: editionOfAssignment(assignment),
    method: (id) => `\`${starter.methodName(METHODS[id])}\``,
  };
  return {
    assignment: withoutTeacherTests(assignment),
    hasTeacherTests: assignment.tests !== undefined,
    facts,
    starterName,
    starter,
    lang,
    wording: WORDINGS[lang](facts),
  };
}
