import fc from 'fast-check';
import { onTestFinished, test, vi } from 'vitest';
import * as definition from '../../src/contract/rules/definition.js';
import { buildImplementation, CHOICES } from '../../src/mutants/index.js';

export const withStatus = (report, status) =>
  report.rules.filter((rule) => rule.status === status).map(({ id }) => id);

export const resultOf = (report, id) => report.rules.find((rule) => rule.id === id);

/** The plainest variant in which the mutant is a fault. */
export const homeOf = ({ edition, needsLogin }) => ({
  edition,
  choices: needsLogin ? { login: 'required' } : {},
});

/** Stryker runs the tests thousands of times, so it gets fewer of the slow cases. */
export const isMutationRun = process.env.STRYKER_MUTATOR_WORKER !== undefined;

export const isLong = process.env.QUARTET_LONG !== undefined;

/** Makes a test of each case. Only a long run runs them all, and Stryker a fifth. */
export function testSample(cases, nameOf, run) {
  const every = isLong ? 1 : isMutationRun ? 5 : 2;
  cases.forEach((each, index) => test.skipIf(index % every > 0)(nameOf(each), () => run(each)));
}

const { scriptsOf } = definition;

/** Until the test ends, the contract runs only the scripts that `pick(id, draw)` gives. */
function runOnly(pick) {
  const spy = vi.spyOn(definition, 'scriptsOf');
  spy.mockImplementation((rule, seed) => pick(rule.id, () => scriptsOf(rule, seed)));
  onTestFinished(() => spy.mockRestore());
}

/** Names the rules that a test is about. The other rules' scripts are run only in a long run. */
export function about(...ids) {
  if (!isLong) runOnly((id, draw) => (ids.includes(id) ? draw().slice(0, 4) : []));
}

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
