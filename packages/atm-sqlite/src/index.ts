export type { AccountSummary } from './accounts.js';
export type { Audit } from './audit.js';
export type { Bank, BankOptions } from './bank.js';
export { BankError, type BankErrorCode } from './error.js';
export { LIMITS } from './limits.js';
export { openBank } from './open-bank.js';
export type { StatementLine } from './statement.js';
export type { OperationOptions, Receipt, Teller } from './teller.js';
