import * as v from 'valibot';
import type { Assignment } from './assignment.js';
import { CHOICES } from './choices.js';
import { nearest, type Path, type Problem, quote, unknownName } from './problem.js';
import { assignmentSchema } from './schema.js';
import { USUAL_LOCK } from './terms.js';

type Fields = Record<string, unknown>;

// Scoring a suite reads the assignment again for each of its thousands of mutants.
let schema: ReturnType<typeof assignmentSchema> | undefined;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Such as `choices.login` or `off[2]`. */
function nameOf([first, second]: Path): string {
  if (first === undefined) return 'an assignment';
  if (second === undefined) return String(first);
  return first === 'choices' ? `choices.${second}` : `${first}[${quote(second)}]`;
}

// Before the schema, because a misspelt key explains a missing one, and because the schema takes
// a list for an object and overlooks keys such as `constructor`.
function strayKey(input: Fields, keys: string[]): Problem | undefined {
  const choices = Object.keys(CHOICES);
  for (const path of [[], ['choices'], ['weights']]) {
    if (Array.isArray(path[0] ? input[path[0]] : input)) {
      return { path, cause: `${nameOf(path)} must be an object in { }, not a list.` };
    }
  }
  const key = Object.keys(input).find((each) => !keys.includes(each));
  if (key !== undefined) {
    const cause = choices.includes(key)
      ? `"${key}" is a choice, so it goes inside "choices": { }.`
      : unknownName('key', key, keys);
    return { path: [key], cause };
  }
  const keysOf = (value: unknown) => (isObject(value) ? Object.keys(value) : []);
  const choice = keysOf(input.choices).find((each) => !choices.includes(each));
  if (choice !== undefined) {
    const cause = keys.includes(choice)
      ? `"${choice}" is not a choice, so it goes outside "choices".`
      : unknownName('choice', choice, choices);
    return { path: ['choices', choice], cause };
  }
  const rule = keysOf(input.weights).find((each) =>
    /^(__proto__|prototype|constructor)$/.test(each),
  );
  if (rule !== undefined) return { path: ['weights', rule], cause: `unknown rule "${rule}".` };
  return undefined;
}

function problemOf(issue: v.BaseIssue<unknown>): Problem {
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  if (path[0] === 'version' && issue.input === undefined) {
    return { path: [], cause: 'the key "version" is missing. Add "version": 1.' };
  }
  let cause = `${nameOf(path)} must be ${issue.message}`;
  cause +=
    typeof issue.input === 'object' && issue.kind === 'validation'
      ? '.'
      : `, not ${quote(issue.input)}.`;
  if (typeof issue.input !== 'string') return { path, cause };
  if (issue.type === 'picklist') {
    const options = Object.keys(CHOICES[path[1] as keyof typeof CHOICES]);
    cause += ` Did you mean "${nearest(issue.input, options)}"?`;
  } else if (issue.type === 'number' || issue.type === 'literal') {
    cause += ' Write a number without quotes or units, and decimals after a point.';
  }
  return { path, cause };
}

function contradiction({ lockAfter, choices }: Assignment): Problem | undefined {
  const lock = choices?.lock;
  if (lockAfter === undefined || lock === undefined) return undefined;
  if (lock === 'after-three' && lockAfter === USUAL_LOCK) return undefined;
  return {
    path: ['choices', 'lock'],
    cause: `"lock": "${lock}" contradicts "lockAfter": ${lockAfter}. Remove one of them.`,
  };
}

/** An option is a word, so its letter case and the spaces round it mean nothing. */
function withPlainOptions(input: unknown): unknown {
  if (!isObject(input) || !isObject(input.choices)) return input;
  const choices = Object.entries(input.choices).map(([name, option]) => [
    name,
    typeof option === 'string' ? option.trim().toLowerCase() : option,
  ]);
  return { ...input, choices: Object.fromEntries(choices) as Fields };
}

/** A copy of the assignment without `$schema`, or its first problem. Rule ids are not checked. */
export function validate(input: unknown): Assignment | Problem {
  schema ??= assignmentSchema();
  const stray = isObject(input) ? strayKey(input, Object.keys(schema.entries)) : undefined;
  if (stray) return stray;
  const result = v.safeParse(schema, withPlainOptions(input), { abortEarly: true });
  if (!result.success) return problemOf(result.issues[0]);
  // Through JSON, which drops each key whose value is undefined.
  const copy = JSON.stringify({ ...result.output, $schema: undefined });
  const assignment = JSON.parse(copy) as Assignment;
  return contradiction(assignment) ?? assignment;
}
