import type { Assignment } from '../assignment/assignment.js';
import { CHOICES } from '../assignment/choices.js';
import { termsOf } from '../assignment/terms.js';
import { choiceFaultId } from '../mutants/faults/choice-faults.js';
import type { Mutant } from '../mutants/faults/fault.js';
import { choiceInPolish } from './choices.js';
import { usualMutants } from './usual-mutants.js';
import { variationMutants } from './variation-mutants.js';

/**
 * A mutant's description in Polish, with the numbers of the assignment that it comes from. A mutant
 * that this version does not know keeps its own.
 */
export function mutantInPolish(
  { id, description }: Pick<Mutant, 'id' | 'description'>,
  assignment?: Assignment,
): string {
  const terms = termsOf(assignment);
  for (const [name, options] of Object.entries(CHOICES)) {
    const taken = Object.keys(options).find((option) => choiceFaultId(name, option) === id);
    if (taken) return `Wbrew zadaniu ${choiceInPolish(name, taken)!}.`;
  }
  return usualMutants(terms)[id] ?? variationMutants(terms)[id] ?? description;
}
