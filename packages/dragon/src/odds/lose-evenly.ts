/**
 * Sets each `chances[hp]`, from `low` to `high - least`, to `each` times the sum of the `count`
 * chances from `hp + least` up, and returns their total.
 *
 * A running sum would subtract, and so drown small chances in the rounding of large ones. Cut into
 * blocks of `count`, each window is the end of one block plus the start of the next, and additions
 * alone give it in the same linear time. Two chances a round make it a fifth quicker.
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
    // Each chance of the block becomes the sum from there to the block's end.
    let sum = 0;
    let i = end;
    for (; i > start; i -= 2) {
      chances[i] = sum += chances[i]!;
      chances[i - 1] = sum += chances[i - 1]!;
    }
    if (i === start) chances[i]! += sum;

    // Now `sum` is the start of the next block.
    sum = 0;
    const lastWithNext = Math.min(end, high - count);
    for (i = start; i < lastWithNext; i += 2) {
      const first = each * (chances[i]! + sum);
      sum += chances[i + count]!;
      const second = each * (chances[i + 1]! + sum);
      sum += chances[i + count + 1]!;
      chances[i - least] = first;
      chances[i - least + 1] = second;
      total += first + second;
    }
    for (; i <= end; i++) {
      total += chances[i - least] = each * (chances[i]! + sum);
      if (i === lastWithNext) sum += chances[i + count]!;
    }
  }
  return total;
}
