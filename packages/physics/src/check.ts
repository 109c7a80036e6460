import { PhysicsError } from './errors.js';
import { LIMITS } from './limits.js';

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return Object(value) === value ? `of type ${typeof value}` : String(value);
}

/** Throws `invalid-argument` unless the value is as it must be. */
export function demand(holds: boolean, name: string, expected: string, value: unknown): void {
  if (holds) return;
  throw new PhysicsError('invalid-argument', `${name} must be ${expected}, but is ${show(value)}`);
}

function withinLimit(name: string, value: number, min: number, max: number): number {
  if (value < min || value > max) {
    throw new PhysicsError('limit-exceeded', `${name} is ${value}, outside ${min} to ${max}`);
  }
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return value + 0;
}

export function finite(name: string, value: number, limit: number = LIMITS.magnitude): number {
  demand(Number.isFinite(value), name, 'a finite number', value);
  return withinLimit(name, value, -limit, limit);
}

export function positive(name: string, value: number, limit: number = LIMITS.magnitude): number {
  demand(Number.isFinite(value) && value > 0, name, 'a positive number', value);
  return withinLimit(name, value, 1 / limit, limit);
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
  if (whole(`${name}'s version`, version, 1, LIMITS.magnitude) === 1) return;
  throw new PhysicsError(
    'unsupported-version',
    `${name} has version ${version}, but this release reads version 1`,
  );
}
