import fc from 'fast-check';

export const WALLS = ['left', 'right', 'top', 'bottom'];

/** Evenly spread multiples of a step. They shrink towards 0, and print as short numbers. */
export const number = (min, max, step = 0.01) =>
  fc
    .noBias(fc.integer({ min: Math.round(min / step), max: Math.round(max / step) }))
    .map((steps) => Number((steps * step).toPrecision(12)));

/** One of these values. It shrinks to the first. */
export const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));

/** A list whose lengths are evenly spread. */
export const listOf = (item, minLength, maxLength) =>
  fc.noBias(fc.array(item, { minLength, maxLength, size: 'max' }));

/** An object that always has the first keys, and has each of the others once in `rarity` times. */
export function withSome(always, sometimes, rarity = 3) {
  const rare = (value) =>
    fc.noBias(
      fc.oneof(
        { withCrossShrink: true },
        { arbitrary: fc.constant(undefined), weight: rarity - 1 },
        { arbitrary: value, weight: 1 },
      ),
    );
  const others = Object.entries(sometimes).map(([key, value]) => [key, rare(value)]);
  return fc
    .record({ ...always, ...Object.fromEntries(others) })
    .map((all) => Object.fromEntries(Object.entries(all).filter(([, v]) => v !== undefined)));
}

/** A call in a story: a method's name, and its arguments, each a value or an arbitrary. */
export const call = (...parts) =>
  fc.tuple(...parts.map((part) => (part instanceof fc.Arbitrary ? part : fc.constant(part))));

/** A plain object with all these keys. */
export const record = (fields) => fc.record(fields, { noNullPrototype: true });
