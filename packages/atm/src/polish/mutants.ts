import type { Assignment } from '../assignment/assignment.js';
import { termsOf } from '../assignment/terms.js';
import type { Mutant } from '../mutants/faults/fault.js';
import { choiceInPolish } from './choices.js';
import { usualMutants } from './usual-mutants.js';
import { variationMutants } from './variation-mutants.js';

/**
 * A mutant's description in Polish, with the numbers of the assignment that it comes from. A mutant
 * that this version does not know keeps its own.
 */
export function mutantInPolish(
  { id, description, choices = {} }: Pick<Mutant, 'id' | 'description' | 'choices'>,
  assignment?: Assignment,
): string {
  const terms = termsOf(assignment);
  const [taken] = Object.entries(choices).map(([name, option]) => choiceInPolish(name, option));
  if (taken) return `Wbrew zadaniu ${taken}.`;
  return usualMutants(terms)[id] ?? variationMutants(terms)[id] ?? description;
}
