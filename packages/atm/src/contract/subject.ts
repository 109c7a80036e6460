import { AtmError } from '../error.js';
import type { Classes, Factories, Implementation } from './implementation.js';

/** An implementation, with what the contract must know before it starts. */
export interface Subject {
  factories: Factories;
  givenAsFactories: boolean;
  secondEdition: boolean;
  /** The PIN that each new card has, or is given by `init`. */
  firstPin: string;
}

const FACTORIES = ['createAccount', 'createCard', 'createAtm'];
const CLASSES = ['Account', 'CreditCard', 'Atm'];

function missingFunctions(holder: unknown, names: string[]): string[] {
  const members = Object(holder) as Record<string, unknown>;
  // `in` first: the mocked modules of test runners throw when an absent export is read.
  return names.filter((name) => !(name in members) || typeof members[name] !== 'function');
}

/** @throws AtmError `invalid-argument` unless it has the three factories or the three classes */
export function factoriesOf(implementation: Implementation): Factories {
  const noFactories = missingFunctions(implementation, FACTORIES);
  if (noFactories.length === 0) return implementation as Factories;
  const noClasses = missingFunctions(implementation, CLASSES);
  if (noClasses.length > 0) {
    const missing = noFactories.length < noClasses.length ? noFactories : noClasses;
    throw new AtmError(
      'invalid-argument',
      `an implementation needs the classes ${CLASSES.join(', ')} or the factories ` +
        `${FACTORIES.join(', ')}; this one lacks ${missing.join(', ')}`,
    );
  }
  const { Account, CreditCard, Atm } = implementation as Classes;
  return {
    createAccount: () => new Account(),
    createCard: () => new CreditCard(),
    createAtm: () => new Atm(),
  };
}

export async function examine(implementation: Implementation): Promise<Subject> {
  const factories = factoriesOf(implementation);
  // A card that cannot be made is for the rule `card.create` to report.
  const card = await Promise.resolve()
    .then(() => factories.createCard())
    .catch(() => undefined);
  const secondEdition = missingFunctions(card, ['init', 'getAccount']).length === 0;
  return {
    factories,
    givenAsFactories: factories === implementation,
    secondEdition,
    // Not 0000 for `init`, which may refuse to change a PIN to itself.
    firstPin: secondEdition ? '1357' : '0000',
  };
}
