// The one statement of the format. `assignment.schema.json` is generated from it by a test.
import * as v from 'valibot';
import { CHOICES } from './choices.js';

const MAX_ZLOTY = 1_000_000;
const MAX_PATTERNS = 500;
const MAX_PATTERN_LENGTH = 300;
const MAX_PATH_LENGTH = 1000;

function between(min: number, max: number, what = 'a number') {
  const must = `${what} from ${min} to ${max}`;
  return v.pipe(v.number(must), v.minValue(min, must), v.maxValue(max, must));
}

function count(min: number, max: number) {
  return v.pipe(between(min, max, 'a whole number'), v.integer('a whole number'));
}

const share = (min: number) => between(min, 1, 'a share (0.5 is a half)');

function zloty(min: number) {
  return v.pipe(
    between(min, MAX_ZLOTY, 'an amount in złoty'),
    v.check(
      (amount) => Number(amount.toFixed(2)) === amount,
      'in whole grosze, with at most two decimal places',
    ),
  );
}

function text(what: string, maxLength: number) {
  const must = `${what} in quotes, of 1 to ${maxLength} characters`;
  return v.pipe(v.string(must), v.minLength(1, must), v.maxLength(maxLength, must));
}

function key<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.optional(v.pipe(schema, v.description(description)));
}

function choice(options: Readonly<Record<string, string>>) {
  const names = Object.keys(options);
  return key(
    v.picklist(names, `one of ${names.map((name) => `"${name}"`).join(', ')}`),
    names.map((name) => `${name}: ${options[name]!}.`).join('\n'),
  );
}

/** The format, version 1. Each message ends the sentence "It must be…". */
export function assignmentSchema() {
  const pattern = text('a rule', MAX_PATTERN_LENGTH);
  const choices = Object.entries(CHOICES).map(
    ([name, options]) => [name, choice(options)] as const,
  );
  return v.strictObject(
    {
      $schema: key(v.string('text'), 'Where an editor finds this schema.'),
      version: v.pipe(
        v.literal(1, '1, the only version that this release reads'),
        v.description('The version of this format.'),
      ),
      pinLength: key(
        count(3, 12),
        "The digits in a PIN; by default 4. A new card's PIN is that many zeros.",
      ),
      overdraft: key(
        zloty(0),
        'How far below zero a withdrawal or transfer may take a balance, in złoty; by default 0.',
      ),
      maxWithdrawal: key(
        zloty(1),
        'The most that the ATM pays out in one withdrawal, in złoty. Cards, accounts and transfers have no such limit.',
      ),
      lockAfter: key(
        count(1, 20),
        'After this many wrong PINs in a row a card refuses the right one too, and not before.',
      ),
      choices: key(
        v.strictObject(Object.fromEntries(choices), 'an object such as { "login": "required" }'),
        'Settles open choices. Their other options become faults.',
      ),
      off: key(
        v.pipe(
          v.array(pattern, 'a list such as ["atm.transfer*"]'),
          v.maxLength(MAX_PATTERNS, `at most ${MAX_PATTERNS} rules`),
        ),
        'Rules that are not judged. * stands for any text.',
      ),
      weights: key(
        v.pipe(
          v.record(pattern, between(0, 100), 'an object such as { "card.pin-change*": 2 }'),
          v.maxEntries(MAX_PATTERNS, `at most ${MAX_PATTERNS} rules`),
        ),
        'Multiplies what rules weigh in the mark. * stands for any text. An edge rule that is named in full counts.',
      ),
      points: key(between(0.01, 1_000_000), 'What a mark of 1 is worth.'),
      tests: key(
        text('a path', MAX_PATH_LENGTH),
        "The teacher's own tests, as a path from this file's folder. Each test becomes a core rule.",
      ),
      testShare: key(
        share(0),
        "The share of the mark that the student's own tests earn; by default 0.",
      ),
      testTarget: key(share(0.01), "The tests' score that earns all of testShare; by default 0.8."),
      extraPublic: key(
        share(0),
        'What it costs, once, for Java code to have public methods or fields outside the interfaces, or a changed signature; by default 0.',
      ),
    },
    'an object such as { "version": 1 }',
  );
}
