import { deepFreeze } from './freeze.js';

/** A made-up customer with one account and one card. */
export interface DemoCustomer {
  readonly name: string;
  readonly pin: string;
  /** In złoty. */
  readonly balance: number;
}

/** The customers that a demo bank starts with: figures of Polish legend. */
export const DEMO_CUSTOMERS: readonly DemoCustomer[] = /* @__PURE__ */ deepFreeze([
  { name: 'Pan Twardowski', pin: '1234', balance: 2500 },
  { name: 'Smok Wawelski', pin: '4321', balance: 100_000 },
  { name: 'Szewczyk Dratewka', pin: '1111', balance: 384.34 },
]);
