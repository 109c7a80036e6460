import { JAVA_RELEASE } from '../releases.js';
import type { Facts, Wording } from './wording.js';

const decimal = (value: number | string) => String(value).replace('.', ',');
const percent = (share: number) => `${decimal(Number((100 * share).toFixed(2)))}%`;
const zloty = (amount: number) => `${decimal(amount.toFixed(2).replace('.00', ''))} zł`;

function rules(facts: Facts): string[] {
  const { pinLength, defaultPin, overdraft, maxWithdrawal, lockAfter, edition, method } = facts;
  const wrongPins =
    lockAfter === 1 ? 'jednym błędnym PIN-ie' : `${lockAfter!} błędnych PIN-ach z rzędu`;
  return [
    'Kwoty są dodatnie i podane w złotych, np. 384,34. Kwota ujemna jest odrzucana.',
    overdraft > 0
      ? `Nowe konto ma saldo 0. Wypłata lub przelew może obniżyć saldo dokładnie do −${zloty(overdraft)}, ale nie niżej.`
      : 'Nowe konto ma saldo 0. Można wypłacić lub przelać całe saldo, ale saldo nigdy nie jest ujemne.',
    maxWithdrawal < Infinity &&
      `Bankomat wypłaca jednorazowo najwyżej ${zloty(maxWithdrawal)} i odmawia wypłaty większej kwoty. Ten limit nie dotyczy kart, kont, wpłat ani przelewów.`,
    `PIN składa się z dokładnie ${pinLength} cyfr od 0 do 9 i może zaczynać się od zera. ` +
      (edition === 1
        ? `Nowa karta ma PIN \`${defaultPin}\`.`
        : `Metoda ${method('card.init')} nadaje nowej karcie PIN, jeśli ma on poprawny format i podano go dwa razy tak samo.`),
    'PIN zmienia się tylko wtedy, gdy stary PIN jest prawidłowy, a nowy ma poprawny format i podano go dwa razy tak samo.',
    lockAfter !== undefined &&
      `Po ${wrongPins}, i nie wcześniej, karta blokuje się na stałe: odrzuca także prawidłowy PIN i nie pozwala go zmienić. Liczą się błędne PIN-y podane w ${method('card.pin-check')} i przy logowaniu. Dopóki karta nie jest zablokowana, prawidłowy PIN zeruje licznik.`,
    'Karta jest powiązana z najwyżej jednym kontem, na stałe. Karta bez konta odmawia operacji na pieniądzach.',
    'Przelew zabiera z jednego konta dokładnie tyle, ile dodaje do drugiego.',
    'Odrzucona operacja niczego nie zmienia i nigdy nie zwraca `true`.',
    'Każde konto, karta i bankomat ma własny stan. Kilka kart może korzystać z jednego konta.',
  ].filter((rule) => rule !== false);
}

