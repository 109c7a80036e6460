import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesRule } from '../../src/assignment/patterns.js';
import { readAssignment } from '../../src/assignment/read.js';
import { termsOf } from '../../src/assignment/terms.js';
import { anyAssignment } from './arbitrary.js';

const stored = readFileSync(new URL('fixtures/assignment-v1.json', import.meta.url), 'utf8');

function refusalOf(input, options) {
  try {
    readAssignment(input, options);
  } catch (error) {
    expect(error.code).toBe('invalid-argument');
    return error.message;
  }
}

test.each([
  ['as stored', stored],
  ['with an option in capitals', stored.replace('"required"', '"Required "')],
  ['with a BOM and CRLF', `\uFEFF${stored.replaceAll('\n', '\r\n')}\r\n`],
])('a version 1 file opens whole, %s', (_how, text) => {
  expect(readAssignment(text)).toStrictEqual({
    version: 1,
    pinLength: 6,
    overdraft: 500,
    maxWithdrawal: 2000,
    lockAfter: 3,
    choices: { login: 'required', accountRefusal: 'throws' },
    off: ['atm.transfer*'],
    weights: { 'card.pin-change*': 2 },
    points: 20,
    tests: 'my-tests',
  });
});

test('a valid assignment reads as itself, from an object or from its text', () => {
  fc.assert(
    fc.property(anyAssignment, (assignment) => {
      expect(readAssignment(assignment)).toEqual(assignment);
      expect(readAssignment(JSON.stringify(assignment))).toEqual(assignment);
    }),
  );
});

test('a key whose value is undefined is left out', () => {
  const given = { version: 1, overdraft: undefined, choices: { lock: undefined } };
  expect(readAssignment(given)).toStrictEqual({ version: 1, choices: {} });
});

test.each([
  ['"pinLenght": 6', '3: unknown key "pinLenght". Did you mean "pinLength"?'],
  ['"OVERDRAFT": 6', '3: unknown key "OVERDRAFT". Did you mean "overdraft"?'],
  ['"max": 6', '3: unknown key "max". Did you mean "maxWithdrawal"?'],
  ['"constructor": 6', '3: unknown key "constructor"'],
  ['"login": "required"', '3: "login" is a choice, so it goes inside "choices"'],
  ['"choices": { "logn": "required" }', '16: unknown choice "logn". Did you mean "login"?'],
  ['"choices": { "lockAfter": 3 }', '16: "lockAfter" is not a choice'],
  [
    '"choices": { "lock": "nevr" }',
    '16: choices.lock must be one of "never", "after-three", not "nevr". Did you mean "never"?',
  ],
  ['"choices": []', '3: choices must be an object in { }, not a list.'],
  [
    '"lockAfter": 3, "choices": { "lock": "never" }',
    '32: "lock": "never" contradicts "lockAfter": 3.',
  ],
  ['"lockAfter": 5, "choices": { "lock": "after-three" }', '32: "lock": "after-three" contradicts'],
  ['"pinLength": 13', '3: pinLength must be a whole number from 3 to 12, not 13.'],
  ['"pinLength": 4.5', '3: pinLength must be a whole number, not 4.5.'],
  ['"pinLength": "6"', '3: pinLength must be a whole number from 3 to 12, not "6". Write a number'],
  ['"overdraft": -500', '3: overdraft must be an amount in złoty from 0 to 1000000, not -500.'],
  ['"overdraft": 0.005', '3: overdraft must be in whole grosze'],
  ['"overdraft": null', '3: overdraft must be an amount in złoty from 0 to 1000000, not null.'],
  ['"off": "atm*"', '3: off must be a list such as ["atm.transfer*"], not "atm*".'],
  ['"off": ["atm*", 7]', '19: off[1] must be a rule in quotes'],
  ['"weights": { "atm*": -1 }', '16: weights["atm*"] must be a number from 0 to 100, not -1.'],
  ['"weights": { "__proto__": 1 }', '16: unknown rule "__proto__".'],
  ['"version": 1', '3: "version" is already given on line 2.'],
  ['"overdraft": 500,50', '20: this is not valid JSON. Write decimals after a point'],
  ['"off": ["atm*",]', '18: this is not valid JSON. Remove the comma after the last item.'],
  ['"overdraft": 500 "points": 1', '20: this is not valid JSON. A comma or a colon may be missing'],
  ['// six digits', '3: this is not valid JSON. JSON has no comments.'],
  ['„points”: 1', '3: this is not valid JSON. Use straight double quotes'],
  ['points: 1', '3: this is not valid JSON. Keys and text go in double quotes.'],
  ['"tests": "my\\junit"', '15: this is not valid JSON. Write \\\\ for a backslash, or /'],
])('%s is refused with its place and cause', (line, message) => {
  const text = `{\r\n  "version": 1,\r\n  ${line}\r\n}`;
  expect(refusalOf(text, { name: 'a.json' })).toContain(`a.json, line 3, column ${message}`);
});

