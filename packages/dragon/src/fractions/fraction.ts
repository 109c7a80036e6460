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

/** A number as the decimal that JavaScript prints for it, so that 0.6 is 3/5. */
export function decimalFraction(value: number): Fraction {
  const [digits, exponent] = value.toExponential().split('e') as [string, string];
  const whole = digits.replace('.', '');
  const power = Number(exponent) - (whole.length - 1);
  const scale = 10n ** BigInt(Math.abs(power));
  return power < 0 ? fraction(BigInt(whole), scale) : fraction(BigInt(whole) * scale, 1n);
}

/** The fractions as whole numbers of parts, and how many such parts make 1. */
export function inCommonParts(fractions: Fraction[]): { parts: bigint[]; whole: bigint } {
  const whole = fractions.reduce(
    (common, { denominator }) => common * fraction(common, denominator).denominator,
    1n,
  );
  const parts = fractions.map(({ numerator, denominator }) => numerator * (whole / denominator));
  return { parts, whole };
}
