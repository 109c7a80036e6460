import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  checkContract,
  deductionInPolish,
  faultInPolish,
  inPolish,
  rulesOf,
} from '../src/contract/index.js';
import {
  buildImplementation,
  choiceInPolish,
  CHOICES,
  mutantInPolish,
  mutantsOf,
  RACY_MUTANTS,
} from '../src/mutants/index.js';
import { anyAssignment } from './assignment/arbitrary.js';

const RUNS = { seed: 1, numRuns: process.env.QUARTET_LONG ? 300 : 25 };
const NOT_POLISH = /\b(the|is|of|and|with|undefined)\b|Infinity zł/i;

/** The Polish is a sentence, and has the English one's amounts and PINs. */
function expectTranslated({ id, description }, polish) {
  expect(polish, id).not.toBe(description);
  expect(polish, id).not.toMatch(NOT_POLISH);
  expect(polish, id).toMatch(/^\S.*\.$/);
  if (id.includes('before-init')) return;
  for (const number of description.match(/\d{3,}(\.\d+)?|\d+\.\d+/g) ?? []) {
    expect(polish, id).toContain(number.replace('.', ','));
  }
}

test('under any assignment, every mutant has its Polish sentence', () => {
  fc.assert(
    fc.property(anyAssignment, fc.constantFrom(1, 2), (assignment, edition) => {
      for (const mutant of mutantsOf({
        assignment,
        edition,
        choices: { login: 'required' },
      }).concat(RACY_MUTANTS)) {
        expectTranslated(mutant, mutantInPolish({ ...mutant, choices: undefined }, assignment));
      }
    }),
    RUNS,
  );
});

test('under any assignment, every rule has its Polish sentence', () => {
  fc.assert(
    fc.property(anyAssignment, (assignment) => {
      const english = rulesOf(assignment, ['one']);
      const { rules } = inPolish({ rules: english, assignment });
      english.forEach((rule, index) => expectTranslated(rule, rules[index].description));
    }),
    RUNS,
  );
});

test("a report's counterexamples, reasons and deductions are in Polish", async () => {
  const assignment = { version: 1, off: ['atm.*'] };
  const faulty = buildImplementation({ mutant: 'card-deposit-unlinked' });
  const report = inPolish(await checkContract(faulty, { assignment }));
  const fault = report.rules.find(({ status }) => status === 'failed');
  const { counterexample } = fault;
  expect(faultInPolish(fault, { language: 'java' })).toBe(
    'CreditCard.DepositFunds zwraca błędną wartość',
  );
  expect(counterexample).toMatchObject({ expected: 'odmowa: false lub wyjątek', actual: 'true' });
  expect(report.deductions.map(deductionInPolish)).toEqual([expect.not.stringMatching(NOT_POLISH)]);
  const reasons = report.rules.flatMap(({ reason }) => reason ?? []);
  expect(reasons).toContain('Zadanie ją wyłącza.');
  expect(reasons.join(' ')).not.toMatch(NOT_POLISH);
});

test('every option of every choice has a Polish clause of its own', () => {
  const clauses = Object.entries(CHOICES).flatMap(([name, options]) =>
    Object.keys(options).map((option) => choiceInPolish(name, option)),
  );
  expect(clauses).not.toContain(undefined);
  expect(new Set(clauses).size).toBe(clauses.length);
});

test('a rule or a mutant of a later version keeps its own sentence', () => {
  const unknown = { id: 'atm.later', description: 'Something new.' };
  expect(inPolish({ rules: [unknown] }).rules).toEqual([unknown]);
  expect(mutantInPolish(unknown)).toBe('Something new.');
});
