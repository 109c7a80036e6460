import { DEMO_CUSTOMERS, type IAccount, type ICreditCard } from '@x/atm';
import type { Bank } from '@x/atm-sqlite';
import { printNote } from '../../output.js';
import type { Dialogue } from './dialogue.js';

/** How the terminal learns which card and which recipient are meant. */
export interface Counter {
  askCard(): Promise<ICreditCard>;
  askRecipient(): Promise<IAccount>;
}

/** In a real bank, people know their numbers. */
export function askingForNumbers(bank: Bank, dialogue: Dialogue): Counter {
  return {
    askCard: async () => bank.card(await dialogue.text('Card number')),
    askRecipient: async () => bank.account(await dialogue.text("Recipient's account number")),
  };
}

/** Fills an empty bank with the demo customers, and offers them from a list. */
export function offeringDemo(bank: Bank, dialogue: Dialogue): Counter {
  printNote('This is a demo bank, and nothing is saved. For a real one: quartet atm bank --help');
  const customers = DEMO_CUSTOMERS.map(({ name, pin, balance }) => {
    const account = bank.createAccount({ name, balance });
    return { name, pin, account, card: bank.createCard({ account, pin }) };
  });
  type Customer = (typeof customers)[number];

  async function pick(question: string, describe: (customer: Customer) => string) {
    const choices = customers.map((customer, index) => ({
      value: String(index + 1),
      label: describe(customer),
    }));
    return customers[Number(await dialogue.choose(question, choices)) - 1]!;
  }
  return {
    askCard: async () => (await pick('Card', ({ name, pin }) => `${name} (first PIN ${pin})`)).card,
    askRecipient: async () => (await pick('Recipient', ({ name }) => name)).account,
  };
}
