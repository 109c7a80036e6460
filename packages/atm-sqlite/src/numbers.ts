import { randomInt } from 'node:crypto';
import { AtmError } from '@x/atm';
import { demand } from './arguments.js';
import type { Connection } from './connection.js';

/** The things that have a number. */
export type Kind = 'account' | 'card';

const DIGITS = { account: 10, card: 12 };

function exists(sql: Connection, kind: Kind, number: number): boolean {
  return sql.get(`select 1 from ${kind}s where number = ?`, number) !== undefined;
}

/** Random, so that a mistyped number, or one of another bank, is almost never somebody's here. */
export function unusedNumber(sql: Connection, kind: Kind): number {
  for (;;) {
    const number = randomInt(10 ** (DIGITS[kind] - 1), 10 ** DIGITS[kind]);
    if (!exists(sql, kind, number)) return number;
  }
}

/** Finds a number as it is typed, with or without spaces and hyphens. */
export function findNumber(sql: Connection, kind: Kind, text: string): number {
  demand(typeof text === 'string', `The ${kind} number must be a string.`);
  const digits = text.replace(/[\s-]/g, '');
  // What is no number is not repeated, because it may be a PIN typed in the wrong place.
  if (digits.length !== DIGITS[kind] || /\D/.test(digits)) {
    throw new AtmError(`unknown-${kind}`, `The ${kind} number must have ${DIGITS[kind]} digits.`);
  }
  if (!exists(sql, kind, Number(digits))) {
    throw new AtmError(`unknown-${kind}`, `This bank has no ${kind} ${digits}.`);
  }
  return Number(digits);
}
