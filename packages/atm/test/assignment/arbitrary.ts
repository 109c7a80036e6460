import fc from 'fast-check';
import { CHOICES } from '../../src/assignment/choices.js';

const zloty = (min) =>
  fc.oneof(
    fc.constantFrom(min, 1, 100, 500, 2000, 1_000_000),
    fc.integer({ min: min * 100, max: 100_000_000 }).map((grosze) => grosze / 100),
  );

const anyChoices = fc.record(
  Object.fromEntries(
    Object.entries(CHOICES).map(([name, options]) => [
      name,
      fc.constantFrom(...Object.keys(options)),
    ]),
  ),
  { requiredKeys: [], noNullPrototype: true },
);

/** Any valid assignment, as far as it changes what is correct: no `off`, `weights` or `tests`. */
export const anyAssignment = fc
  .record(
    {
      version: fc.constant(1),
      pinLength: fc.integer({ min: 3, max: 12 }),
      overdraft: zloty(0),
      maxWithdrawal: zloty(1),
      lockAfter: fc.integer({ min: 1, max: 20 }),
      choices: anyChoices,
      testShare: fc.constantFrom(0, 0.5, 1),
      testTarget: fc.constantFrom(0.01, 1),
      extraPublic: fc.constantFrom(0, 0.1, 1),
    },
    { requiredKeys: ['version'], noNullPrototype: true },
  )
  .filter(({ lockAfter, choices }) => !(lockAfter && choices?.lock));
