// A copy of the library that counts its steps: each `if`, each `return` and each turn of a loop.
// Unlike a time, the count is the same in every run and on every machine.
import { libraryScript } from './other-engines.js';

const counting = (await libraryScript())
  .replace(/\b(?:if|while) \(|\breturn /g, '$&++$tally, ')
  .replace(/\bfor \([^;\n]*; (?=[^;\n]+;)/g, '$&++$tally, ');

const copy = new Function(`let $tally = 0; ${counting}; return [physics, () => $tally];`);
const [library, stepsSoFar] = copy();

export const { createWorld } = library;

/** The steps that worlds from this `createWorld` take during a job. */
export function stepsOf(job) {
  const before = stepsSoFar();
  job();
  return stepsSoFar() - before;
}
