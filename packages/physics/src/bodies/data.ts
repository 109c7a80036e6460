import { demand, exceeded } from '../check.js';
import { LIMITS } from '../limits.js';

/** A body's `data` as text, which no later change to the caller's object can reach. */
export function encodeData(data: unknown): string | undefined {
  if (data === undefined) return undefined;
  let values = 0;
  function check(name: string, value: unknown, depth: number): void {
    // This ends a circle too.
    if (depth > LIMITS.dataDepth) exceeded('the depth of data', `at most ${depth - 1}`, depth);
    if (++values > LIMITS.dataValues) exceeded('the size of data', `at most ${values - 1}`, values);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
    if (Number.isFinite(value)) return;
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) check(`${name}[${index}]`, item, depth + 1);
      return;
    }
    const kind: unknown = typeof value === 'object' && Object.getPrototypeOf(value);
    const plain = kind === null || (kind !== false && Object.getPrototypeOf(kind) === null);
    demand(plain, name, 'a value that JSON can hold', value);
    for (const [key, item] of Object.entries(value as object)) {
      if (item !== undefined) check(`${name}.${key}`, item, depth + 1);
    }
  }
  check('data', data, 0);
  return JSON.stringify(data);
}

export const decodeData = (text: string | undefined): unknown => text && JSON.parse(text);
