import type { Work } from '../work.js';
import { zeros } from './zeros.js';

/** For each `n` below `length`, the sum of `a[i] × b[n − i]`. */
export function convolve(a: number[], b: number[], work: Work, length: number): number[] {
  const sums = zeros(length);
  b.forEach((chance, start) => {
    if (chance === 0) return;
    const end = Math.min(a.length, length - start);
    work.spend(Math.max(0, end) / 2);
    for (let i = 0; i < end; i++) sums[start + i]! += chance * a[i]!;
  });
  return sums;
}
