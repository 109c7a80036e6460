import type { Assignment } from '../assignment/assignment.js';
import { CHOICES } from '../assignment/choices.js';
import { termsOf } from '../assignment/terms.js';
import { choiceFaultId } from '../mutants/faults/choice-faults.js';
import type { Mutant } from '../mutants/faults/fault.js';
import { choiceInPolish } from './choices.js';
import { usualMutants } from './usual-mutants.js';
import { variationMutants } from './variation-mutants.js';

const RACES: Record<string, string> = {
  'race-no-lock': 'Operacja odczytuje saldo, czeka i zapisuje je bez żadnej blokady.',
  'race-lock-per-card':
    'Blokowana jest karta, więc dwie karty jednego konta nie czekają na siebie.',
  'race-queue-per-atm':
    'Każdy bankomat ma własną kolejkę, więc dwa bankomaty nie czekają na siebie.',
  'race-withdrawal-unlocked':
    'Wypłata nie zakłada blokady, więc dwie mogą wypłacić te same pieniądze.',
  'race-transfer-unlocked': 'Przelew nie zakłada blokady.',
  'race-recipient-unlocked': 'Przelew blokuje konto płatnika, ale nie konto odbiorcy.',
};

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
  return usualMutants(terms)[id] ?? variationMutants(terms)[id] ?? RACES[id] ?? description;
}
