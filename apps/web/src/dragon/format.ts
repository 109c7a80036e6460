import type { Side } from '@x/dragon';
import { t as shellText } from '../shell/texts.js';
import { formatNumber } from '../shell/translate.js';
import { design } from './design.js';
import { t } from './texts.js';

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

/** A side's one member by name, or all of them together. */
export function sideName(side: Side): string {
  const members = design.value[side === 'hero' ? 'heroes' : 'dragons'];
  return members.length > 1 ? t(`many.${side}`) : members[0]!.name!;
}

/** Why a calculation gave no answer. */
export const excuse = (problem: 'tooLarge' | 'failed') =>
  problem === 'failed' ? shellText('loadFailed') : t(problem);
