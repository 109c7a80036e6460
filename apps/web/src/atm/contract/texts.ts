import type { Rule } from '@x/atm/contract';
import type { Mutant } from '@x/atm/mutants';
import { language } from '../../shell/settings.js';
import { createTranslator } from '../../shell/translate.js';
import { POLISH_MUTANTS } from './polish-mutants.js';
import { POLISH_OUTCOMES, POLISH_RULES } from './polish-rules.js';

export const t = createTranslator(
  {
    intro:
      'The contract judges an ATM through its interfaces alone. Pick a fault, and it finds the fewest calls that show it.',
    implementation: 'Implementation',
    reference: 'The reference: no fault',
    strict: 'Strict: edge rules count too',
    running: 'Checking…',
    broken: 'The contract could not be run. Reload the page to try again.',
    passes: 'Passes the contract',
    fails: 'Fails the contract',
    core: 'core rule',
    edge: 'edge rule, which counts only when strict',
    expected: 'The last line should give',
    actual: 'It gave',
    cause: '(until {{cause}} passes)',
    skipped_one: '{{count}} rule skipped',
    skipped_other: '{{count}} rules skipped',
    passed_one: '{{count}} rule passed',
    passed_other: '{{count}} rules passed',
    'not-applicable_one': '{{count}} rule does not apply',
    'not-applicable_other': '{{count}} rules do not apply',
  },
  {
    intro:
      'Kontrakt ocenia bankomat wyłącznie przez jego interfejsy. Wybierz błąd, a znajdzie najmniej wywołań, które go ujawniają.',
    implementation: 'Implementacja',
    reference: 'Wzorcowa: bez błędu',
    strict: 'Tryb ścisły: liczą się też reguły brzegowe',
    running: 'Sprawdzanie…',
    broken: 'Nie udało się uruchomić kontraktu. Odśwież stronę, aby spróbować ponownie.',
    passes: 'Spełnia kontrakt',
    fails: 'Nie spełnia kontraktu',
    core: 'reguła podstawowa',
    edge: 'reguła brzegowa, liczy się tylko w trybie ścisłym',
    expected: 'Ostatni wiersz powinien dać',
    actual: 'Dał',
    cause: '(dopóki nie jest spełniona {{cause}})',
    skipped_one: '{{count}} reguła pominięta',
    skipped_few: '{{count}} reguły pominięte',
    skipped_many: '{{count}} reguł pominiętych',
    skipped_other: '{{count}} reguły pominiętej',
    passed_one: '{{count}} reguła spełniona',
    passed_few: '{{count}} reguły spełnione',
    passed_many: '{{count}} reguł spełnionych',
    passed_other: '{{count}} reguły spełnionej',
    'not-applicable_one': '{{count}} reguła nie ma zastosowania',
    'not-applicable_few': '{{count}} reguły nie mają zastosowania',
    'not-applicable_many': '{{count}} reguł nie ma zastosowania',
    'not-applicable_other': '{{count}} reguły nie ma zastosowania',
  },
);

// The English sentences come with the package.
const inLanguage = (polish: Record<string, string>, key: string, english: string): string =>
  (language.value === 'pl' ? polish[key] : undefined) ?? english;

export const describeRule = ({ id, description }: Rule) =>
  inLanguage(POLISH_RULES, id, description);

export const describeMutant = ({ id, description }: Mutant) =>
  inLanguage(POLISH_MUTANTS, id, description);

export const describeOutcome = (outcome: string) => inLanguage(POLISH_OUTCOMES, outcome, outcome);
