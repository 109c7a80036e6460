import { expect, expectAccessible, SMALL_PHONE, test } from './page.js';

test('the contract tab explains a mutant and passes the reference', async ({ page }) => {
  await page.goto('atm/#contract');
  const verdict = page.locator('.verdict');
  const implementation = page.getByLabel('Implementation');
  await expect(verdict).toHaveText('Fails the contract');
  await expect(page.locator('pre')).toContainText('atm.transfer(card, account, 1); // false');
  await expect(page.getByRole('status')).toContainText('Mark: 80%');
  await expect(
    page.getByRole('heading', { name: 'Atm.transfer makes or loses money' }),
  ).toBeVisible();
  await expect(page.getByText('core rule · −20%')).toBeVisible();
  await expectAccessible(page);

  await implementation.selectOption('transfer-to-null');
  await expect(page.getByText('Rule: A transfer to null is refused')).toBeVisible();
  await expect(verdict).toHaveText('The core rules pass, but an edge rule does not');
  await page.getByLabel('Strict').check();
  await expect(verdict).toHaveText('Fails the contract');

  await implementation.selectOption('race-no-lock');
  await expect(page.locator('pre').first()).toContainText('await Promise.all([');

  await implementation.selectOption('reference');
  await expect(verdict).toHaveText('Passes the contract');
  await expect(page.locator('pre')).toHaveCount(0);
  await page.getByRole('button', { name: 'polski' }).click();
  await page.getByText('reguł nie ma zastosowania').click();
  await expect(page.getByText('Init nadaje nowej karcie PIN.')).toBeVisible();
});

test(
  'without a connection the tab says so, and can try again',
  { tag: '@long' },
  async ({ page, context }) => {
    await page.goto('atm/#contract');
    const verdict = page.locator('.verdict');
    await expect(verdict).toHaveText('Fails the contract');
    await context.setOffline(true);
    await page.getByLabel('Implementation').selectOption('reference');
    await expect(verdict).toContainText('Check the connection');
    await context.setOffline(false);
    await page.getByRole('button', { name: 'Try again' }).press('Enter');
    await expect(page.locator('.contract')).toBeFocused();
    await expect(verdict).toHaveText('Passes the contract');
  },
);

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test('the chosen fault is read in full, and what it breaks is not listed as passed', async ({
    page,
  }) => {
    await page.goto('atm/#contract');
    await page.getByLabel('Implementation').selectOption('account-status-drops-grosze');
    const fault = page.getByText('The fault: The balance is reported in whole złoty.');
    await expect(fault).toBeInViewport({ ratio: 1 });
    const broken = page.locator('details', { hasText: 'broken by a fault above' });
    await broken.locator('summary').tap();
    const rule = broken.getByRole('listitem').first();
    await expect(rule).toContainText('go wrong because');
    const id = await rule.locator('code').textContent();
    await expect(page.getByText(id, { exact: true })).toHaveCount(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
