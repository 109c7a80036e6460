export { buildImplementation, type BuiltImplementation } from './build.js';
export { MUTANTS, mutantsOf } from './catalogue.js';
export { CHOICES, type Choices } from '../assignment/choices.js';
export { VARIANTS } from './choices.js';
export type { Mutant } from './faults/fault.js';
export type { Variant } from './variant.js';
