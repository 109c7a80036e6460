import { AtmError } from '../error.js';
import type { Assignment } from './assignment.js';
import { readJson } from './json-text.js';
import type { Problem } from './problem.js';
import { validate } from './validate.js';

interface ReadOptions {
  /** What messages call the assignment, such as its file's name. */
  name?: string;
  /** A further check of an assignment that is otherwise valid, such as of its rule ids. */
  check?: (assignment: Assignment) => Problem | undefined;
}

/**
 * A checked copy of an assignment, given as JSON text or as an object.
 * @throws AtmError `invalid-argument`, with the place and the cause
 */
export function readAssignment(input: unknown, options: ReadOptions = {}): Assignment {
  const { name = 'assignment', check } = options;
  const json = typeof input === 'string' ? readJson(input, name) : undefined;
  const result = validate(json ? json.value : input);
  const problem = 'cause' in result ? result : check?.(result);
  if (!problem) return result as Assignment;
  const place = json ? `${name}, ${json.placeOf(problem.path)}` : name;
  throw new AtmError('invalid-argument', `${place}: ${problem.cause}`);
}
