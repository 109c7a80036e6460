import type { Terms } from '../assignment/terms.js';
import { type Layer, type MethodId, METHODS } from '../contract/methods.js';
import { AtmError } from '../error.js';
import type { IAccount, IAtm, ICreditCard } from '../interfaces.js';
import { checkKeys, checkNoMore } from '../options.js';
import { announceOrigin } from '../origin.js';
import { faultsUnder } from './catalogue.js';
import type { Fault, Patch, Statics } from './faults/fault.js';
import { ModelAccount } from './model-account.js';
import { ModelAtm } from './model-atm.js';
import { ModelCard } from './model-card.js';
import { checkVariant, type Variant, VARIANT_KEYS } from './variant.js';

/** The factories of a variant or a mutant. Their objects have the interface methods and no more. */
export interface BuiltImplementation {
  createAccount(): IAccount;
  createCard(): ICreditCard;
  createAtm(): IAtm;
}

type Methods = Record<string, (...args: unknown[]) => unknown>;

function patched<T extends object>(
  self: T,
  patches: (Patch<T> | undefined)[],
  statics: Statics,
): T {
  for (const patch of patches) {
    if (!patch) continue;
    const before = Object.assign(
      Object.create(Object.getPrototypeOf(self) as object),
      self,
    ) as Methods;
    const correct = new Proxy(self, { get: (_self, name: string) => before[name]!.bind(self) });
    Object.assign(self, patch(self, correct, statics));
  }
  return self;
}

// Scoring a suite builds thousands of mutants under the same terms, and listing the faults anew
// took a quarter of its time. A fault keeps its state in the objects that it patches.
let latest: { key: string; faults: Fault[] } | undefined;

function findFault(id: string, terms: Terms): Fault {
  const key = JSON.stringify(terms);
  if (latest?.key !== key) latest = { key, faults: faultsUnder(terms) };
  const fault = latest.faults.find((each) => each.id === id);
  if (fault) return fault;
  throw new AtmError('invalid-argument', `there is no mutant ${id}; see MUTANTS and mutantsOf`);
}

/** Makes a call on a model, whose arguments are models too. */
type Around = (method: MethodId, model: object, args: unknown[], call: () => unknown) => unknown;

const IDS = Object.keys(METHODS) as MethodId[];

/** The factories of a variant with these faults, whose every call goes through `around`. */
export function buildModels(ids: readonly string[], variant: Variant, around: Around): object {
  const { choices: allowed, edition, terms } = checkVariant(variant);
  const faults = ids.map((id) => findFault(id, terms));
  const choices = faults.reduce((taken, fault) => ({ ...taken, ...fault.choices }), allowed);
  const statics = { purse: { balance: 0 }, chip: new ModelCard(choices, terms, edition).chip };

  // Each object and its public face lead to each other; any other value stands for itself.
  const otherSide = new WeakMap<object, object>();
  const across = (value: unknown) => otherSide.get(value as object) ?? value;

  function create(layer: Layer, model: object): unknown {
    announceOrigin('mutants');
    const patches = faults.map((fault) => fault[layer] as Patch<object> | undefined);
    const object = patched(model, patches, statics) as Methods;
    const face: Methods = {};
    for (const id of IDS) {
      const { name, layer: owner, since } = METHODS[id];
      if (owner !== layer || since > edition) continue;
      face[name] = (...given) => {
        const args = given.map(across);
        return around(id, object, args, () => across(object[name]!(...args)));
      };
    }
    otherSide.set(face, object).set(object, face);
    return face;
  }

  return {
    createAccount: () => create('account', new ModelAccount(choices, terms)),
    createCard: () => create('card', new ModelCard(choices, terms, edition)),
    createAtm: () => create('atm', new ModelAtm(choices, terms)),
  };
}

/** A variant with the faults of these mutants. Of two that replace one step, the later may win. */
export const buildWithFaults = (ids: readonly string[], variant: Variant = {}) =>
  buildModels(ids, variant, (_method, _model, _args, call) => call()) as BuiltImplementation;

/**
 * Builds a correct variant or, given a mutant's id, that variant with the mutant's one fault.
 * @throws AtmError `invalid-argument` for an unknown mutant, choice, option or edition, or a bad
 * assignment
 */
export function buildImplementation(
  options: Variant & { mutant?: string } = {},
  ...surplus: never[]
): BuiltImplementation {
  checkNoMore('buildImplementation', surplus);
  checkKeys('buildImplementation', options, { ...VARIANT_KEYS, mutant: true });
  return buildWithFaults(options.mutant === undefined ? [] : [options.mutant], options);
}
