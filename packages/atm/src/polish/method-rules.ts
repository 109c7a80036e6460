// The rules that several methods share. Each sentence is a method's name and the ending of a case.
import type { Terms } from '../assignment/terms.js';
import { digits, phrasesOf, zloty } from './phrases.js';

export const REFUSED = 'kończy się odmową i niczego nie zmienia';
export const BY_VALUE = 'porównuje PIN-y znak po znaku, a nie przez tożsamość (equals, nie ==)';
const EXOTIC = 'jest wartością null albo zawiera znak nowego wiersza lub cyfry spoza ASCII';

/** By the tail of the rule's id. */
type Endings = Record<string, string>;

const anyAmount = (highest: string) =>
  `działa dla każdej kwoty w pełnych groszach, od 0,01 zł do ${highest}`;

function money(terms: Terms, effect: string): Endings {
  const { floor, funds } = phrasesOf(terms);
  return {
    '': effect,
    '.any-amount': anyAmount('miliona'),
    '.negative': `z kwotą ujemną ${REFUSED}`,
    '.unusual':
      'z kwotą zero, z ułamkiem grosza lub z wieloma milionami księguje się poprawnie albo kończy się odmową',
    '.not-finite': `z kwotą NaN lub Infinity ${REFUSED}`,
    '.overdraft': `ponad ${funds}${terms.overdraft ? `, czyli poniżej ${floor},` : ''} ${REFUSED}`,
    '.credit': `może zejść z saldem poniżej zera, dokładnie do ${floor}`,
    '.exact': 'z kwotą równą saldu udaje się i zostawia 0',
    '.rounding': 'z kwotą równą saldu udaje się mimo zaokrągleń, jak 0,20 z 0,30 − 0,10',
    '.unlinked': `${REFUSED}, gdy karta nie ma konta`,
    '.no-limit': `może przekroczyć ${zloty(terms.maxWithdrawal)}: limit dotyczy tylko wypłat z bankomatu`,
  };
}

const deposit = (terms: Terms, result = ''): Endings => ({
  ...money(terms, `zwiększa saldo o swoją kwotę${result}`),
  '.credit': 'działa także przy ujemnym saldzie',
});

const withdrawal = (terms: Terms, result = ''): Endings =>
  money(terms, `zmniejsza saldo o swoją kwotę${result}`);

const limited = ({ maxWithdrawal }: Terms): Endings => ({
  '.any-amount': anyAmount(maxWithdrawal < 1_000_000 ? zloty(maxWithdrawal) : 'miliona'),
  '.limit': `powyżej ${zloty(maxWithdrawal)} ${REFUSED}`,
  '.up-to-limit': `na dokładnie ${zloty(maxWithdrawal)} udaje się, także kilka razy z rzędu`,
});

function pinCheck(terms: Terms): Endings {
  const { pinLength, lockAfter } = terms;
  const { short } = phrasesOf(terms);
  return {
    '': 'z PIN-em karty zwraca true',
    '.retry': lockAfter
      ? `przyjmuje PIN karty, dopóki błędnych z rzędu było mniej niż ${lockAfter}`
      : 'przyjmuje PIN karty po jednym lub dwóch błędnych z rzędu',
    '.lock': `po ${lockAfter ?? 0}. błędnym PIN-ie z rzędu odrzuca już na stałe także ten poprawny`,
    '.wrong': `odrzuca każde inne ${digits(pinLength)}, także dawne PIN-y i PIN-y innych kart`,
    '.lookalike': `odrzuca tekst tylko podobny do PIN-u, jak +${short} zamiast 0${short}`,
    '.by-value': BY_VALUE,
    '.exotic': `odrzuca PIN, który ${EXOTIC}`,
  };
}

const pinChange = ({ pinLength }: Terms): Endings => ({
  '': 'z poprawnym starym i potwierdzonym nowym PIN-em zwraca true, a nowy PIN obowiązuje',
  '.any-pin': `przyjmuje dowolne ${digits(pinLength)}, także z zerami na początku`,
  '.old-pin': `${REFUSED}, gdy stary PIN jest błędny`,
  '.confirmation': `${REFUSED}, gdy potwierdzenie różni się od nowego PIN-u`,
  '.malformed': `${REFUSED}, gdy nowy PIN nie ma dokładnie ${pinLength} cyfr`,
  '.same-pin': 'na ten sam PIN może się udać lub nie, a PIN pozostaje',
  '.lock': `${REFUSED}, gdy karta jest zablokowana`,
  '.by-value': BY_VALUE,
  '.exotic': `${REFUSED}, gdy któryś PIN ${EXOTIC}`,
});

/** The sentences by rule id. Some are of cases that their method does not have. */
export function methodRules(terms: Terms): Record<string, string> {
  const saysTrue = ' i zwraca true';
  const methods: [id: string, subject: string, Endings][] = [
    ['account.deposit', 'Wpłata', deposit(terms)],
    ['account.withdraw', 'Wypłata', withdrawal(terms)],
    ['card.deposit', 'Wpłata kartą', deposit(terms, saysTrue)],
    ['card.withdraw', 'Wypłata kartą', withdrawal(terms, saysTrue)],
    ['card.pin-check', 'Sprawdzenie', pinCheck(terms)],
    ['card.pin-change', 'Zmiana PIN-u', pinChange(terms)],
    ['atm.deposit', 'Wpłata w bankomacie', deposit(terms, saysTrue)],
    ['atm.withdraw', 'Wypłata z bankomatu', { ...withdrawal(terms, saysTrue), ...limited(terms) }],
    [
      'atm.transfer',
      'Przelew',
      money(terms, `przenosi kwotę z konta karty na konto odbiorcy${saysTrue}`),
    ],
    ['atm.login', 'Logowanie', pinCheck(terms)],
    ['atm.pin-change', 'Zmiana PIN-u w bankomacie', pinChange(terms)],
  ];
  return Object.fromEntries(
    methods.flatMap(([id, subject, endings]) =>
      Object.entries(endings).map(([tail, ending]) => [id + tail, `${subject} ${ending}.`]),
    ),
  );
}
