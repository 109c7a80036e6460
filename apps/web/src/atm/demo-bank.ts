// The demo bank is plain data. Each operation runs on reference objects that are made from it.
import {
  Account,
  checkNewPin,
  CreditCard,
  DEFAULT_PIN,
  DEMO_CUSTOMERS,
  type DemoCustomer,
  Teller,
} from '@x/atm';
import * as v from 'valibot';
import { createShared } from '../shell/storage.js';

const OPERATIONS_KEPT = 20;

const Customer = v.picklist([...DEMO_CUSTOMERS.keys()]);
const Operation = v.object({
  type: v.picklist(['deposit', 'withdraw', 'transfer', 'change-pin']),
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  customer: Customer,
  recipient: v.optional(Customer),
  amount: v.optional(v.pipe(v.number(), v.finite())),
});
const Saved = v.object({
  version: v.literal(1),
  customers: v.pipe(
    v.array(v.object({ name: v.string(), pin: v.string(), balance: v.number() })),
    v.length(DEMO_CUSTOMERS.length),
  ),
  /** The latest first. */
  operations: v.array(Operation),
});

/** Something that a customer did. Customers are known by their place in the list. */
export type Operation = v.InferOutput<typeof Operation>;
type Saved = v.InferOutput<typeof Saved>;

/** What a customer may ask for. */
export type Order =
  | { type: 'deposit' | 'withdraw'; amount: number }
  | { type: 'transfer'; amount: number; recipient: number }
  | { type: 'change-pin'; pins: [old: string, next: string, confirmation: string] };

function bringToLife({ pin, balance }: DemoCustomer) {
  const [account, card] = [new Account(), new CreditCard()];
  if (balance !== 0) account.depositFunds(balance);
  checkNewPin(pin, pin);
  card.changePin(DEFAULT_PIN, pin, pin);
  card.addAccount(account);
  return { account, card };
}

function parseSaved(json: unknown): Saved {
  const saved = v.parse(Saved, json);
  // This throws on a PIN or a balance that the rules do not allow.
  saved.customers.forEach(bringToLife);
  return saved;
}
const fresh: Saved = { version: 1, customers: [...DEMO_CUSTOMERS], operations: [] };

/** The customers and their recent operations. */
export const bank = createShared('atm', parseSaved, fresh);

/** A teller with the customer logged in. Throws if the PIN is wrong. */
export function logIn(customer: number, pin: string, { customers } = bank.value) {
  const objects = customers.map(bringToLife);
  const teller = new Teller();
  teller.logIn(objects[customer]!.card, pin);
  return { teller, accounts: objects.map(({ account }) => account) };
}

/** Carries the order out for a customer who has logged in, and saves. Throws on a refusal. */
export function carryOut(customer: number, order: Order): void {
  bank.update((old) => {
    const customers = old.customers.map((each) => ({ ...each }));
    const { teller, accounts } = logIn(customer, customers[customer]!.pin, old);
    if (order.type === 'change-pin') {
      teller.changePin(...order.pins);
      customers[customer]!.pin = order.pins[1];
    } else if (order.type === 'transfer') teller.transfer(accounts[order.recipient]!, order.amount);
    else teller[order.type](order.amount);
    customers.forEach((each, index) => (each.balance = accounts[index]!.accountStatus()));

    // The schema leaves the PINs out.
    const operation = v.parse(Operation, { ...order, customer, time: Date.now() });
    const operations = [operation, ...old.operations].slice(0, OPERATIONS_KEPT);
    return { version: 1, customers, operations };
  });
}

/** Back to the first balances and PINs. */
export const resetBank = (): void => bank.update(() => fresh);

/** The customer's name. */
export const nameOf = (customer: number): string => bank.value.customers[customer]!.name;
