import * as v from 'valibot';
import { refusal, type Subject } from './errors.js';
import { LIMITS } from './limits.js';

/** A whole number of either sign. */
export const Integer = v.pipe(
  v.number('must be a whole number'),
  v.safeInteger('must be a whole number'),
);

/** A whole number from 0 up. */
export const Count = v.pipe(Integer, v.minValue(0, 'must be 0 or more'));

/** A whole number from 0 to the limit on points. */
export const Points = v.pipe(Count, v.maxValue(LIMITS.points, `must be at most ${LIMITS.points}`));

/** One of a few words. */
export function oneOf<const Word extends string>(words: readonly Word[]) {
  return v.picklist(words, `must be one of ${words.join(', ')}`);
}

/** Whether a value that is not checked yet has this key. */
export function has(value: unknown, key: string): boolean {
  return key in Object(value);
}

/**
 * An object with no other keys than these, so that a misspelt option is never ignored. `misplaced`
 * has advice for keys that belong somewhere else.
 */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
  misplaced?: ReadonlyMap<unknown, string>,
) {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'Object') return 'must be an object';
    if (issue.expected !== 'never') return 'is missing';
    const known = Object.keys(entries).join(', ');
    return misplaced?.get(issue.input) ?? `is unknown; the options here are ${known}`;
  });
}

/** A copy of the value, or an error that names the field at fault. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  subject: Subject,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const aboutKey = issue.path?.at(-1)?.origin === 'key';
  const path = issue.path?.map(({ key }) => key as string | number);
  throw refusal(
    issue.type.startsWith('max_') ? 'limit-exceeded' : 'invalid-argument',
    path ?? subject,
    aboutKey ? issue.message : `${issue.message}, not ${issue.received}`,
  );
}
