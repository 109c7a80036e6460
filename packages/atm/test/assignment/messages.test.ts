// Whole messages, so that advice which does not fit the slip is noticed too.
import { expect, test } from 'vitest';
import { parseAssignment, parseJson } from '../../src/contract/index.js';

function refusalOf(call) {
  try {
    call();
  } catch ({ code, message }) {
    expect(code).toBe('invalid-argument');
    return message;
  }
}

const NUMBER = 'Write a number without quotes or units, and decimals after a point.';
const SIXTY = 'x'.repeat(60);

test.each([
  [{ points: [] }, 'points must be a number from 0.01 to 1000000, not a list.'],
  [{ points: {} }, 'points must be a number from 0.01 to 1000000, not an object.'],
  [{ points: '5' }, `points must be a number from 0.01 to 1000000, not "5". ${NUMBER}`],
  [
    { version: '1' },
    `version must be 1, the only version that this release reads, not "1". ${NUMBER}`,
  ],
  [{ off: SIXTY }, `off must be a list such as ["atm.transfer*"], not "${SIXTY}".`],
  [{ off: `${SIXTY}y` }, `off must be a list such as ["atm.transfer*"], not "${SIXTY}…".`],
  [{ off: [undefined] }, 'off[0] must be a rule in quotes, of 1 to 300 characters, not undefined.'],
  [{ tests: '' }, 'tests must be a path in quotes, of 1 to 1000 characters, not "".'],
  [{ $schema: 1 }, '$schema must be text, not 1.'],
  [{ weights: [] }, 'weights must be an object in { }, not a list.'],
  [{ weights: { constructor: 1 } }, 'unknown rule "constructor".'],
  [
    { weights: { 'a.constructor': -1 } },
    'weights["a.constructor"] must be a number from 0 to 100, not -1.',
  ],
  [
    { weights: { 'prototype*': -1 } },
    'weights["prototype*"] must be a number from 0 to 100, not -1.',
  ],
  [{ choices: null }, 'choices must be an object such as { "login": "required" }, not null.'],
  [{ choices: { lock: 3 } }, 'choices.lock must be one of "never", "after-three", not 3.'],
  [{ lock: 'never' }, '"lock" is a choice, so it goes inside "choices": { }.'],
  [{ After: 3 }, 'unknown key "After". Did you mean "lockAfter"?'],
])('an assignment with %j is told why it is refused', (keys, cause) => {
  expect(refusalOf(() => parseAssignment({ version: 1, ...keys }))).toBe(`assignment: ${cause}`);
});

test.each([
  ['\n [1]', 'line 2, column 2: an assignment must be an object in { }, not a list.'],
  ['\r {}', 'line 2, column 2: the key "version" is missing. Add "version": 1.'],
])('a fault of the whole file %j is placed at its start', (text, message) => {
  expect(refusalOf(() => parseAssignment(text))).toBe(`assignment, ${message}`);
});

const ADVICE = {
  comments: ['[/* a */]', '[1] // a'],
  straight: ["['a']", '[“a”]'],
  decimals: ['{"a": 1,5}'],
  'last item': ['[1,]', '{"a": 1, \n}'],
  backslash: ['["a\\q"]'],
  'non-breaking': ['[1,\u00a02]'],
  missing: ['[1 "a"]', '{"a"  "b"}', '[[] "a"]', '[{}\n"a"]'],
  'go in double': ['[a]', '{"a":  żal}', '{"a": 1,b: 2}'],
  none: [
    '[1}',
    '[1, 2}',
    '[1 2]',
    '[1,2 3]',
    '{"a": 1, 5}',
    '{"a": "b",5}',
    '[1"a"]',
    '[1 a]',
    '[1, 2"a"]',
    '[@, "a"]',
    '{"a": 1,@1]',
    "[1, @'a' // \\ \u00a0",
  ],
};

test.each(Object.entries(ADVICE))('bad JSON gets the advice that fits: %s', (advice, texts) => {
  for (const text of texts) {
    const message = refusalOf(() => parseJson(text));
    expect(message).toMatch(/^JSON, line \d, column \d+: this is not valid JSON\. \S.*\.$/);
    const given = Object.keys(ADVICE).find((words) => message.includes(words));
    expect(given ?? 'none', text).toBe(advice);
  }
});

test('the place of bad JSON is given once, however far down it is', () => {
  const text = `${'\n'.repeat(11)}${' '.repeat(11)}@`;
  expect(refusalOf(() => parseJson(text))).toMatch(/^JSON, line 12, column 12: \D+$/);
});

test('a raw tab in a string is refused, and a BOM inside one stays', () => {
  expect(refusalOf(() => parseJson('"a\tb"'))).toMatch(
    /^JSON, line 1, column 3: this is not valid/,
  );
  expect(parseJson('"\uFEFF"')).toBe('\uFEFF');
});
