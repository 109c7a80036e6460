import { accountFaults } from './faults/account-faults.js';
import { atmFaults } from './faults/atm-faults.js';
import { cardFaults } from './faults/card-faults.js';
import type { Fault, Mutant } from './faults/fault.js';
import { pinFaults } from './faults/pin-faults.js';
import { transferFaults } from './faults/transfer-faults.js';
import { checkVariant, type Variant } from './variant.js';

export const allFaults = (): Fault[] => [
  ...accountFaults(),
  ...pinFaults(),
  ...cardFaults(),
  ...atmFaults(),
  ...transferFaults(),
];

/** Every mutant, grouped by the method at fault. */
export const MUTANTS: readonly Mutant[] = /* @__PURE__ */ allFaults().map(
  ({ account: _account, card: _card, atm: _atm, ...mutant }) => mutant,
);

/**
 * The mutants that are faulty when built on this variant.
 * @throws AtmError `invalid-argument` for an unknown choice, option or edition
 */
export function mutantsOf(variant: Variant = {}): Mutant[] {
  const { choices, edition } = checkVariant(variant);
  return MUTANTS.filter(
    (mutant) =>
      (mutant.edition ?? edition) === edition &&
      !(mutant.needsLogin && choices.login === 'optional'),
  );
}
