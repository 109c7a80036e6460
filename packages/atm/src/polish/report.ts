import type { Assignment } from '../assignment/assignment.js';
import { termsOf } from '../assignment/terms.js';
import { subjectOf } from '../contract/counterexample/languages.js';
import type {
  Counterexample,
  Deduction,
  Harm,
  Notation,
  ReasonCode,
  Rule,
  RuleResult,
} from '../contract/report.js';
import { wordRules } from './rules.js';

const REASONS: Record<ReasonCode, (cause: string) => string> = {
  blocked: (cause) => `Nie da się jej ocenić, dopóki nie jest spełniona reguła ${cause}.`,
  incomplete: (cause) =>
    `Jak dotąd jest spełniona, ale części przypadków nie da się sprawdzić, dopóki nie jest spełniona reguła ${cause}.`,
  inherited: (cause) =>
    `Jej wywołania kończą się źle, bo złamana jest reguła ${cause}. Napraw ją najpierw: może zasłaniać inny błąd.`,
  off: () => 'Zadanie ją wyłącza.',
  'needs-off': (cause) => `Opiera się na regule ${cause}, którą zadanie wyłącza.`,
  'not-run': () => 'Nie udało się uruchomić kodu.',
  'second-edition-only': () => 'Dotyczy tylko karty z metodami Init i GetAccount.',
  'first-edition-only': () => 'Nie dotyczy karty, która dostaje PIN przez Init.',
  'no-string-identity': () => 'W tym języku równych napisów nie da się od siebie odróżnić.',
  'no-login-demanded': () => 'Ten bankomat nie wymaga logowania.',
  'no-overlap': () =>
    'Wywołania nakładają się tylko w metodach JavaScriptu, które zwracają obietnice.',
};

const EXPECTED: Record<NonNullable<Counterexample['expectedCode']>, string> = {
  refusal: 'odmowa: false lub wyjątek',
  exception: 'wyjątek',
  'no-exception': 'brak wyjątku',
  answer: 'odpowiedź',
  object: 'obiekt',
  number: 'liczba',
  boolean: 'wartość logiczna',
};

const ACTUAL: Record<NonNullable<Counterexample['actualCode']>, string> = {
  threw: 'wyjątek',
  'broke-down': 'zawieszenie lub awaria programu',
  object: 'obiekt',
};

const HARMS: Record<Harm, string> = {
  useless: 'w ogóle nie działa',
  access: 'wpuszcza niewłaściwą osobę',
  money: 'tworzy lub gubi pieniądze',
  breakdown: 'zawiesza się lub ulega awarii przy niektórych danych',
  state: 'zostawia błędny PIN lub powiązanie z kontem',
  refusal: 'odmawia tego, co musi wykonać',
  answer: 'zwraca błędną wartość',
  choice: 'działa inaczej, niż ustala zadanie',
  edge: 'zawodzi przy nietypowych danych',
  test: 'nie przechodzi testu prowadzącego',
};

function counterexampleInPolish(counterexample: Counterexample): Counterexample {
  const { expected, expectedCode, actual, actualCode, detail, oneOf } = counterexample;
  return {
    ...counterexample,
    expected: expectedCode ? EXPECTED[expectedCode] : (oneOf?.join(' lub ') ?? expected),
    actual: actualCode ? [ACTUAL[actualCode], detail].filter(Boolean).join(': ') : actual,
  };
}

/**
 * A copy of a report, or of any `{ rules, assignment }`, with the rules' descriptions, reasons and
 * counterexamples in Polish. Code, ids and the messages of tests and exceptions stay as they are.
 */
export function inPolish<Report extends { rules: readonly Rule[]; assignment?: Assignment }>(
  report: Report,
): Report {
  const describe = wordRules(termsOf(report.assignment));
  const rules = report.rules.map((rule: Rule & Partial<RuleResult>) => {
    const { counterexample, reasonCode, cause = '' } = rule;
    return {
      ...rule,
      description: describe(rule) ?? rule.description,
      ...(reasonCode && { reason: REASONS[reasonCode](cause) }),
      ...(counterexample && { counterexample: counterexampleInPolish(counterexample) }),
    };
  });
  return { ...report, rules };
}

/** What `formatDeduction` says, in Polish. */
export const deductionInPolish = ({ harm }: Deduction): string => HARMS[harm];

/** What `formatFault` says, in Polish. */
export function faultInPolish(result: RuleResult, notation: Notation = {}): string {
  if (result.test !== undefined) return `Test prowadzącego „${result.test}” nie przechodzi`;
  return `${subjectOf(result, notation)} ${result.harm ? HARMS[result.harm] : 'łamie regułę'}`;
}
