import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, PHONE, test } from './page.js';

const PAGES = ['', 'shooter/', 'sandbox/', 'link/', 'dragon/', 'atm/'];
const FIRST_LOAD_BUDGET = 150_000;
const STORED_SETTINGS = readFileSync(new URL('fixtures/settings-v1.json', import.meta.url), 'utf8');

test('the home page leads to each program, and keeps the language of its link', async ({
  page,
}) => {
  await page.goto('?lang=pl');
  await expectAccessible(page);
  for (const name of ['Strzelanka', 'Link', 'Smok', 'Bankomat']) {
    await page.getByRole('main').getByRole('heading', { name }).click();
    await expect(page).toHaveTitle(`${name} · Quartet`);
    await page.getByRole('link', { name: 'Quartet' }).click();
  }
});

test('stored settings open, and a chosen language is remembered', async ({ page }) => {
  await page.goto('');
  await page.evaluate((text) => localStorage.setItem('quartet.settings', text), STORED_SETTINGS);
  await page.goto('shooter/');
  await expect(page.getByRole('button', { name: 'Dźwięk' })).toHaveAttribute(
    'aria-pressed',
    'false',
  );
  await page.getByRole('button', { name: 'English' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test(
  'two tabs keep each other’s settings and options',
  { tag: '@long' },
  async ({ page, context }) => {
    const other = await context.newPage();
    await Promise.all([page.goto('shooter/'), other.goto('shooter/')]);
    await other.getByRole('button', { name: 'Sound' }).click();
    await other.getByLabel('Aim the cannon').check();
    await expect(page.getByRole('button', { name: 'Sound', pressed: false })).toBeVisible();
    await page.getByLabel('Balls bounce').check();
    await page.getByRole('button', { name: 'polski' }).click();
    await other.reload();
    await expect(other.getByRole('button', { name: 'Dźwięk', pressed: false })).toBeVisible();
    await expect(other.getByRole('checkbox', { checked: true })).toHaveCount(2);
  },
);

test('damaged settings give a message, and are set aside', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('quartet.settings', '{"version":1,"mu'));
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('could not be read');
  expect(await page.evaluate(() => localStorage.getItem('quartet.settings.unreadable'))).toBe(
    '{"version":1,"mu',
  );
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('on a Polish phone whose storage is blocked', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, locale: 'pl-PL' });

  for (const address of PAGES) {
    test(`/${address} says so, fits the screen, and keeps to its budget`, async ({ page }) => {
      const bodies = [];
      page.on('response', (response) => bodies.push(response.body()));
      await page.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('denied', 'SecurityError');
          },
        }),
      );
      await page.goto(address);
      await expect(page.getByRole('alert').first()).toContainText('nie może teraz niczego zapisać');
      await expect(page.getByRole('main').locator('button, a')).not.toHaveCount(1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      for (const link of await page.getByRole('banner').locator('a, button').all()) {
        await expect(link).toBeInViewport({ ratio: 0.99 });
      }
      const bytes = (await Promise.all(bodies)).reduce(
        (sum, body) => sum + gzipSync(body).length,
        0,
      );
      console.log(`/${address} loads ${(bytes / 1000).toFixed(1)} kB gzipped`);
      expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
    });
  }
});
