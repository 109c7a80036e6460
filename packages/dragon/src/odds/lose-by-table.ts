/** Zeros that {@link loseByTable} needs after the last chance. */
export const PADDING = 3;

/**
 * Sets each `chances[hp]` to the sum of `table[lost] × chances[hp + lost]`, for `hp` from `from` to
 * `high`, and returns their total. The chances must be zero outside `low` to `high`.
 *
 * Four sums go side by side, because each addition to one sum must wait for the one before.
 */
export function loseByTable(
  chances: number[],
  from: number,
  low: number,
  high: number,
  table: number[],
  mostLost: number,
): number {
  let total = 0;
  for (let hp = from; hp <= high; hp += 4) {
    const most = Math.min(mostLost, high - hp);
    let lost = Math.max(0, low - hp - PADDING);
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let chance0 = chances[hp + lost]!;
    let chance1 = chances[hp + lost + 1]!;
    let chance2 = chances[hp + lost + 2]!;
    for (; lost <= most; lost++) {
      const chance3 = chances[hp + lost + 3]!;
      const weight = table[lost]!;
      sum0 += weight * chance0;
      sum1 += weight * chance1;
      sum2 += weight * chance2;
      sum3 += weight * chance3;
      chance0 = chance1;
      chance1 = chance2;
      chance2 = chance3;
    }
    chances[hp] = sum0;
    chances[hp + 1] = sum1;
    chances[hp + 2] = sum2;
    chances[hp + 3] = sum3;
    total += sum0 + sum1 + sum2 + sum3;
  }
  return total;
}
