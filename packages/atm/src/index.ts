export { Account } from './account.js';
export { formatAmount, parseAmount } from './amount-text.js';
export { Atm } from './atm.js';
export { CreditCard } from './credit-card.js';
export { DEMO_CUSTOMERS, type DemoCustomer } from './demo.js';
export { AtmError, type AtmErrorCode } from './error.js';
export type {
  IAccount,
  IAsyncAccount,
  IAsyncAtm,
  IAsyncCreditCard,
  IAtm,
  ICreditCard,
} from './interfaces.js';
export { LIMITS } from './limits.js';
export { balanceAfter, toGrosze } from './money.js';
export { checkNewPin, DEFAULT_PIN } from './pin.js';
export { Teller } from './teller.js';
