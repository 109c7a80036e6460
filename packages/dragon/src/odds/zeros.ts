// A fraction makes engines store the list as raw doubles, and every slice inherits that. Slicing it
// is many times faster than making a typed array, which would cost more than a small fight does.
const ZEROS = [0.5];
ZEROS[0] = 0;

/** A new list of zeros, for chances. */
export function zeros(count: number): number[] {
  while (ZEROS.length < count) ZEROS.push(0);
  return ZEROS.slice(0, count);
}
