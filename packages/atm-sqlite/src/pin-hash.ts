import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { LIMITS } from './limits.js';

const STORED = /^scrypt:(\d+):([\da-f]{32}):([\da-f]{64})$/;

function derive(pin: string, salt: Buffer, cost: number): Buffer {
  // scrypt needs 128 × cost × blockSize bytes, and a little more.
  return scryptSync(pin, salt, 32, { cost, blockSize: 8, maxmem: 1024 * cost + 2 ** 20 });
}

/** Whether scrypt takes this cost, within our limit. */
export function isScryptCost(cost: number): boolean {
  return (
    Number.isInteger(cost) && cost >= 2 && cost <= LIMITS.maxScryptCost && !(cost & (cost - 1))
  );
}

/** `scrypt:COST:SALT:HASH`. It carries its cost, so banks opened with any cost can check it. */
export function hashPin(pin: string, cost: number): string {
  const salt = randomBytes(16);
  return `scrypt:${cost}:${salt.toString('hex')}:${derive(pin, salt, cost).toString('hex')}`;
}

/** Whether the text has the form that {@link hashPin} gives. */
export function isPinHash(text: string): boolean {
  return isScryptCost(Number(STORED.exec(text)?.[1]));
}

/** Whether the hash was made from this PIN. */
export function matchesHash(pin: unknown, stored: string): boolean {
  // scrypt pads with zero bytes, so it would take "1234\0" for "1234".
  if (typeof pin !== 'string' || /\D/.test(pin)) return false;
  const [, cost, salt, hash] = STORED.exec(stored)!;
  const derived = derive(pin, Buffer.from(salt!, 'hex'), Number(cost));
  return timingSafeEqual(derived, Buffer.from(hash!, 'hex'));
}
