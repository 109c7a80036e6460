import type { Assignment } from '@x/atm/contract';
import { choiceInPolish, mutantInPolish } from '@x/atm/mutants';
import { IN_ENGLISH, type AssumptionWords } from '../../judge/assumption.js';
import type { FaultResult } from '../../judge/suite-report.js';

const ENGLISH = {
  title: 'Your tests',
  method: 'Your tests were run on implementations with one fault each.',
  notCounted: 'This score is not part of the mark above.',
  counted: (mean: string, target: string, mark: string) =>
    `On average over the methods they catch ${mean} of the faults. Catching ${target} earns the full mark for tests, so yours is ${mark}.`,
  caught: (caught: number, total: number) => `Faults caught: ${caught} of ${total}`,
  untested: 'No fault is caught in:',
  missed: 'Faults that your tests missed',
  missedFreely: 'Other missed faults, which do not count',
  crashed: 'a test crashed on it, but no assertion failed',
  unfair: 'Tests that fail on some correct implementations',
  assumes: (assumption: string) => `They assume that ${assumption}`,
  notScored: 'not counted',
  leftOut: 'Files whose tests could not all be run',
  statuses: {
    wrong: 'Tests that fail on every correct implementation',
    outside: 'Tests that use something outside the interfaces',
    broken: 'Tests that do not compile',
    unstable: 'Tests that do not always end the same way',
    skipped: 'Tests that are switched off',
  },
  reasons: {
    threw: 'A call threw an exception that the test does not catch.',
    stopped: 'It hangs, ends the program or goes beyond a limit.',
    mock: 'It uses a mock.',
    'own-implementation': 'It uses its own implementation of an interface.',
    reflection: 'It uses reflection.',
  },
  assumption: IN_ENGLISH,
  describe: (fault: FaultResult, _assignment?: Assignment) => fault.description,
};

/** What a language must give. */
export type TestsWords = typeof ENGLISH;

const IN_POLISH: AssumptionWords = {
  option: (choice, option) => choiceInPolish(choice, option)!,
  or: ' albo że ',
  needsLogin: 'logowanie jest wymagane',
  lastingLogin: 'jedno logowanie wystarcza na więcej niż jedną operację',
  exception: (name) =>
    `odmowa rzuca ${name === undefined ? 'określony wyjątek' : `wyjątek ${name}`}`,
};

const POLISH: TestsWords = {
  title: 'Twoje testy',
  method: 'Twoje testy uruchomiono na implementacjach, z których każda ma jeden błąd.',
  notCounted: 'Ta ocena nie jest wliczona w powyższy wynik.',
  counted: (mean, target, mark) =>
    `Wykrywają średnio ${mean} błędów jednej metody. Pełną ocenę za testy daje wykrycie ${target}, więc Twoja wynosi ${mark}.`,
  caught: (caught, total) => `Wykryte błędy: ${caught} z ${total}`,
  untested: 'Nie wykrywają żadnego błędu w:',
  missed: 'Błędy, których Twoje testy nie wykryły',
  missedFreely: 'Inne niewykryte błędy, które się nie liczą',
  crashed: 'test uległ na nim awarii, ale żadna asercja nie zawiodła',
  unfair: 'Testy, które nie przechodzą na niektórych poprawnych implementacjach',
  assumes: (assumption) => `Zakładają, że ${assumption}`,
  notScored: 'nie liczy się',
  leftOut: 'Pliki, z których nie udało się uruchomić wszystkich testów',
  statuses: {
    wrong: 'Testy, które nie przechodzą na żadnej poprawnej implementacji',
    outside: 'Testy, które używają czegoś spoza interfejsów',
    broken: 'Testy, które się nie kompilują',
    unstable: 'Testy, które nie zawsze kończą się tak samo',
    skipped: 'Testy wyłączone',
  },
  reasons: {
    threw: 'Wywołanie rzuciło wyjątek, którego test nie przechwytuje.',
    stopped: 'Zawiesza się, kończy program albo przekracza limit.',
    mock: 'Używa atrapy (mocka).',
    'own-implementation': 'Używa własnej implementacji interfejsu.',
    reflection: 'Używa refleksji.',
  },
  assumption: IN_POLISH,
  describe: mutantInPolish,
};

/** The words about a student's tests, in the language of the page. */
export const testsWordsIn = (language: string): TestsWords =>
  language === 'pl' ? POLISH : ENGLISH;
