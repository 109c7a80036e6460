import type { ChoiceName, Choices } from '../assignment/choices.js';

const CHOICES: { [Name in ChoiceName]: Record<Choices[Name], string> } = {
  accountRefusal: {
    returns: 'konto odmawia, nie rzucając wyjątku',
    throws: 'konto odmawia, rzucając wyjątek',
  },
  cardRefusal: {
    returns: 'karta odmawia, zwracając false',
    throws: 'karta odmawia, rzucając wyjątek',
  },
  atmRefusal: {
    returns: 'bankomat odmawia, nie rzucając wyjątku',
    throws: 'bankomat odmawia, rzucając wyjątek',
  },
  login: {
    optional: 'logowanie nie jest potrzebne',
    required: 'logowanie jest wymagane i wystarcza na wiele operacji',
    'each-call': 'logowanie wystarcza tylko na jedną operację',
  },
  strangersBalance: {
    answers: 'pytanie o saldo innego konta niż konto zalogowanej karty nie rzuca wyjątku',
    throws: 'pytanie o saldo innego konta niż konto zalogowanej karty rzuca wyjątek',
  },
  secondAccount: {
    ignored: 'drugie konto karty jest pomijane',
    throws: 'dodanie drugiego konta do karty rzuca wyjątek',
  },
  zeroAmount: { refused: 'kwota zero jest odrzucana', accepted: 'kwota zero jest przyjmowana' },
  fractionOfGrosz: {
    refused: 'ułamek grosza jest odrzucany',
    accepted: 'ułamek grosza jest przyjmowany',
  },
  sameAccountTransfer: {
    refused: 'przelew na to samo konto jest odrzucany',
    accepted: 'przelew na to samo konto jest przyjmowany',
  },
  samePin: {
    accepted: 'PIN można zmienić na ten sam',
    refused: 'PIN-u nie można zmienić na ten sam',
  },
  unlinkedLogin: {
    accepted: 'kartą bez konta można się zalogować',
    refused: 'kartą bez konta nie można się zalogować',
  },
  lock: {
    never: 'karta nigdy się nie blokuje',
    'after-three': 'karta blokuje się po trzech błędnych PIN-ach z rzędu',
  },
  balances: {
    exact: 'salda nie mają błędów zaokrągleń',
    doubles: 'salda zaokrąglają się jak zwykłe liczby double',
  },
  beforeInit: {
    'default-pin': 'karta działa przed Init, z PIN-em z samych zer',
    unusable: 'karta nie działa przed Init',
  },
  secondInit: { ignored: 'drugi Init jest pomijany', throws: 'drugi Init rzuca wyjątek' },
  missingAccount: {
    null: 'GetAccount nie rzuca wyjątku, gdy karta nie ma konta',
    throws: 'GetAccount rzuca wyjątek, gdy karta nie ma konta',
  },
  nullAccount: {
    ignored: 'powiązanie karty z null jest pomijane',
    throws: 'powiązanie karty z null rzuca wyjątek',
  },
  hugeAmount: {
    accepted: 'kwota wielu milionów jest przyjmowana',
    refused: 'kwota wielu milionów jest odrzucana',
  },
};

/** One option of a choice, as `CHOICES` words it but in Polish: a clause that follows "że". */
export function choiceInPolish(name: string, option: string): string | undefined {
  return (CHOICES as Partial<Record<string, Record<string, string>>>)[name]?.[option];
}
