const OPERATIONS = {
  'account.deposit': ['Wpłata', 'zwiększa saldo o swoją kwotę'],
  'account.withdraw': ['Wypłata', 'zmniejsza saldo o swoją kwotę'],
  'card.deposit': ['Wpłata kartą', 'zwiększa saldo o swoją kwotę i zwraca true'],
  'card.withdraw': ['Wypłata kartą', 'zmniejsza saldo o swoją kwotę i zwraca true'],
  'atm.deposit': ['Wpłata w bankomacie', 'zwiększa saldo o swoją kwotę i zwraca true'],
  'atm.withdraw': ['Wypłata z bankomatu', 'zmniejsza saldo o swoją kwotę i zwraca true'],
  'atm.transfer': ['Przelew', 'przenosi kwotę z konta karty na konto odbiorcy i zwraca true'],
} as const;

const REFUSED = 'kończy się odmową i niczego nie zmienia';
const BY_VALUE = 'porównuje PIN-y znak po znaku, a nie przez tożsamość (equals, nie ==)';
const EXOTIC = 'jest wartością null albo zawiera znak nowego wiersza lub cyfry spoza ASCII';

const MONEY = {
  '.any-amount': 'działa dla każdej kwoty w pełnych groszach, od 0,01 do miliona',
  '.negative': `z kwotą ujemną ${REFUSED}`,
  '.unusual':
    'z kwotą zero, z ułamkiem grosza lub z wieloma milionami księguje się poprawnie albo kończy się odmową',
  '.not-finite': `z kwotą NaN lub Infinity ${REFUSED}`,
  '.overdraft': `z kwotą większą od salda ${REFUSED}`,
  '.exact': 'z kwotą równą saldu udaje się i zostawia 0',
  '.rounding': 'z kwotą równą saldu udaje się mimo zaokrągleń, jak 0,20 z 0,30 − 0,10',
  '.unlinked': `${REFUSED}, gdy karta nie ma konta`,
};

const PIN_CHECK = {
  '': 'z PIN-em karty zwraca true',
  '.retry': 'przyjmuje PIN karty po jednym lub dwóch błędnych z rzędu',
  '.wrong': 'odrzuca każde inne cztery cyfry, także dawne PIN-y i PIN-y innych kart',
  '.lookalike': 'odrzuca tekst tylko podobny do PIN-u, jak +123 zamiast 0123',
  '.by-value': BY_VALUE,
  '.exotic': `odrzuca PIN, który ${EXOTIC}`,
};

const PIN_CHANGE = {
  '': 'z poprawnym starym i potwierdzonym nowym PIN-em zwraca true, a nowy PIN obowiązuje',
  '.any-pin': 'przyjmuje dowolne cztery cyfry, także z zerami na początku',
  '.old-pin': `${REFUSED}, gdy stary PIN jest błędny`,
  '.confirmation': `${REFUSED}, gdy potwierdzenie różni się od nowego PIN-u`,
  '.malformed': `${REFUSED}, gdy nowy PIN nie ma dokładnie czterech cyfr`,
  '.same-pin': 'na ten sam PIN może się udać lub nie, a PIN pozostaje',
  '.by-value': BY_VALUE,
  '.exotic': `${REFUSED}, gdy któryś PIN ${EXOTIC}`,
};

function sentences(
  call: string,
  subject: string,
  endings: Record<string, string>,
): [string, string][] {
  return Object.entries(endings).map(([kind, ending]) => [call + kind, `${subject} ${ending}.`]);
}

