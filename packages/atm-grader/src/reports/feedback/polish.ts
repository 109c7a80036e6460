import { faultInPolish, inPolish } from '@x/atm/contract';
import type { Words } from './english.js';

/** The words of the page. */
export const POLISH: Words = {
  language: 'pl',
  title: 'Zadanie „Bankomat”: wyniki',
  late: 'oddane po terminie',
  mark: 'Twój wynik',
  verdicts: {
    passed: 'Twój kod spełnia wszystkie oceniane reguły.',
    failed: 'Twój kod nie spełnia wszystkich reguł.',
    'not-judged': 'Twojego rozwiązania nie udało się uruchomić, więc nie zostało ocenione.',
  },
  rulesPassed: (passed, total) => `Spełnione reguły: ${passed} z ${total}.`,
  whyNotJudged: 'Dlaczego praca nie została oceniona',
  partNotRun: 'Czego nie dało się zaliczyć',
  errors: {
    'compile-error': 'Kod się nie kompiluje.',
    'no-implementation': 'Nie znaleziono klas konta, karty i bankomatu.',
    'no-tests': 'Nie znaleziono testów.',
    'not-found': 'Nie znaleziono pracy.',
    unreadable: 'Nie udało się odczytać oddanych plików.',
    'limit-exceeded': 'Praca jest za duża albo działa za długo.',
    'start-failed': 'Program zakończył się lub zawiesił zaraz po uruchomieniu.',
    'needs-library': 'Kod wymaga biblioteki, której sprawdzarka nie ma.',
    'needs-newer-jdk': 'Kod wymaga nowszej Javy niż ta, którą ma sprawdzarka.',
    'needs-trust': 'Kod robi coś, na co sprawdzarka nie pozwala, na przykład otwiera plik.',
    'not-own-work': 'Klasy pochodzą z pakietu sprawdzarki i nie są Twoją pracą.',
  },
  notYours: 'Sprawdzarka nie mogła wykonać swojej pracy. To nie Twoja wina: powiadom prowadzącego.',
  parts: (code, tests, share) =>
    `Twój kod uzyskał ${code}, a Twoje testy ${tests}. Testy stanowią ${share} wyniku.`,
  comment: 'Komentarz prowadzącego:',
  ledger: 'Skąd ten wynik',
  entries: {
    'not-own-work': 'Kod nie jest Twoją pracą',
    'public-members': 'Składowe publiczne spoza interfejsów',
    tests: 'Błędy, których Twoje testy nie wykrywają',
    adjustment: 'Korekta prowadzącego',
  },
  broken: 'Złamana reguła:',
  blocks: 'Przez to nie działa też',
  fullMark: 'Maksimum',
  faults: 'Co nie działa',
  howToRead:
    'Każdy przykład to krótki ciąg wywołań, który ujawnia błąd. Zawodzi jego ostatni wiersz.',
  hardening: 'Co jeszcze warto poprawić',
  hardeningCostsNothing: 'Te błędy widać tylko przy nietypowych danych. Nie obniżyły wyniku.',
  expected: 'Oczekiwano',
  actual: 'Twój kod dał',
  inherited: 'Reguły złamane tylko przez ten błąd, bez dalszej straty punktów',
  skipped: 'Reguły, których przez to nie dało się ocenić',
  passedRules: 'Spełnione reguły',
  publicCostsNothing: 'Zadanie ich nie dopuszcza. Nie są wliczone w powyższy wynik.',
  publicCost: (cost) => `Zadanie ich nie dopuszcza. Łącznie kosztują ${cost} wyniku za kod.`,

  translate: inPolish,
  describeFault: faultInPolish,
};
