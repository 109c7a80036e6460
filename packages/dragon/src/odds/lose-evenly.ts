/**
 * Sets each `chances[hp]`, from `low` to `high - least`, to `each` times the sum of the `count`
 * chances from `hp + least` up, and returns their total.
 *
 * A running sum would subtract, and so drown small chances in the rounding of large ones. Cut into
 * blocks of `count`, each window is the end of one block plus the start of the next, and additions
 * alone give it in the same linear time.
 */
export function loseEvenly(
  chances: number[],
  low: number,
  high: number,
  least: number,
  count: number,
  each: number,
): number {
  let total = 0;
  for (let start = low + least; start <= high; start += count) {
    const end = Math.min(high, start + count - 1);
    let sum = 0;
    for (let i = end; i >= start; i--) chances[i] = sum += chances[i]!;
    sum = 0;
    const lastWithNext = Math.min(end, high - count);
    let i = start;
    for (; i <= lastWithNext; i++) {
      total += chances[i - least] = each * (chances[i]! + sum);
      sum += chances[i + count]!;
    }
    for (; i <= end; i++) total += chances[i - least] = each * (chances[i]! + sum);
  }
  return total;
}
