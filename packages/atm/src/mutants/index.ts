export type { Assignment } from '../assignment/assignment.js';
export {
  type AsyncImplementation,
  type AsyncVariant,
  buildAsyncImplementation,
  RACY_MUTANTS,
} from './async-bank.js';
export { buildImplementation, type BuiltImplementation } from './build.js';
export { mutantCounts, MUTANTS, mutantsOf } from './catalogue.js';
export { CHOICES, type Choices } from '../assignment/choices.js';
export { VARIANTS } from './named-variants.js';
export type { Mutant } from './faults/fault.js';
export type { Variant } from './variant.js';
export { choiceInPolish } from '../polish/choices.js';
export { mutantInPolish } from '../polish/mutants.js';