const choices = ({ defaultPin, method }: Facts): Wording['choices'] => ({
  accountRefusal: {
    open: 'Konto odmawia, rzucając wyjątek albo zwracając niezmienione saldo.',
    returns: 'Konto odmawia, zwracając niezmienione saldo, i nie rzuca wyjątku.',
    throws: 'Konto odmawia wpłaty lub wypłaty, rzucając wyjątek.',
  },
  cardRefusal: {
    open: 'Karta odmawia, rzucając wyjątek albo zwracając `false`.',
    returns: 'Karta odmawia, zwracając `false`, i nie rzuca wyjątku.',
    throws: `Karta odmawia wpłaty, wypłaty lub zmiany PIN-u, rzucając wyjątek. Metoda ${method('card.pin-check')} nadal zwraca \`false\` dla błędnego PIN-u.`,
  },
  atmRefusal: {
    open: 'Bankomat odmawia, rzucając wyjątek albo zwracając `false`.',
    returns: 'Bankomat odmawia, zwracając `false`, i nie rzuca wyjątku.',
    throws: 'Bankomat odmawia, rzucając wyjątek, także przy logowaniu.',
  },
  login: {
    open: 'Bankomat może wymagać zalogowania przed operacjami i może zakończyć sesję po każdej z nich.',
    optional: 'Bankomat obsługuje kartę także bez logowania.',
    required:
      'Bankomat obsługuje tylko zalogowaną kartę, a jedno logowanie wystarcza na wiele operacji.',
    'each-call':
      'Bankomat obsługuje tylko zalogowaną kartę, a jedno logowanie wystarcza na jedną operację.',
  },
  strangersBalance: {
    open: 'Zapytany o saldo konta, które nie należy do zalogowanej karty, bankomat może zwrócić cokolwiek albo rzucić wyjątek.',
    answers:
      'Zapytany po zalogowaniu o saldo konta, które nie należy do karty, bankomat nie rzuca wyjątku.',
    throws:
      'Zapytany o saldo konta, które nie należy do zalogowanej karty, bankomat rzuca wyjątek.',
  },
  secondAccount: {
    open: `Drugie wywołanie ${method('card.link')} jest ignorowane albo rzuca wyjątek.`,
    ignored: `Drugie wywołanie ${method('card.link')} jest ignorowane i nie rzuca wyjątku.`,
    throws: `Drugie wywołanie ${method('card.link')} rzuca wyjątek.`,
  },
  zeroAmount: {
    open: 'Kwota zerowa jest przyjmowana albo odrzucana.',
    refused: 'Kwota zerowa jest odrzucana.',
    accepted: 'Kwota zerowa jest przyjmowana i nie zmienia żadnego salda.',
  },
  fractionOfGrosz: {
    open: 'Kwota z ułamkiem grosza, np. 10,005, jest przyjmowana albo odrzucana.',
    refused: 'Kwota z ułamkiem grosza, np. 10,005, jest odrzucana.',
    accepted: 'Kwota z ułamkiem grosza, np. 10,005, jest przyjmowana.',
  },
  sameAccountTransfer: {
    open: 'Przelew na własne konto karty jest przyjmowany albo odrzucany. Saldo się nie zmienia.',
    refused: 'Przelew na własne konto karty jest odrzucany.',
    accepted: 'Przelew na własne konto karty jest przyjmowany, a saldo się nie zmienia.',
  },
  samePin: {
    open: 'Zmiana PIN-u na ten sam jest przyjmowana albo odrzucana.',
    accepted: 'PIN można zmienić na ten sam.',
    refused: 'Zmiana PIN-u na ten sam jest odrzucana.',
  },
  unlinkedLogin: {
    open: 'Logowanie kartą bez konta jest przyjmowane albo odrzucane.',
    accepted: 'Kartą bez konta można się zalogować.',
    refused: 'Logowanie kartą bez konta jest odrzucane.',
  },
  lock: {
    open: 'Karta może się blokować po trzech lub więcej błędnych PIN-ach z rzędu albo nie blokować się wcale.',
    never: 'Karta nigdy się nie blokuje, bez względu na liczbę błędnych PIN-ów.',
    'after-three': `Błędny stary PIN w ${method('card.pin-change')} może liczyć się do blokady, ale nie musi.`,
  },
  balances: {
    open: 'Saldo może mieć błąd zaokrąglenia mniejszy niż pół grosza.',
    exact: 'Saldo nie ma błędu zaokrąglenia: wpłaty 0,10 i 0,20 dają dokładnie 0,30.',
    doubles:
      'Saldo jest zwykłą sumą zmiennoprzecinkową, bez zaokrąglania: wpłaty 0,10 i 0,20 dają 0,30000000000000004.',
  },
  beforeInit: {
    open: `Przed wywołaniem ${method('card.init')} karta nie działa albo ma PIN \`${defaultPin}\`.`,
    'default-pin': `Przed wywołaniem ${method('card.init')} karta działa z PIN-em \`${defaultPin}\`.`,
    unusable: `Przed wywołaniem ${method('card.init')} karta nie przyjmuje żadnego PIN-u.`,
  },
  secondInit: {
    open: `Drugie wywołanie ${method('card.init')} jest ignorowane albo rzuca wyjątek.`,
    ignored: `Drugie wywołanie ${method('card.init')} jest ignorowane i nie rzuca wyjątku.`,
    throws: `Drugie wywołanie ${method('card.init')} rzuca wyjątek.`,
  },
  missingAccount: {
    open: `Dla karty bez konta ${method('card.get-account')} zwraca \`null\` albo rzuca wyjątek.`,
    null: `Dla karty bez konta ${method('card.get-account')} zwraca \`null\`.`,
    throws: `Dla karty bez konta ${method('card.get-account')} rzuca wyjątek.`,
  },
  nullAccount: {
    open: `Metoda ${method('card.link')} ignoruje \`null\` albo rzuca wyjątek.`,
    ignored: `Metoda ${method('card.link')} ignoruje \`null\` i nie rzuca wyjątku.`,
    throws: `Metoda ${method('card.link')} rzuca wyjątek dla \`null\`.`,
  },
  hugeAmount: {
    open: 'Kwota rzędu wielu milionów jest przyjmowana albo odrzucana.',
    accepted: 'Kwota rzędu wielu milionów jest przyjmowana.',
    refused: 'Kwota powyżej 10 milionów jest odrzucana.',
  },
});

