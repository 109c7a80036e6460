import { AtmError } from './error.js';
import { LIMITS } from './limits.js';
import { toGrosze } from './money.js';

const CURRENCY = /^(?:pln|z[łl]) ?| ?(?:pln|z[łl](?:ot(?:y|e|ych))?\.?)$/;
const AMBIGUOUS = /^([1-9]\d{0,2})[.,](\d{3})$/;
// Thousands share one separator, and the decimal mark is another. "12,-" is twelve złoty.
const NUMBER =
  /^(?<zloty>\d*|[1-9]\d{0,2}(?<separator>[ '’.,])\d{3}(?:\k<separator>\d{3})*)(?:(?<mark>[.,])(?:(?<decimals>\d*)|-))?$/;

function refuseAmbiguous(digits: string): void {
  const [, before, after] = AMBIGUOUS.exec(digits) ?? [];
  if (!before || !after) return;
  throw new AtmError(
    'ambiguous-amount',
    `${digits} is ambiguous: the last three digits could be thousands or decimals. ` +
      `Write ${before}${after} or ${before},${after.slice(0, 2)}.`,
  );
}

/**
 * Reads an amount as people type it, such as `12,50`, `12.5` or `1 200,00 zł`, and gives złoty.
 * Throws on one that is ambiguous, such as `1,200`, or that no operation would take.
 */
export function parseAmount(text: string): number {
  if (typeof text !== 'string')
    throw new AtmError('invalid-argument', 'The text must be a string.');
  if (text.length > LIMITS.maxAmountLength) throw new AtmError('unreadable-amount');
  const digits = text.trim().toLowerCase().replace(/\s+/g, ' ').replace(CURRENCY, '');
  if (/^[-−] ?\d/.test(digits)) throw new AtmError('invalid-amount');
  refuseAmbiguous(digits);

  const { zloty, separator, mark, decimals = '' } = NUMBER.exec(digits)?.groups ?? {};
  if ((!zloty && !decimals) || (mark && mark === separator)) {
    throw new AtmError('unreadable-amount');
  }
  if (decimals.length > 2) throw new AtmError('fraction-of-grosz');
  return toGrosze(Number(`${zloty!.replace(/\D/g, '')}.${decimals}`)) / 100;
}

/** Writes złoty the Polish way, as `1 200,00 zł`. Zero and negative sums are allowed. */
export function formatAmount(amount: number): string {
  if (!Number.isFinite(amount)) {
    throw new AtmError('invalid-argument', 'The amount must be a finite number.');
  }
  const text = amount.toFixed(2).replace(/^-(?=0\.00)/, '');
  return `${text.replace('.', ',').replace(/\B(?=(\d{3})+,)/g, ' ')} zł`;
}
