import { unknownName } from './assignment/problem.js';
import { AtmError } from './error.js';

/** Names each key of an options type once, so that the compiler notices a key that is left out. */
export type KeysOf<Options> = Record<keyof Options, unknown>;

/**
 * Refuses options that are no object, or that have a key which `known` lacks.
 * @throws AtmError `invalid-argument`, with the nearest known key
 */
export function checkKeys(owner: string, options: unknown, known: object): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new AtmError('invalid-argument', `${owner}: the options must be an object in { }.`);
  }
  const stray = Object.keys(options).find((key) => !Object.hasOwn(known, key));
  if (stray === undefined) return;
  const cause = unknownName('key', stray, Object.keys(known));
  throw new AtmError('invalid-argument', `${owner}: ${cause}`);
}

/** @throws AtmError `invalid-argument` if anything was passed after the last parameter */
export function checkNoMore(owner: string, surplus: readonly unknown[]): void {
  if (surplus.every((argument) => argument === undefined)) return;
  throw new AtmError('invalid-argument', `${owner} was given an argument too many.`);
}
