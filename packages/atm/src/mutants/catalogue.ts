import type { Assignment } from '../assignment/assignment.js';
import { isNamed, isOff, weightOf } from '../assignment/patterns.js';
import { readAssignment } from '../assignment/read.js';
import { type Terms, termsOf } from '../assignment/terms.js';
import { deepFreeze } from '../freeze.js';
import { LIMITS } from '../limits.js';
import { checkKeys, checkNoMore } from '../options.js';
import { accountFaults } from './faults/account-faults.js';
import { atmFaults } from './faults/atm-faults.js';
import { cardFaults } from './faults/card-faults.js';
import { choiceFaults } from './faults/choice-faults.js';
import type { Fault, Mutant } from './faults/fault.js';
import { limitFaults } from './faults/limit-faults.js';
import { lockFaults } from './faults/lock-faults.js';
import { overdraftFaults } from './faults/overdraft-faults.js';
import { pinFaults } from './faults/pin-faults.js';
import { pinLengthFaults } from './faults/pin-length-faults.js';
import { transferFaults } from './faults/transfer-faults.js';
import { checkVariant, type Variant, VARIANT_KEYS } from './variant.js';

/** The faults that any assignment has, then those that its variations bring. */
export const faultsUnder = (terms: Terms): Fault[] => [
  ...accountFaults(terms),
  ...pinFaults(terms),
  ...cardFaults(),
  ...atmFaults(terms),
  ...transferFaults(terms),
  ...(terms.pinLength === LIMITS.pinLength ? [] : pinLengthFaults(terms)),
  ...(terms.overdraft === 0 ? [] : overdraftFaults(terms)),
  ...(terms.maxWithdrawal === Infinity ? [] : limitFaults(terms)),
  ...(terms.lockAfter === undefined ? [] : lockFaults(terms.lockAfter)),
  ...choiceFaults(terms),
];

const mutantsUnder = (terms: Terms): readonly Mutant[] =>
  deepFreeze(
    faultsUnder(terms).map(({ account: _account, card: _card, atm: _atm, ...mutant }) => mutant),
  );

/** Every mutant of the usual assignment, grouped by the method at fault. */
export const MUTANTS: readonly Mutant[] = /* @__PURE__ */ mutantsUnder(/* @__PURE__ */ termsOf());

/**
 * The mutants that are faulty when built on this variant. An assignment adds mutants for each of
 * its variations, and leaves out those whose rule is off.
 * @throws AtmError `invalid-argument` for an unknown choice, option or edition, or a bad assignment
 */
export function mutantsOf(variant: Variant = {}, ...surplus: never[]): Mutant[] {
  checkNoMore('mutantsOf', surplus);
  checkKeys('mutantsOf', variant, VARIANT_KEYS);
  const { choices, edition, terms } = checkVariant(variant);
  return (variant.assignment ? mutantsUnder(terms) : MUTANTS).filter(
    (mutant) =>
      (mutant.edition ?? edition) === edition &&
      !(mutant.needsLogin && choices.login === 'optional') &&
      !(mutant.needsHugeAmounts && choices.hugeAmount === 'refused') &&
      !isOff(terms, mutant.rule),
  );
}

/**
 * Whether a student's tests can be expected to catch the mutant: its rule weighs in the mark, and is
 * one that a handout states. Edge rules and long runs count only if `strict` or weighed by full id.
 */
export function mutantCounts(
  { rule, tier }: Pick<Mutant, 'rule' | 'tier'>,
  options: { assignment?: Assignment; strict?: boolean } = {},
  ...surplus: never[]
): boolean {
  checkNoMore('mutantCounts', surplus);
  checkKeys('mutantCounts', options, { assignment: true, strict: true });
  const terms = termsOf(options.assignment && readAssignment(options.assignment));
  if (isOff(terms, rule) || weightOf(terms, rule) === 0) return false;
  const isStated = tier === 'core' && !rule.endsWith('.sequences');
  return isStated || options.strict === true || isNamed(terms, rule);
}
