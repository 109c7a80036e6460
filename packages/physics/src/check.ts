import { PhysicsError, type PhysicsErrorCode } from './errors.js';
import { LIMITS } from './limits.js';

function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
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
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return value + 0;
}

export function positive(name: string, value: number, limit: number = LIMITS.magnitude): number {
  demand(finite(name, value, limit) > 0, name, 'positive', value);
  if (value < 1 / limit) exceeded(name, `at least ${1 / limit}`, value);
  return value;
}

export function atLeast(name: string, value: number, min: number): number {
  demand(finite(name, value) >= min, name, `at least ${min}`, value);
  return value;
}

export function between(name: string, value: number, min: number, max: number): number {
  const holds = Number.isFinite(value) && value >= min && value <= max;
  demand(holds, name, `a number from ${min} to ${max}`, value);
  return value + 0;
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

/** Checks the version of a stored format, so that a later one is told from a damaged one. */
export function versionOne(name: string, version: number): void {
  const known = whole(name, version, 1, LIMITS.magnitude) === 1;
  demand(known, name, '1 in this release', version, 'unsupported-version');
}
