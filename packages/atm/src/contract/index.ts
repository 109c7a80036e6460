export type { Assignment } from '../assignment/assignment.js';
export type { Choices } from '../assignment/choices.js';
export { parseJson } from '../assignment/json-text.js';
export { isOff } from '../assignment/patterns.js';
export type { Terms } from '../assignment/terms.js';
export {
  checkedTermsOf as termsOf,
  parseAssignment,
  rulesOf,
  type TestRuleResult,
  withTests,
} from './assignment-rules.js';
export { checkContract } from './check.js';
export { methodName } from './counterexample/languages.js';
export { formatDeduction, formatFault, formatResult } from './format.js';
export type { Classes, Factories, Implementation } from './implementation.js';
export {
  type Layer,
  LAYERS,
  type Method,
  type MethodId,
  METHODS,
  methodsOf,
  type Parameter,
} from './methods.js';
export { registerContract, type TestFunction } from './register.js';
export {
  CONTRACT_VERSION,
  type ContractOptions,
  type ContractReport,
  type Counterexample,
  type Deduction,
  type Harm,
  type Notation,
  type ReasonCode,
  type Rule,
  type RuleResult,
  type Tier,
} from './report.js';
export { RULES } from './rules/all.js';
export { blocksPass, counts } from './verdict.js';
export { deductionInPolish, faultInPolish, inPolish } from '../polish/report.js';
