import { distance } from 'fastest-levenshtein';
import { LinkError } from './errors.js';
import { LIMITS } from './limits.js';

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  return Object(value) === value ? `this ${typeof value}` : String(value);
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new LinkError('invalid-argument', `${name} must be ${expected}, not ${describe(value)}`);
}

export function checkObject<T>(name: string, value: T): T {
  return typeof value === 'object' && value ? value : refuse(name, 'an object', value);
}

/** An object with no key but these. */
export function checkKeys<T extends object>(name: string, value: T, keys: readonly string[]): T {
  const stray = Object.keys(checkObject(name, value)).find((key) => !keys.includes(key));
  if (stray === undefined) return value;
  const typed = stray.slice(0, 40).toLowerCase();
  // For each letter, or "secs" would be as near to "rows" as to "seconds".
  const edits = (key: string) =>
    distance(typed, key.toLowerCase()) / Math.max(typed.length, key.length);
  const nearest = keys.reduce((best, key) => (edits(key) < edits(best) ? key : best));
  const others = edits(nearest) > 0.4 ? ` The keys are ${keys.join(', ')}.` : '';
  const message = `unknown key ${describe(stray)} in ${name}. Did you mean "${nearest}"?${others}`;
  throw new LinkError('invalid-argument', message);
}

/** For a function without options, whose caller may take it to have some. */
export function checkNoSurplus(surplus: readonly unknown[]): void {
  if (surplus[0] !== undefined) refuse('the second argument', 'left out', surplus[0]);
}

export function checkNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  return refuse(name, `a number from ${min} to ${max}`, value);
}

export function checkWhole(name: string, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) {
    return value as number;
  }
  return refuse(name, `a whole number from ${min} to ${max}`, value);
}

/** A whole number from 1 up, where too much is a matter of our limits and not of sense. */
export function checkSize(name: string, value: unknown, limit: number): number {
  if (typeof value === 'number' && value > limit) {
    throw new LinkError('limit-exceeded', `${name} must be at most ${limit}, not ${value}`);
  }
  return checkWhole(name, value, 1, limit);
}

export function checkChoice<T>(name: string, value: T, choices: readonly T[]): T {
  return choices.includes(value) ? value : refuse(name, `one of ${choices.join(', ')}`, value);
}

export function checkText(name: string, value: unknown, limit: number = LIMITS.textLength): string {
  if (typeof value !== 'string') refuse(name, 'a string', value);
  if (value) checkSize(`the length of ${name}`, value.length, limit);
  return value;
}

export const checkFlag = (name: string, value: boolean): boolean =>
  checkChoice(name, value, [true, false]);

export const checkSeed = (seed: unknown): number => checkWhole('seed', seed, 0, 2 ** 32 - 1);
