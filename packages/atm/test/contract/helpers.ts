import fc from 'fast-check';
import { formatDeduction, registerContract } from '../../src/contract/index.js';
import { AtmError } from '../../src/index.js';
import { buildImplementation, CHOICES } from '../../src/mutants/index.js';

export const withStatus = (report, status) =>
  report.rules.filter((rule) => rule.status === status).map(({ id }) => id);

export const resultOf = (report, id) => report.rules.find((rule) => rule.id === id);

/** Every rule that applies and did not pass. */
export const blemishes = ({ rules }) =>
  rules.filter(({ status }) => !['passed', 'not-applicable'].includes(status)).map(({ id }) => id);

export const isLong = process.env.QUARTET_LONG !== undefined;

/** The tests that `registerContract` makes, by rule. Each gives its error's message, if it fails. */
export function testsOf(implementation, options) {
  const tests = new Map();
  const register = (name, run) =>
    tests.set(name.split(':')[0], () => run().catch(({ message }) => message));
  registerContract(register, implementation, options);
  return tests;
}

/** What one rule's test says when it is run alone, as a test runner's filter would run it. */
export const objectionTo = (id, implementation, options) =>
  testsOf(implementation, { strict: true, ...options }).get(id)();

/** The rule that a test's message blames. */
export const blamedIn = (message) => /^Rule (\S+):/m.exec(message)?.[1];

export const anyVariant = fc.record({
  edition: fc.constantFrom(1, 2),
  choices: fc.record(
    Object.fromEntries(
      Object.entries(CHOICES).map(([name, options]) => [
        name,
        fc.constantFrom(...Object.keys(options)),
      ]),
    ),
  ),
});

/** Sends each method call through `around(name, args, proceed)`, as in `account.depositFunds`. */
export function intercepted(factories, around) {
  const wrap = (layer, create) => () => {
    const object = create();
    for (const [method, original] of Object.entries(object)) {
      object[method] = (...args) => around(`${layer}.${method}`, args, original, object);
    }
    return object;
  };
  return {
    createAccount: wrap('account', factories.createAccount),
    createCard: wrap('card', factories.createCard),
    createAtm: wrap('atm', factories.createAtm),
  };
}

/** A correct variant with some methods replaced: `{ 'card.isPinValid': (correct, pin) => … }`. */
export const replacing = (methods, variant) =>
  intercepted(buildImplementation(variant), (name, args, original) =>
    methods[name] ? methods[name](original, ...args) : original(...args),
  );

const HARMS = 'useless access money breakdown state refusal answer choice edge'.split(' ');

/** What a test's message says: the rule and the harm of the fault, and its counterexample. */
export const faultIn = (message = '') => ({
  rule: blamedIn(message),
  harm: HARMS.find((harm) => message.includes(` ${formatDeduction({ harm })}.\nRule `)),
  lines: message.match(/(?<=^ {4}).*/gm),
  expected: /^Expected: (.*)/m.exec(message)?.[1],
  actual: /^Actual: +(.*)/m.exec(message)?.[1],
});

/** The harm of each rule that a report charges for. */
export const chargesOf = ({ deductions }) =>
  Object.fromEntries(deductions.map(({ rule, harm }) => [rule, harm]));

export function hang() {
  throw new AtmError('breakdown', 'no answer');
}

export function unwritten() {
  throw new Error('not implemented');
}
