import { CALLS } from '../contract/calls.js';
import type { Layer } from '../contract/report.js';
import { AtmError } from '../error.js';
import type { IAccount, IAtm, ICreditCard } from '../interfaces.js';
import { allFaults } from './catalogue.js';
import type { Patch, Statics } from './faults/fault.js';
import { ModelAccount } from './model-account.js';
import { ModelAtm } from './model-atm.js';
import { ModelCard } from './model-card.js';
import { checkVariant, type Variant } from './variant.js';

/** The factories of a variant or a mutant. Their objects have the interface methods and no more. */
export interface BuiltImplementation {
  createAccount(): IAccount;
  createCard(): ICreditCard;
  createAtm(): IAtm;
}

type Methods = Record<string, (...args: unknown[]) => unknown>;

function patched<T extends object>(self: T, patch: Patch<T> | undefined, statics: Statics): T {
  const original = Object.getPrototypeOf(self) as Methods;
  const correct = new Proxy(self, { get: (_self, name: string) => original[name]!.bind(self) });
  return Object.assign(self, patch?.(self, correct, statics));
}

/**
 * Builds a correct variant or, given a mutant's id, that variant with the mutant's one fault.
 * @throws AtmError `invalid-argument` for an unknown mutant, choice, option or edition
 */
export function buildImplementation(
  options: Variant & { mutant?: string } = {},
): BuiltImplementation {
  const { choices, edition } = checkVariant(options);
  const fault = allFaults().find(({ id }) => id === options.mutant);
  if (options.mutant !== undefined && !fault) {
    throw new AtmError('invalid-argument', `there is no mutant ${options.mutant}; see MUTANTS`);
  }
  const statics = { purse: { balance: 0 }, chip: new ModelCard(choices, edition).chip };

  // Each object and its public face lead to each other; any other value stands for itself.
  const otherSide = new WeakMap<object, object>();
  const across = (value: unknown) => otherSide.get(value as object) ?? value;

  function publicFace(layer: Layer, object: object): unknown {
    const face: Methods = {};
    for (const { on, method } of Object.values(CALLS)) {
      if (on !== layer || (edition === 1 && (method === 'init' || method === 'getAccount')))
        continue;
      face[method] = (...args) => across((object as Methods)[method]!(...args.map(across)));
    }
    otherSide.set(face, object).set(object, face);
    return face;
  }

  return {
    createAccount: () =>
      publicFace(
        'account',
        patched(new ModelAccount(choices), fault?.account, statics),
      ) as IAccount,
    createCard: () =>
      publicFace(
        'card',
        patched(new ModelCard(choices, edition), fault?.card, statics),
      ) as ICreditCard,
    createAtm: () => publicFace('atm', patched(new ModelAtm(choices), fault?.atm, statics)) as IAtm,
  };
}
