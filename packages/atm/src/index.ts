export { AtmError, type AtmErrorCode } from './error.js';
export type { IAccount, IAtm, ICreditCard } from './interfaces.js';
