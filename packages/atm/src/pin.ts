import { AtmError } from './error.js';
import { LIMITS } from './limits.js';

/** The PIN of a new card. */
export const DEFAULT_PIN = '0000';

function isPin(pin: unknown): boolean {
  return typeof pin === 'string' && pin.length === LIMITS.pinLength && !/\D/.test(pin);
}

/** Throws unless a card may take this PIN: four ASCII digits, given the same twice. */
export function checkNewPin(newPin: string, newPinConfirm: string): void {
  if (!isPin(newPin)) throw new AtmError('malformed-pin');
  if (newPin !== newPinConfirm) throw new AtmError('pin-mismatch');
}
