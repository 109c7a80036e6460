import { AtmError, formatAmount, parseAmount } from '@x/atm';
import { type Bank, BankError, type Receipt } from '@x/atm-sqlite';
import { inert } from '../../output.js';
import { converse } from './converse.js';
import { askingForNumbers, type Counter, offeringDemo } from './counter.js';
import type { Dialogue } from './dialogue.js';
import { withBank } from './with-bank.js';
import { describeOperation, describeTime } from './wording.js';

const MENU = [
  { value: 'balance', label: 'Show the balance' },
  { value: 'deposit', label: 'Deposit' },
  { value: 'withdraw', label: 'Withdraw' },
  { value: 'transfer', label: 'Transfer' },
  { value: 'change-pin', label: 'Change the PIN' },
  { value: 'log-out', label: 'Log out' },
  { value: 'quit', label: 'Quit' },
] as const;

function describeReceipt(receipt: Receipt, cardNumber: string): string {
  return [
    describeOperation(receipt),
    `Amount   ${formatAmount(Math.abs(receipt.amount))}`,
    `Balance  ${formatAmount(receipt.balance)}`,
    `Card     **** **** ${cardNumber.slice(-4)}`,
    `Time     ${describeTime(receipt.time)}`,
    `No.      ${receipt.id}`,
  ].join('\n');
}

async function serve(bank: Bank, dialogue: Dialogue, counter: Counter): Promise<void> {
  const teller = bank.createTeller();
  let cardNumber: string | undefined;

  const askAmount = async () => parseAmount(await dialogue.text('Amount in złoty'));
  const hand = (receipt: Receipt) =>
    dialogue.show('Receipt', describeReceipt(receipt, cardNumber!));
  const operations = {
    balance: () => dialogue.show('Account', `Balance  ${formatAmount(teller.balance())}`),
    deposit: async () => hand(teller.deposit(await askAmount())),
    withdraw: async () => hand(teller.withdraw(await askAmount())),
    transfer: async () => hand(teller.transfer(await counter.askRecipient(), await askAmount())),
    async 'change-pin'() {
      teller.changePin(
        await dialogue.secret('Old PIN'),
        await dialogue.secret('New PIN'),
        await dialogue.secret('New PIN again'),
      );
      dialogue.show('Card', 'The PIN is changed.');
    },
    'log-out'() {
      teller.logOut();
      cardNumber = undefined;
    },
  };

  /** Tells a person why not, and lets them go on. A pipe stops: its later answers would not fit. */
  function explain(error: unknown): AtmError['code'] | 'busy' {
    const passing = error instanceof BankError && error.code === 'busy';
    if (!dialogue.interactive || !(passing || error instanceof AtmError)) throw error;
    dialogue.warn(inert(error.message));
    return error instanceof AtmError ? error.code : 'busy';
  }

  async function logIn(): Promise<void> {
    const card = await counter.askCard();
    while (cardNumber === undefined) {
      try {
        teller.logIn(card, await dialogue.secret('PIN'));
        cardNumber = bank.numberOf(card);
      } catch (error) {
        if (explain(error) !== 'wrong-pin') return;
      }
    }
  }

  do {
    await logIn().catch(explain);
    while (cardNumber !== undefined && (await dialogue.goesOn())) {
      const choice = await dialogue.choose('Operation', [...MENU]);
      if (choice === 'quit') return;
      try {
        await operations[choice]();
      } catch (error) {
        if (explain(error) === 'card-locked') operations['log-out']();
      }
    }
  } while (await dialogue.goesOn('Try another card?'));
}

export async function terminal(file: string | undefined): Promise<void> {
  const setUp = file === undefined ? offeringDemo : askingForNumbers;
  await withBank(
    file ?? ':memory:',
    (bank) => converse((dialogue) => serve(bank, dialogue, setUp(bank, dialogue))),
    { create: file === undefined },
  );
}
