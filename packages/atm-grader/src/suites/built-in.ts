import { LAYERS, type Assignment, type Factories } from '@x/atm/contract';
import { buildImplementation, type Choices } from '@x/atm/mutants';
import type { Edition } from '../languages/java/interfaces.js';
import { serve } from '../protocol/serve.js';
import { layerOf, type ClassName } from '../protocol/vocabulary.js';
import type { Answer } from './recording.js';

/** One of the grader's own implementations: a correct variant, or a mutant built on one. */
export interface BuiltIn {
  choices: Choices;
  mutant?: string;
  /** Refuses with an exception that no test can name, instead of the one that each expects. */
  hasOwnException?: boolean;
}

/** Makes an object of the class that the protocol names. */
export function create(factories: Factories, name: ClassName): unknown {
  return factories[LAYERS[layerOf(name)].factory]();
}

/** Serves a new copy, which shares no static state with any other. */
export function serveBuiltIn(
  { choices, mutant, hasOwnException }: BuiltIn,
  edition: Edition,
  assignment?: Assignment,
): Answer {
  const built = buildImplementation({ assignment, choices, edition, mutant });
  const answer = serve((name) => create(built, name));
  const refusal = { error: { type: hasOwnException ? 'Refusal' : 'Error', message: 'refused' } };
  return async (request) => {
    const reply = await answer(request);
    return reply.error ? refusal : reply;
  };
}
