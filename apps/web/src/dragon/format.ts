import { formatNumber } from '../shell/translate.js';

const TINY = 1e-6;

/** A chance in per cent. Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < TINY) return `<${percent(TINY)}`;
  if (chance > 0.999 && chance < 1) return `>${percent(0.999)}`;
  return formatNumber(chance, { style: 'percent', maximumSignificantDigits: 3 });
}

/** A mean, to two decimal places at most. */
export function decimal(value: number): string {
  return formatNumber(value, { maximumFractionDigits: 2 });
}
