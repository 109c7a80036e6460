import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './page.js';

const SAVED = readFileSync(new URL('fixtures/atm-v1.json', import.meta.url), 'utf8');

const button = (page, name) => page.getByRole('button', { name });
const screenOf = (page) => page.locator('.atm-screen');
const operationsOf = (page) => page.locator('.atm-history li');

/** Types at the keyboard once the screen shows the title, and presses Enter. */
async function answer(page, title, text) {
  await page.getByLabel(title).and(page.locator('input:focus')).clear();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function logIn(page, name, pin) {
  await button(page, name).click();
  await answer(page, 'Enter your PIN', pin);
}

async function openWith(page, saved) {
  await page.addInitScript((text) => localStorage.setItem('quartet.atm', text), saved);
  await page.goto('atm/');
}

test('a keyboard does all six operations, which outlive a reload until a reset', async ({
  page,
}) => {
  await page.goto('atm/');
  await button(page, 'Pan Twardowski PIN 1234').press('Enter');
  await answer(page, 'Enter your PIN', '12345');
  await expect(page.getByRole('alert')).toHaveText('The PIN is wrong. Try again.');
  await expectAccessible(page);
  await answer(page, 'Enter your PIN', '1234');

  async function choose(key) {
    await expect(button(page, 'Balance')).toBeFocused();
    await page.keyboard.press(key);
  }
  async function expectResult(text) {
    await expect(screenOf(page)).toContainText(text);
    await page.keyboard.press('Enter');
  }
  await choose('3');
  await answer(page, 'Amount to deposit', '1,200');
  await expect(page.getByRole('alert')).toContainText('could be thousands or decimals');
  await answer(page, 'Amount to deposit', '1 200,00 zł');
  await expectResult('Balance: 3 700,00 zł');
  await choose('2');
  await answer(page, 'Amount to withdraw', '112.5');
  await expectResult('Balance: 3 587,50 zł');
  await choose('4');
  await screenOf(page).getByRole('button', { name: 'Dratewka' }).press('Enter');
  await answer(page, 'Amount for Szewczyk Dratewka', '0,20');
  await expectResult('Balance: 3 587,30 zł');
  await choose('5');
  await answer(page, 'Enter your current PIN', '1234');
  for (const [pin, again, outcome] of [
    ['12', '12', 'exactly four digits'],
    ['01234', '01234', 'exactly four digits'],
    ['0123', '0124', 'differ'],
    ['0123', '0123', 'Your PIN is changed'],
  ]) {
    await answer(page, 'Enter a new PIN', pin);
    await answer(page, 'Repeat the new PIN', again);
    await expect(screenOf(page)).toContainText(outcome);
  }
  await page.keyboard.press('Escape');
  await choose('Escape');
  await expect(button(page, 'Pan Twardowski PIN 0123')).toBeFocused();

  const withoutTimes = (json) => JSON.parse(json, (key, value) => (key === 'time' ? 0 : value));
  const stored = await page.evaluate(() => localStorage.getItem('quartet.atm'));
  expect(withoutTimes(stored)).toEqual(withoutTimes(SAVED));
  await page.reload();
  await expect(operationsOf(page)).toHaveCount(4);
  await logIn(page, 'Dratewka', '1111');
  await choose('1');
  await expect(screenOf(page)).toContainText('384,54 zł');

  await button(page, 'Reset the demo').press('Enter');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Reset the demo')).toBeFocused();
  await expect(operationsOf(page)).toHaveCount(4);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Reset the demo' }).click();
  await expect(screenOf(page)).toContainText('Welcome');
  await page.reload();
  await expect(button(page, 'Pan Twardowski PIN 1234')).toBeVisible();
  await expect(operationsOf(page)).toHaveCount(0);
});

test('a key that is held down acts on one screen only', async ({ page }) => {
  await page.goto('atm/');
  await button(page, 'Dratewka').press('Enter');
  await page.keyboard.type('1111');
  for (const key of ['Enter', '2']) {
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expect(page.getByRole('textbox', { name: 'Amount to withdraw' })).toHaveValue('');
});

test('a stored bank of version 1 opens whole', async ({ page }) => {
  await openWith(page, SAVED);
  await expect(operationsOf(page)).toContainText([
    'PIN change',
    '0,20 złPan Twardowski → Szewczyk Dratewka',
    '−112,50 zł',
    '+1 200,00 zł',
  ]);
  await logIn(page, 'Twardowski', '0123');
  await expectAccessible(page);
  await button(page, 'Balance').click();
  await expect(screenOf(page)).toContainText('3 587,30 zł');
});

test('a stored bank that breaks a rule gives a message and a fresh demo', async ({ page }) => {
  await openWith(page, SAVED.replace('3587.3', '-1'));
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await expect(button(page, 'Pan Twardowski PIN 1234')).toBeVisible();
});

test(
  'a second window sees the operations of the first',
  { tag: '@long' },
  async ({ page, context }) => {
    const other = await context.newPage();
    await Promise.all([page.goto('atm/'), other.goto('atm/')]);
    await logIn(page, 'Smok', '4321');
    await button(page, 'Deposit').click();
    await answer(page, 'Amount to deposit', '5');
    await expect(operationsOf(other)).toContainText(['+5,00 zł']);
  },
);

test('the tabs follow the arrow keys and the address', async ({ page }) => {
  await page.goto('atm/');
  await page.getByRole('tab', { name: 'Cash machine' }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'Contract', selected: true })).toBeFocused();
  await expect(page).toHaveURL(/#contract$/);
  await page.reload();
  await expect(page.getByRole('tab', { name: 'Contract', selected: true })).toBeVisible();
  await expect(screenOf(page)).toBeHidden();
  await page.getByRole('tab', { name: 'Cash machine' }).click();
  await expect(screenOf(page)).toBeVisible();
  await expect(page).toHaveURL(/atm\/$/);
});