test.each([
  [{}, 'assignment: the key "version" is missing. Add "version": 1.'],
  [{ Version: 1 }, 'Did you mean "version"?'],
  [{ version: 2 }, 'version must be 1, the only version that this release reads, not 2.'],
  [{ version: 1, points: NaN }, 'points must be a number'],
  [{ version: 1, off: Array(501).fill('*') }, 'off must be at most 500 rules.'],
  [null, 'an assignment must be an object such as { "version": 1 }, not null.'],
  [' \n', 'it is empty'],
  ['{ "version": 1', 'line 1, column 15: this is not valid JSON.'],
  [' '.repeat(2 ** 20 + 1), 'the limit is 1048576'],
  ['['.repeat(90_000), 'this is not valid JSON.'],
])('bad input %# is refused', (input, message) => {
  expect(refusalOf(input)).toContain(message);
});

test('a damaged file is read or refused, and never crashes the reader', () => {
  const anyDamage = fc.tuple(fc.nat(stored.length), fc.nat(9), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(anyDamage, ([at, cut, added]) => {
      const text = stored.slice(0, at) + added + stored.slice(at + cut);
      const refusal = refusalOf(text);
      if (refusal) expect(refusal).toMatch(/^assignment(, line \d+, column \d+)?: \S/);
      else expect(JSON.parse(text)).toMatchObject(readAssignment(text));
    }),
    { numRuns: 300 },
  );
});

test('a further check is reported at its place too', () => {
  const check = () => ({ path: ['off', 0], cause: 'unknown rule.' });
  expect(refusalOf(stored, { check })).toBe('assignment, line 9, column 11: unknown rule.');
});

test('lockAfter and the choice after-three each imply the other', () => {
  const locking = { lockAfter: 3, choices: { lock: 'after-three' } };
  expect(termsOf({ version: 1, lockAfter: 3 })).toMatchObject(locking);
  expect(termsOf({ version: 1, choices: { lock: 'after-three' } })).toMatchObject(locking);
  expect(termsOf().lockAfter).toBeUndefined();
});

test('in a pattern, a star stands for any text and all else for itself', () => {
  const textOf = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  fc.assert(
    fc.property(textOf('a', '.', '*'), textOf('a', 'b', '.'), (pattern, id) => {
      const oracle = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`);
      expect(matchesRule(pattern, id)).toBe(oracle.test(id));
    }),
    { numRuns: 1000 },
  );
});

test('lockAfter 3 may stand beside the choice after-three', () => {
  const both = { version: 1, lockAfter: 3, choices: { lock: 'after-three' } };
  expect(readAssignment(both)).toEqual(both);
});

test('what an assignment leaves out has its documented default', () => {
  const usual = {
    pinLength: 4,
    overdraft: 0,
    maxWithdrawal: Infinity,
    choices: {},
    off: [],
    weights: {},
  };
  const marking = { testShare: 0, testTarget: 0.8, extraPublic: 0 };
  expect(termsOf()).toEqual({ ...usual, ...marking, defaultPin: '0000' });
  const own = { testShare: 0.3, testTarget: 0.5, extraPublic: 0.1 };
  expect(termsOf({ version: 1, ...own })).toMatchObject(own);
});