/** The handout and the starter's comments, in Polish. */
export const polish = (facts: Facts): Wording => ({
  title: 'Zadanie: bankomat',
  task: {
    java: 'Napisz w Javie konto bankowe, kartę płatniczą i bankomat, a następnie je przetestuj. Klasy `Account`, `CreditCard` i `Atm` znajdują się w pakiecie `com.uj.atm.common` i każda ma konstruktor bez argumentów. Implementują trzy poniższe interfejsy z pakietu `com.uj.atm.interfaces`. Nie zmieniaj interfejsów i nie dodawaj innych publicznych metod ani pól.',
    typescript:
      'Napisz w TypeScripcie konto bankowe, kartę płatniczą i bankomat, a następnie je przetestuj. Plik `src/index.ts` eksportuje klasy `Account`, `CreditCard` i `Atm`, a każda z nich ma konstruktor bez argumentów. Implementują one trzy poniższe interfejsy. Nie zmieniaj interfejsów i nie dodawaj innych metod publicznych.',
  },
  headings: {
    interfaces: 'Interfejsy',
    rules: 'Zasady',
    choices: 'Do twojej decyzji',
    off: 'Nie podlega ocenie',
    tests: 'Twoje testy',
    allowed: 'Z czego wolno korzystać',
    checking: 'Sprawdzanie rozwiązania',
    marks: 'Ocena',
    handIn: 'Oddanie pracy',
  },
  interfaces: {
    account: 'Konto bankowe. Kwoty są podane w złotych.',
    card: 'Karta płatnicza z PIN-em i najwyżej jednym kontem.',
    atm: 'Bankomat. Każda wartość logiczna mówi, czy operację wykonano.',
  },
  methods: {
    'account.balance': 'Zwraca saldo.',
    'account.deposit': 'Dodaje kwotę i zwraca saldo po wpłacie.',
    'account.withdraw': 'Odejmuje kwotę i zwraca saldo po wypłacie.',
    'card.pin-change':
      'Ustawia nowy PIN po podaniu starego i dwukrotnie nowego. Zwraca, czy się udało.',
    'card.pin-check': 'Zwraca, czy to jest PIN tej karty.',
    'card.link': 'Wiąże kartę z kontem.',
    'card.deposit': 'Wpłaca na konto karty. Zwraca, czy się udało.',
    'card.withdraw': 'Wypłaca z konta karty. Zwraca, czy się udało.',
    'card.init': 'Nadaje PIN nowej karcie.',
    'card.get-account': 'Zwraca konto karty.',
    'atm.login': 'Loguje kartę, jeśli podano jej PIN.',
    'atm.balance': 'Zwraca saldo konta zalogowanej karty.',
    'atm.pin-change': 'Zmienia PIN karty.',
    'atm.deposit': 'Wpłaca na konto karty.',
    'atm.withdraw': 'Wypłaca z konta karty.',
    'atm.transfer': 'Przelewa kwotę z konta karty na konto odbiorcy.',
  },
  rules: rules(facts),
  choices: choices(facts),
  openChoices:
    'Zadanie nie rozstrzyga poniższych kwestii. Każdy wybór jest poprawny, więc twoje testy nie mogą zakładać żadnego z nich.',
  off: {
    opening: 'Tym razem nie liczą się:',
    method: (name) => `Reguły metody ${name}.`,
  },
  tests: {
    task: 'Napisz nietrywialne testy każdej metody i postaraj się wykryć jak najwięcej prawdopodobnych błędów. Używaj tylko konstruktorów i metod interfejsów, aby twoje testy dało się uruchomić na cudzym rozwiązaniu.',
    java: 'Pisz je w JUnit 4, w katalogu `src/test/java`. Uruchomisz je w IDE albo poleceniem `mvn test`.',
    typescript:
      'Pisz je w `node:test`, w plikach `test/*.test.ts`. Uruchomisz je poleceniem `npm test`.',
  },
  allowed: {
    java: `Używaj Javy ${JAVA_RELEASE} z pakietami \`java.lang\`, \`java.util\`, \`java.math\`, \`java.text\` i \`java.time\` oraz strumieniami w pamięci, a w testach także bibliotek JUnit i Hamcrest. Nie korzystaj z plików, sieci, innych programów, zmiennych środowiskowych ani refleksji.`,
    typescript:
      'Używaj własnych plików i modułów Node.js. Nie czytaj innych plików, zapisuj tylko w katalogu roboczym i nie korzystaj z sieci, innych programów ani wątków roboczych.',
    otherwise: 'Praca, która tego próbuje, nie jest oceniana.',
  },
  checking: {
    java: `Projekt startowy zawiera program sprawdzający, który wymaga Node.js (20.19 albo 22.13 i nowsze) oraz JDK (${JAVA_RELEASE} lub nowsze). W katalogu projektu uruchom:`,
    typescript:
      'Projekt startowy zawiera program sprawdzający, który wymaga tylko Node.js (20.19 albo 22.13 i nowsze). W katalogu projektu uruchom:',
    result:
      'Dla każdej złamanej reguły program wypisuje wywołania, które pokazują błąd. Na GitHubie to samo sprawdzenie uruchamia się po każdym `git push`.',
  },
  marks: {
    codeAlone: 'Ocena dotyczy kodu. Osoba prowadząca może ocenić testy osobno.',
    shares: (code, tests) =>
      `Kod daje ${percent(code)} oceny, a testy ${percent(tests)}. Program sprawdzający ocenia tylko kod.`,
    code: 'Kod zgodny ze wszystkimi zasadami dostaje pełną ocenę. Każdy błąd kosztuje tym więcej, im większą robi szkodę: wpuszczenie niewłaściwej osoby oraz stworzenie lub zgubienie pieniędzy kosztuje więcej niż zły wynik metody.',
    extraPublic: (cost) =>
      `Publiczne metody lub pola spoza interfejsów albo zmieniona sygnatura kosztują jednorazowo ${percent(cost)} oceny za kod.`,
    tests: (target) =>
      `Twoje testy są uruchamiane na rozwiązaniach, z których każde łamie jedną zasadę. Błąd jest wykryty, jeśli zawiedzie asercja. Dla każdej metody liczy się odsetek wykrytych błędów: średnia ${percent(target)} daje pełną ocenę za testy, a niższa proporcjonalnie mniej. Testy, które nie przechodzą na żadnym poprawnym rozwiązaniu, niczego nie wykrywają.`,
    points: (points) => `Do zdobycia jest ${decimal(points)} pkt.`,
    weight: (pattern, factor) =>
      `Waga reguł ${pattern} programu sprawdzającego jest mnożona przez ${decimal(factor)}.`,
    teacherTests:
      'Osoba prowadząca uruchamia też własne testy. Nie ma ich w projekcie startowym, a liczą się do oceny.',
  },
  handIn: 'Jeśli nie ustalono inaczej, oddaj projekt jako `Nazwisko_Imię.zip`.',
  stub: 'jeszcze nie napisano',
});
