import { buildImplementation, type BuiltImplementation, type Choices } from '@x/atm/mutants';
import type { Edition } from '../languages/java/interfaces.js';
import { serve } from '../protocol/serve.js';
import type { ClassName } from '../protocol/vocabulary.js';
import type { Answer } from './runner.js';

/** A correct variant, or a mutant built on one. */
export interface Model {
  choices: Choices;
  mutant?: string;
  /** Refuses with an exception that no test can name, instead of the one that each expects. */
  hasOwnException?: boolean;
}

/** The factory of each class. */
export const FACTORY_OF = {
  Account: 'createAccount',
  CreditCard: 'createCard',
  Atm: 'createAtm',
} as const satisfies Record<ClassName, keyof BuiltImplementation>;

/** Serves a new copy of the model, which shares no static state with any other. */
export function serveModel({ choices, mutant, hasOwnException }: Model, edition: Edition): Answer {
  const built = buildImplementation({ choices, edition, mutant });
  const answer = serve((name) => built[FACTORY_OF[name]]());
  const refusal = { error: { type: hasOwnException ? 'Refusal' : 'Error', message: 'refused' } };
  return async (request) => {
    const reply = await answer(request);
    return reply.error ? refusal : reply;
  };
}
