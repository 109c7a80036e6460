import { buildImplementation } from '../../src/mutants/index.js';
import { intercepted, testsOf } from './helpers.js';

/**
 * Runs every rule on a correct bank, and gives each rule's cases. A case is a list of calls, each
 * with its method's name, its object, its arguments, its answer and the balance that it met.
 */
export async function casesByRule({ assignment, seed, ...variant } = {}) {
  const accountOf = new Map();
  const balanceOf = new Map();
  let cases;
  let calls = [];
  const note = (name, args, original, self) => {
    const card = name.startsWith('atm.') ? args[0] : self;
    const account = name.startsWith('account.') ? self : accountOf.get(card);
    const balance = balanceOf.get(account) ?? 0;
    const answer = original(...args);
    if (name === 'account.accountStatus') balanceOf.set(self, answer);
    if (name === 'card.addAccount' && !account) accountOf.set(self, args[0]);
    calls.push({ name, self, card, account, args, amount: args.at(-1), answer, balance });
    return answer;
  };
  const bank = intercepted(buildImplementation({ assignment, ...variant }), note);
  const teardown = () => void (cases.push(calls), (calls = []));
  const options = { assignment, seed, teardown, strict: true };
  const byRule = {};
  for (const [id, run] of testsOf({ ...bank, overlaps: () => true }, options)) {
    byRule[id] = cases = [];
    const objection = await run();
    if (objection) throw new Error(objection);
  }
  return byRule;
}
