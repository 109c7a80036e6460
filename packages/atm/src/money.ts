import { AtmError } from './error.js';
import { LIMITS } from './limits.js';

// Forgives what arithmetic leaves behind, as in 0.1 + 0.2.
const NOISE_IN_ZLOTY = 1e-9;

/** An amount in złoty as whole grosze. Throws unless it is positive, whole and within the limit. */
export function toGrosze(amount: number): number {
  if (!Number.isFinite(amount) || amount <= 0) throw new AtmError('invalid-amount');
  if (amount > LIMITS.maxAmount) throw new AtmError('limit-exceeded');
  const grosze = Math.round(amount * 100);
  if (grosze === 0 || Math.abs(amount - grosze / 100) > NOISE_IN_ZLOTY) {
    throw new AtmError('fraction-of-grosz');
  }
  return grosze;
}

/** A balance plus a signed change, all in grosze. Throws if no account may hold the result. */
export function balanceAfter(balance: number, change: number): number {
  const after = balance + change;
  if (after < 0) throw new AtmError('insufficient-funds');
  if (after > LIMITS.maxAmount * 100) throw new AtmError('limit-exceeded');
  return after;
}
