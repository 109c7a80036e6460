import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { GraderError } from '../process/error.js';

/** Checks a caller's value against a schema. */
export function parseArgument<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name: string,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, value);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new GraderError('invalid-argument', `${v.getDotPath(issue) ?? name}: ${issue.message}`);
}

/** Checks an object of options, a schema for each key. Any other key is refused, and the nearest is named. */
export function parseOptions<Known extends v.ObjectEntries>(
  known: Known,
  options: unknown,
  name = 'options',
): v.InferOutput<v.ObjectSchema<Known, undefined>> {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new GraderError('invalid-argument', `${name}: it must be an object`);
  }
  const stray = Object.keys(options).find((key) => !Object.hasOwn(known, key));
  if (stray !== undefined) {
    const nearest = closest(stray, Object.keys(known));
    throw new GraderError(
      'invalid-argument',
      `unknown option ${JSON.stringify(stray)}. Did you mean "${nearest}"?`,
    );
  }
  return parseArgument(v.object(known), options, name);
}

/** Throws if a public function was given more arguments than it takes. Pass `arguments.length`. */
export function refuseSurplus(name: string, takes: number, given: number): void {
  if (given <= takes) return;
  const most = takes === 1 ? '1 argument' : `at most ${takes} arguments`;
  throw new GraderError('invalid-argument', `${name} takes ${most}, and was given ${given}`);
}
