import { RULES } from '@x/atm/contract';
import { MUTANTS } from '@x/atm/mutants';
import { POLISH_MUTANTS } from '../src/atm/contract/polish-mutants.js';
import { POLISH_RULES } from '../src/atm/contract/polish-rules.js';
import { expect, expectAccessible, test } from './page.js';

test('the contract tab explains a mutant and passes the reference', async ({ page }) => {
  await page.goto('atm/#contract');
  const verdict = page.locator('.verdict');
  const implementation = page.getByLabel('Implementation');
  await expect(verdict).toHaveText('Fails the contract');
  await expect(page.locator('pre')).toContainText('atm.transfer(card, account, 1); // false');
  await expectAccessible(page);

  await implementation.selectOption('transfer-to-null');
  await expect(page.getByRole('heading', { name: 'A transfer to null is refused' })).toBeVisible();
  await expect(verdict).toHaveText('Passes the contract');
  await page.getByLabel('Strict').check();
  await expect(verdict).toHaveText('Fails the contract');

  await implementation.selectOption('reference');
  await expect(verdict).toHaveText('Passes the contract');
  await expect(page.locator('pre')).toHaveCount(0);
  await page.getByRole('button', { name: 'polski' }).click();
  await page.getByText('reguł nie ma zastosowania').click();
  await expect(page.getByText('Init nadaje nowej karcie PIN.')).toBeVisible();
});

test('every rule and every mutant has its Polish sentence', () => {
  expect(RULES.filter(({ id }) => !POLISH_RULES[id])).toEqual([]);
  expect(Object.keys(POLISH_MUTANTS)).toEqual(MUTANTS.map(({ id }) => id));
});
