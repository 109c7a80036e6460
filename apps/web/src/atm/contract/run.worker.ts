import * as reference from '@x/atm';
import { checkContract } from '@x/atm/contract';
import {
  buildAsyncImplementation,
  buildImplementation,
  type Mutant,
  RACY_MUTANTS,
} from '@x/atm/mutants';

/** What to judge: a mutant, or without one the reference. */
export interface Job {
  mutant?: Mutant;
  strict: boolean;
}

function build({ id, edition, needsLogin }: Mutant) {
  if (RACY_MUTANTS.some((racy) => racy.id === id)) return buildAsyncImplementation({ mutant: id });
  return buildImplementation({
    mutant: id,
    edition,
    choices: needsLogin ? { login: 'required' } : {},
  });
}

addEventListener('message', ({ data: { mutant, strict } }: MessageEvent<Job>) => {
  const implementation = mutant ? build(mutant) : reference;
  checkContract(implementation, { strict, notation: { factories: false } }).then(
    (report) => postMessage(report),
    reportError,
  );
});
