import { closest, distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { invalid, refusal, type Subject } from './errors.js';
import { LIMITS } from './limits.js';

/** A whole number of either sign. */
export const Integer = v.pipe(
  v.number('must be a whole number'),
  v.safeInteger('must be a whole number'),
);

/** A whole number from 0 up. */
export const Count = v.pipe(Integer, v.minValue(0, 'must be 0 or more'));

/** A whole number from 1 up. */
export const Positive = v.pipe(Integer, v.minValue(1, 'must be 1 or more'));

export const atMost = (limit: number) =>
  v.maxValue<number, number, string>(limit, `must be at most ${limit}`);

/** A whole number from 0 to the limit on points. */
export const Points = v.pipe(Count, atMost(LIMITS.points));

/** What is added to a d20. */
export const Bonus = v.pipe(
  Integer,
  v.minValue(-LIMITS.points, `must be at least -${LIMITS.points}`),
  atMost(LIMITS.points),
);

export const Seed = v.pipe(
  Integer,
  v.check((seed) => seed === seed >>> 0, 'must be from 0 to 4294967295'),
);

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
  misplaced?: ReadonlyMap<string, string>,
) {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'Object') return 'must be an object';
    if (issue.expected !== 'never') return 'is missing';
    const key = String(issue.input);
    const known = Object.keys(entries);
    const nearest = closest(key, known);
    // A key that differs in half of its letters is no slip of the finger.
    const isNear = distance(key, nearest) < Math.max(2, key.length / 2);
    const start = isNear ? `did you mean ${nearest}? The` : 'the';
    return misplaced?.get(key) ?? `is unknown; ${start} options here are ${known.join(', ')}`;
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
  // A misspelt key is the cause, where the right one is missing.
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
  const aboutKey = issue.path?.at(-1)?.origin === 'key';
  const path = issue.path?.map(({ key }) => key as string | number);
  throw refusal(
    issue.type.startsWith('max_') ? 'limit-exceeded' : 'invalid-argument',
    path ?? subject,
    aboutKey ? issue.message : `${issue.message}, not ${issue.received}`,
  );
}

/** Refuses a call of the named function with more arguments than it takes. */
export function refuseSurplus(name: string, most: number, given: number): void {
  if (given > most)
    throw invalid(name, `takes ${most} argument${most > 1 ? 's' : ''}, not ${given}`);
}
