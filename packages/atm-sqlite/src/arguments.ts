import { closest } from 'fastest-levenshtein';
import { BankError } from './error.js';
import { LIMITS } from './limits.js';

/** Throws `invalid-argument` unless the demand is met. */
export function demand(met: boolean, message: string): void {
  if (!met) throw new BankError('invalid-argument', message);
}

/** Refuses a misspelt or misplaced option, which for a `key` would silently pay twice. */
export function checkOptions(options: unknown, known: string[]): void {
  const isObject = typeof options === 'object' && options !== null;
  demand(isObject, `The options must be an object with any of these keys: ${known.join(', ')}.`);
  for (const key of Object.keys(options as object).map((name) => name.slice(0, 40))) {
    demand(known.includes(key), `Unknown option "${key}". Did you mean "${closest(key, known)}"?`);
  }
}

/** Checks a name or a key. SQLite would not give back a NUL or half a surrogate pair as it came. */
export function checkText(what: string, text: string): void {
  demand(typeof text === 'string' && text !== '', `The ${what} must be a string, and not empty.`);
  if (text.length > LIMITS.maxTextLength) {
    const message = `The ${what} has ${text.length} characters, but the most is ${LIMITS.maxTextLength}.`;
    throw new BankError('limit-exceeded', message);
  }
  demand(!/[\p{Cc}\p{Cs}]/u.test(text), `The ${what} must be one line of printable text.`);
}