/** The contract's sentences in Polish, by rule id. */
export const POLISH_RULES: Record<string, string> = {
  ...Object.fromEntries([
    ...Object.entries(OPERATIONS).flatMap(([call, [subject, effect]]) =>
      sentences(call, subject, { '': effect, ...MONEY }),
    ),
    ...sentences('card.pin-check', 'Sprawdzenie', PIN_CHECK),
    ...sentences('atm.login', 'Logowanie', PIN_CHECK),
    ...sentences('card.pin-change', 'Zmiana PIN-u', PIN_CHANGE),
    ...sentences('atm.pin-change', 'Zmiana PIN-u w bankomacie', PIN_CHANGE),
  ]),
  'account.create': 'Konto da się utworzyć.',
  'account.empty': 'Nowe konto ma saldo 0.',
  'account.independent': 'Każde konto ma własne saldo.',
  'account.balance': 'Zapytanie o saldo podaje je i niczego nie zmienia.',
  'account.deposit.result': 'Wpłata zwraca saldo po operacji.',
  'account.withdraw.result': 'Wypłata zwraca saldo po operacji.',
  'account.types': 'Każda metoda konta zwraca liczbę.',
  'account.refusal':
    'Odrzucona wpłata lub wypłata rzuca wyjątek albo zwraca saldo, a nie sygnał taki jak -1.',
  'account.sequences': 'Reguły obowiązują także w długich ciągach wywołań na kilku kontach.',
  'card.create': 'Kartę da się utworzyć.',
  'card.default-pin': 'PIN nowej karty to 0000.',
  'card.independent': 'Każda karta ma własny PIN i własne konto.',
  'card.link': 'Nowa karta przyjmuje konto, a powiązanie nie zmienia salda ani PIN-u.',
  'card.link.once':
    'Karta na zawsze zachowuje pierwsze konto: drugie jest pomijane albo powoduje wyjątek.',
  'card.link.shared': 'Dwie karty jednego konta widzą to samo saldo.',
  'card.init': 'Init nadaje nowej karcie PIN.',
  'card.init.malformed': 'Init nie przyjmuje PIN-u, który nie ma dokładnie czterech cyfr.',
  'card.init.confirmation': 'Init nie przyjmuje PIN-u, którego potwierdzenie się różni.',
  'card.init.by-value': `Init ${BY_VALUE}.`,
  'card.init.once':
    'Drugi Init jest pomijany albo rzuca wyjątek, więc nie zastąpi nieznanego PIN-u.',
  'card.get-account': 'GetAccount zwraca konto powiązane z kartą.',
  'card.types': 'Każda metoda karty, która odpowiada tak lub nie, zwraca wartość logiczną.',
  'card.sequences': 'Reguły obowiązują także w długich ciągach wywołań na kilku kartach i kontach.',
  'atm.create': 'Bankomat da się utworzyć.',
  'atm.login.unlinked': 'Logowanie kartą bez konta może się udać lub nie i niczego nie zmienia.',
  'atm.balance': 'Po zalogowaniu bankomat pokazuje saldo konta karty.',
  'atm.transfer.same-account':
    'Przelew na własne konto może się udać lub nie, a saldo się nie zmienia.',
  'atm.transfer.no-recipient': 'Przelew do null kończy się odmową, a pieniądze zostają na koncie.',
  'atm.independent':
    'Bankomat obsługuje kartę po karcie i zmienia tylko tę kartę i te konta, które mu podano.',
  'atm.session.none': `Bez logowania operacja wykonuje się w całości albo ${REFUSED}.`,
  'atm.session.wrong-pin':
    'Gdy logowanie jest wymagane, logowanie błędnym PIN-em niczego nie otwiera.',
  'atm.session.other-card':
    'Gdy logowanie jest wymagane, zalogowanie jednej karty nie otwiera innej.',
  'atm.session.required':
    'Bankomat, który wymaga logowania do którejś operacji na pieniądzach, wymaga go do każdej, która je pobiera.',
  'atm.types': 'Każda metoda bankomatu, która odpowiada tak lub nie, zwraca wartość logiczną.',
  'atm.sequences':
    'Reguły obowiązują także w długich ciągach wywołań na kilku bankomatach, kartach i kontach.',
};

/** The outcomes of the mutants' counterexamples that are words and not values. */
export const POLISH_OUTCOMES: Record<string, string> = {
  'false or an exception': 'false lub wyjątek',
  'an object': 'obiekt',
};
