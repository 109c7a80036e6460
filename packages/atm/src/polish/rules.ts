import type { ChoiceName } from '../assignment/choices.js';
import type { Terms } from '../assignment/terms.js';
import type { Rule } from '../contract/report.js';
import { choiceInPolish } from './choices.js';
import { BY_VALUE, methodRules, REFUSED } from './method-rules.js';

const OF_SEVERAL_CLASSES: ChoiceName[] = ['zeroAmount', 'fractionOfGrosz', 'samePin', 'hugeAmount'];
const IN_SOME_ORDER = 'dają takie wyniki i salda, jak wykonane po kolei w jakiejś kolejności';
const PLACES = { account: 'na koncie', card: 'na karcie', atm: 'w bankomacie' };

/** The rules that have a sentence of their own, by id. */
const singleRules = ({ pinLength, defaultPin, overdraft }: Terms): Record<string, string> => ({
  'account.create': 'Konto da się utworzyć.',
  'account.empty': 'Nowe konto ma saldo 0.',
  'account.independent': 'Każde konto ma własne saldo.',
  'account.balance': 'Zapytanie o saldo podaje je i niczego nie zmienia.',
  'account.balance.any-amount': `Saldo jest podawane co do grosza, aż do miliona${overdraft > 0 ? ', także gdy jest ujemne' : ''}.`,
  'account.deposit.result': 'Wpłata zwraca saldo po operacji.',
  'account.withdraw.result': 'Wypłata zwraca saldo po operacji.',
  'account.types': 'Każda metoda konta zwraca liczbę.',
  'account.refusal':
    'Odrzucona wpłata lub wypłata rzuca wyjątek albo zwraca saldo, a nie sygnał taki jak -1.',
  'account.sequences': 'Reguły obowiązują także w długich ciągach wywołań na kilku kontach.',
  'card.create': 'Kartę da się utworzyć.',
  'card.default-pin': `PIN nowej karty to ${defaultPin}.`,
  'card.independent': 'Każda karta ma własny PIN i własne konto.',
  'card.link': 'Nowa karta przyjmuje konto, a powiązanie nie zmienia salda ani PIN-u.',
  'card.link.once':
    'Karta na zawsze zachowuje pierwsze konto: drugie jest pomijane albo powoduje wyjątek.',
  'card.link.shared': 'Dwie karty jednego konta widzą to samo saldo.',
  'card.init': 'Init nadaje nowej karcie PIN.',
  'card.init.malformed': `Init nie przyjmuje PIN-u, który nie ma dokładnie ${pinLength} cyfr.`,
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
  'atm.deposit.overlap': `Jednoczesne wpłaty na jedno konto ${IN_SOME_ORDER}.`,
  'atm.withdraw.overlap': `Wypłaty jednoczesne z innymi operacjami na tym samym koncie ${IN_SOME_ORDER}.`,
  'atm.transfer.overlap': `Przelewy jednoczesne z innymi operacjami, także z przelewami w przeciwną stronę, ${IN_SOME_ORDER}.`,
  'atm.types': 'Każda metoda bankomatu, która odpowiada tak lub nie, zwraca wartość logiczną.',
  'atm.sequences':
    'Reguły obowiązują także w długich ciągach wywołań na kilku bankomatach, kartach i kontach.',
});

function choiceRule({ layer }: Rule, choice: ChoiceName, { choices }: Terms): string | undefined {
  const clause = choiceInPolish(choice, choices[choice] ?? '');
  const place = OF_SEVERAL_CLASSES.includes(choice) ? ` ${PLACES[layer]}` : '';
  return clause && `Zgodnie z zadaniem ${clause}${place}.`;
}

/** Gives each rule's sentence under these terms, and `undefined` for a rule that it does not know. */
export function wordRules(terms: Terms): (rule: Rule) => string | undefined {
  const sentences = { ...methodRules(terms), ...singleRules(terms) };
  return (rule) => {
    if (rule.test !== undefined) return `Test prowadzącego „${rule.test}” musi przejść.`;
    return sentences[rule.id] ?? (rule.choice && choiceRule(rule, rule.choice, terms));
  };
}
