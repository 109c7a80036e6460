// Stands in for what @x/atm/contract does not export yet.
import { RULES, type ContractReport } from '@x/atm/contract';
import type { Variant } from '@x/atm/mutants';

export type Assignment = NonNullable<Variant['assignment']>;
export const rulesOf = (..._: unknown[]) => RULES;
export const withTests = (report: ContractReport, _: object[]) => report;
export function parseAssignment(..._: unknown[]): Assignment {
  throw new Error('assignments are not supported yet');
}
