import type { Terms } from '../assignment/terms.js';
import { digits, phrasesOf, zloty } from './phrases.js';

/** The sentences of the mutants that only an assignment's own numbers bring, by id. */
export function variationMutants(terms: Terms): Record<string, string> {
  const { pinLength, overdraft, maxWithdrawal, lockAfter = 0 } = terms;
  const { floor } = phrasesOf(terms);
  const beyond = `−${zloty(overdraft + 0.01)}`;
  const limit = zloty(maxWithdrawal);
  return {
    'card-default-pin-four-zeros': 'PIN nowej karty to nadal 0000.',
    'card-compares-four-digits': 'Porównywane są tylko cztery pierwsze cyfry PIN-u.',
    'card-four-digit-pin-only': `Nowy PIN musi mieć 4 cyfry, a nie ${pinLength}.`,
    'card-four-digit-pin-too': `Nowy PIN może mieć zarówno 4 cyfry, jak i ${digits(pinLength)}.`,

    'account-debt-hidden': 'Ujemne saldo jest podawane jako 0.',
    'account-deposit-clears-debt': 'Wpłata na konto z ujemnym saldem liczy się od 0.',
    'account-credit-refused': 'Wypłata nie może zejść z saldem poniżej zera.',
    'account-credit-limit-refused': `Wypłata nie może zejść z saldem dokładnie do ${floor}.`,
    'account-credit-once': 'Przy ujemnym saldzie każda wypłata jest odrzucana.',
    'account-credit-grosz-over': `Wypłata może zejść z saldem do ${beyond}.`,
    'account-credit-each-time': 'Każda wypłata dostaje cały debet, bez względu na istniejący dług.',
    'card-credit-refused': 'Wypłata kartą nie może zejść z saldem poniżej zera.',
    'card-credit-limit-refused': `Wypłata kartą nie może zejść z saldem dokładnie do ${floor}.`,
    'card-credit-grosz-over': `Wypłata kartą może zejść z saldem do ${beyond}.`,
    'atm-credit-refused': 'Bankomat nie schodzi z saldem poniżej zera.',
    'atm-credit-limit-refused': `Bankomat nie schodzi z saldem dokładnie do ${floor}.`,
    'atm-credit-grosz-over': `Bankomat może zejść z saldem do ${beyond}.`,
    'transfer-credit-refused': 'Przelew nie może zejść z saldem poniżej zera.',
    'transfer-credit-limit-refused': `Przelew nie może zejść z saldem dokładnie do ${floor}.`,
    'transfer-credit-grosz-over': `Przelew może zejść z saldem do ${beyond}.`,

    'account-withdraw-limited': `Samo konto odrzuca wypłatę powyżej ${limit}.`,
    'card-withdraw-limited': `Sama karta odrzuca wypłatę powyżej ${limit}.`,
    'atm-deposit-limited': `Bankomat odrzuca także wpłatę powyżej ${limit}.`,
    'atm-limit-ignored': 'Bankomat nie ma limitu wypłaty.',
    'atm-limit-grosz-over': `Bankomat wypłaca ${zloty(maxWithdrawal + 0.01)}.`,
    'atm-limit-pays-part': `Poproszony o więcej niż ${limit}, bankomat wypłaca ${limit}.`,
    'atm-limit-refused': `Bankomat nie wypłaca dokładnie ${limit}.`,
    'atm-limit-adds-up': `Bankomat wypłaca ${limit} łącznie, a nie w każdej wypłacie.`,
    'transfer-limited': `Bankomat odrzuca także przelew powyżej ${limit}.`,

    'card-never-locks': 'Karta nigdy się nie blokuje.',
    'card-locks-late': 'Karta blokuje się o jeden błędny PIN za późno.',
    'card-locks-early': `Karta blokuje się po ${lockAfter - 1}. błędnym PIN-ie z rzędu.`,
    'card-lock-lifts': 'Zablokowana karta raz odrzuca poprawny PIN, a potem znów go przyjmuje.',
    'card-locked-pin-changes': 'Można zmienić PIN zablokowanej karty, co ją odblokowuje.',
    'atm-login-skips-lock':
      'Logowanie samo porównuje PIN, więc nie liczy błędnych PIN-ów i nie widzi blokady.',
  };
}
