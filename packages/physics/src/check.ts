import { closest, distance } from 'fastest-levenshtein';
import { PhysicsError, type PhysicsErrorCode } from './errors.js';
import { LIMITS } from './limits.js';

const LONGEST_SHOWN = 60;

/** Turns -0, which JSON cannot hold, into 0. */
export const storable = (value: number): number => value + 0;

function show(value: unknown): string {
  if (typeof value === 'string') {
    return value.length > LONGEST_SHOWN ? `a text of ${value.length} characters` : `"${value}"`;
  }
  return Object(value) === value ? `of type ${typeof value}` : String(value);
}

/** Throws unless the value is as it must be. */
export function demand(
  holds: boolean,
  name: string,
  expected: string,
  value: unknown,
  code: PhysicsErrorCode = 'invalid-argument',
): void {
  if (!holds) throw new PhysicsError(code, `${name} must be ${expected}, but is ${show(value)}`);
}

export function exceeded(name: string, expected: string, value: number): void {
  demand(false, name, expected, value, 'limit-exceeded');
}

export function finite(name: string, value: number, limit: number = LIMITS.magnitude): number {
  demand(Number.isFinite(value), name, 'a finite number', value);
  if (value > limit || value < -limit) exceeded(name, `at most ${limit} in size`, value);
  return storable(value);
}

export function positive(name: string, value: number, limit: number = LIMITS.magnitude): number {
  demand(finite(name, value, limit) > 0, name, 'positive', value);
  if (value < 1 / limit) exceeded(name, `at least ${1 / limit}`, value);
  return value;
}

export function atLeast(name: string, value: number, min: number): number {
  // The message is built only for a failure, because every frame comes through here.
  if (finite(name, value) < min) demand(false, name, `at least ${min}`, value);
  return storable(value);
}

export function between(name: string, value: number, min: number, max: number): number {
  const holds = Number.isFinite(value) && value >= min && value <= max;
  if (!holds) demand(false, name, `a number from ${min} to ${max}`, value);
  return storable(value);
}

export function whole(name: string, value: number, min: number, max: number): number {
  demand(Number.isInteger(value), name, 'a whole number', value);
  return between(name, value, min, max);
}

/** A set of 32 bits, signed or not. */
export function bits(name: string, value: number): number {
  return whole(name, value, -0x80000000, 0xffffffff) | 0;
}

export function flag(name: string, value = false): boolean {
  demand(typeof value === 'boolean', name, 'true or false', value);
  return value;
}

export function object<T>(name: string, value: T): T {
  demand(Object(value) === value, name, 'an object', value);
  return value;
}

export function list<T>(name: string, value: readonly T[]): readonly T[] {
  demand(Array.isArray(value), name, 'an array', value);
  return value;
}

/** An object with none but these keys. */
export function only<T extends object>(name: string, value: T, keys: readonly string[]): T {
  for (const key of Object.keys(object(name, value))) {
    if (keys.includes(key)) continue;
    const start = key.slice(0, LONGEST_SHOWN);
    const nearest = closest(start, keys);
    const known = distance(start, nearest) > 2 ? ` Its keys are ${keys.join(', ')}.` : '';
    const message = `${name} has no key ${show(key)}: did you mean "${nearest}"?${known}`;
    throw new PhysicsError('invalid-argument', message);
  }
  return value;
}

/** Refuses arguments past the last, but not the index and array that `ids.map(world.disc)` adds. */
export function noMore(surplus: readonly unknown[]): void {
  if (surplus.length === 0 || (typeof surplus[0] === 'number' && Array.isArray(surplus[1]))) return;
  for (const value of surplus) demand(value === undefined, 'a surplus argument', 'left out', value);
}

/** Checks the version of a stored format, so that a later one is told from a damaged one. */
export function knownVersion(name: string, version: number, latest: number): void {
  const known = whole(name, version, 1, LIMITS.magnitude) <= latest;
  const expected = `${latest > 1 ? 'at most ' : ''}${latest} in this release`;
  demand(known, name, expected, version, 'unsupported-version');
}
