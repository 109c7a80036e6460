/** A fraction in lowest terms. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

/** Reduces a fraction that is not negative. */
export function fraction(numerator: bigint, denominator: bigint): Fraction {
  let divisor = denominator;
  for (let rest = numerator; rest > 0n;) [divisor, rest] = [rest, divisor % rest];
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}
