export { checkContract } from './check.js';
export { formatResult } from './format.js';
export type { Classes, Factories, Implementation } from './implementation.js';
export { registerContract, type TestFunction } from './register.js';
export type {
  ContractOptions,
  ContractReport,
  Counterexample,
  Layer,
  Notation,
  Rule,
  RuleResult,
  Tier,
} from './report.js';
export { RULES } from './rules/all.js';
