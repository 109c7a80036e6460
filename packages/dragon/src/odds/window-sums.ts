// Reused between calls, because allocating it would cost more than a small fight does.
let sums = new Float64Array(0);

/**
 * For each `i` from `first` to `last`, the sum of `values[i]` and the `width - 1` values after it,
 * up to `last`. The result is valid until the next call.
 *
 * A running sum would subtract, and so drown small chances in the rounding of large ones. Cut into
 * blocks of `width`, each window is the end of one block plus the start of the next, and additions
 * alone give it in the same linear time.
 */
export function windowSums(
  values: Float64Array,
  first: number,
  last: number,
  width: number,
): Float64Array {
  if (sums.length < values.length) sums = new Float64Array(values.length);
  const out = sums;
  for (let end = last; end >= first; end -= width) {
    const start = Math.max(first, end - width + 1);
    let sum = 0;
    for (let i = end; i >= start; i--) out[i] = sum += values[i]!;
    if (end === last) continue;
    sum = 0;
    for (let i = end - width + 2; i <= end; i++) {
      sum += values[i + width - 1]!;
      if (i >= start) out[i]! += sum;
    }
  }
  return out;
}
