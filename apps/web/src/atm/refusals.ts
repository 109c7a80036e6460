import { type AtmErrorCode, formatAmount, LIMITS } from '@x/atm';
import { createTranslator } from '../shell/translate.js';

const EN = {
  'invalid-amount': 'The amount must be above zero.',
  'fraction-of-grosz': 'An amount has at most two decimal places.',
  'unreadable-amount': 'That is not an amount. Write it like 12,50.',
  'ambiguous-amount':
    'Three digits could be thousands or decimals. Drop the separator, or keep two.',
  'insufficient-funds': 'There is not enough money in the account.',
  'limit-exceeded': 'No amount or balance may be above {{limit}}.',
  'wrong-pin': 'The PIN is wrong. Try again.',
  'malformed-pin': 'A PIN must be exactly four digits.',
  'pin-mismatch': 'The two new PINs differ. Try again.',
  declined: 'The operation was declined.',
} satisfies Partial<Record<AtmErrorCode, string>>;

const t = createTranslator(EN, {
  'invalid-amount': 'Kwota musi być większa od zera.',
  'fraction-of-grosz': 'Kwota może mieć najwyżej dwa miejsca po przecinku.',
  'unreadable-amount': 'To nie jest kwota. Wpisz na przykład 12,50.',
  'ambiguous-amount':
    'Trzy cyfry to tysiące czy ułamek? Usuń separator albo zostaw po nim dwie cyfry.',
  'insufficient-funds': 'Na koncie nie ma wystarczających środków.',
  'limit-exceeded': 'Kwota ani saldo nie mogą przekroczyć {{limit}}.',
  'wrong-pin': 'Błędny PIN. Spróbuj ponownie.',
  'malformed-pin': 'PIN musi mieć dokładnie cztery cyfry.',
  'pin-mismatch': 'Podane nowe kody PIN różnią się. Spróbuj ponownie.',
  declined: 'Operacja została odrzucona.',
});

/** The reason for a refusal, in the visitor's language. The demo can meet only those above. */
export function explainRefusal(code: AtmErrorCode): string {
  const known = code in EN ? (code as keyof typeof EN) : 'declined';
  return t(known, { limit: formatAmount(LIMITS.maxAmount) });
}
