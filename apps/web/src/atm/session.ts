// Which screen follows which. Whether an operation is allowed is for `@x/atm` to say.
import { signal } from '@preact/signals';
import { AtmError, type AtmErrorCode, parseAmount } from '@x/atm';
import { guardInput } from '../shell/guard.js';
import { bank, carryOut, logIn, nameOf, type Order } from './demo-bank.js';
import { t } from './texts.js';

/** A line of a menu. Texts are functions, so that they follow the language. */
export interface Option {
  label: () => string;
  choose: () => void;
}

/** What the screen shows. */
export type Screen = { title: () => string } & (
  | { type: 'welcome' }
  | { type: 'menu'; options: Option[] }
  | { type: 'pin' | 'amount'; submit: (text: string) => void }
  | { type: 'result'; order?: Order }
);

const WELCOME: Screen = { type: 'welcome', title: () => t('welcome') };

export const screen = signal<Screen>(WELCOME);
/** Whose card is in the machine. */
export const inserted = signal<number | undefined>(undefined);
/** What has been typed on this screen. */
export const typed = signal('');
/** Why the last entry was refused. */
export const refusal = signal<AtmErrorCode | undefined>(undefined);
let loggedIn = false;

function show(next: Screen): void {
  guardInput('double-tap');
  screen.value = next;
  typed.value = '';
  refusal.value = undefined;
}

function askPin(title: 'pin' | 'oldPin' | 'newPin' | 'newPinAgain', submit: (pin: string) => void) {
  show({ type: 'pin', title: () => t(title), submit });
}

function complete(order: Order): void {
  carryOut(inserted.value!, order);
  show({ type: 'result', title: () => t(`done.${order.type}`), order });
}

function askAmount(title: () => string, order: (amount: number) => Order): void {
  show({ type: 'amount', title, submit: (text) => complete(order(parseAmount(text))) });
}

function askCash(type: 'deposit' | 'withdraw'): void {
  askAmount(
    () => t(`amount.${type}`),
    (amount) => ({ type, amount }),
  );
}

function askRecipient(): void {
  const others = [...bank.value.customers.keys()].filter((other) => other !== inserted.value);
  const options = others.map((recipient) => ({
    label: () => nameOf(recipient),
    choose: () =>
      askAmount(
        () => t('amount.transfer', { name: nameOf(recipient) }),
        (amount) => ({ type: 'transfer', amount, recipient }),
      ),
  }));
  options.push({ label: () => t('back'), choose: showMenu });
  show({ type: 'menu', title: () => t('recipient'), options });
}

function askNewPin(old: string): void {
  askPin('newPin', (next) =>
    askPin('newPinAgain', (confirmation) => {
      // After a refusal, the new PIN is asked from the start.
      askNewPin(old);
      complete({ type: 'change-pin', pins: [old, next, confirmation] });
    }),
  );
}

function askOldPin(): void {
  askPin('oldPin', (old) => {
    logIn(inserted.value!, old);
    askNewPin(old);
  });
}

const BALANCE: Screen = { type: 'result', title: () => t('balance') };
const MENU: Screen = {
  type: 'menu',
  title: () => t('menu'),
  options: [
    { label: () => t('balance'), choose: () => show(BALANCE) },
    { label: () => t('withdraw'), choose: () => askCash('withdraw') },
    { label: () => t('deposit'), choose: () => askCash('deposit') },
    { label: () => t('transfer'), choose: askRecipient },
    { label: () => t('change-pin'), choose: askOldPin },
    { label: () => t('eject'), choose: eject },
  ],
};

function showMenu(): void {
  show(MENU);
}

/** Puts a customer's card in, in place of any other. */
export function insert(customer: number): void {
  loggedIn = false;
  inserted.value = customer;
  askPin('pin', (pin) => {
    logIn(customer, pin);
    loggedIn = true;
    showMenu();
  });
}

/** Gives the card back. */
export function eject(): void {
  loggedIn = false;
  inserted.value = undefined;
  show(WELCOME);
}

/** The red key: back to the menu, and from there out. */
export function cancel(): void {
  if (loggedIn && screen.value !== MENU) showMenu();
  else eject();
}

/** The green key. */
export function enter(): void {
  const now = screen.value;
  if (now.type === 'result') showMenu();
  if (!('submit' in now)) return;
  try {
    now.submit(typed.value);
  } catch (error) {
    if (!(error instanceof AtmError)) throw error;
    if (now.type === 'pin') typed.value = '';
    refusal.value = error.code;
  }
}

/** Replaces what has been typed. It is never cut short: 44445 is a wrong PIN, and not 4444. */
export function retype(text: string): void {
  typed.value = text;
  refusal.value = undefined;
}

/** A key with a character on it. In a menu, a digit chooses. */
export function press(key: string): void {
  const now = screen.value;
  if (now.type === 'menu') now.options[Number(key) - 1]?.choose();
  else if ('submit' in now) retype(typed.value + key);
}

/** The yellow key. */
export const erase = (): void => retype(typed.value.slice(0, -1));
