import * as reference from '@x/atm';
import { checkContract } from '@x/atm/contract';
import { buildImplementation, type Mutant } from '@x/atm/mutants';

/** What to judge: a mutant, or without one the reference. */
export interface Job {
  mutant?: Mutant;
  strict: boolean;
}

addEventListener('message', ({ data: { mutant, strict } }: MessageEvent<Job>) => {
  const implementation = mutant
    ? buildImplementation({
        mutant: mutant.id,
        edition: mutant.edition,
        choices: mutant.needsLogin ? { login: 'required' } : {},
      })
    : reference;
  checkContract(implementation, { strict, notation: { factories: false } }).then(
    (report) => postMessage(report),
    reportError,
  );
});
