import { expect, expectAccessible, PHONE, test } from './page.js';
import { openWithFrames, pass, waitForLoop } from './shooter-page.js';
import { touchScreen } from './touch.js';

const figure = async (page, name) =>
  parseFloat((await page.getByTestId(name).textContent()).replaceAll(',', ''));

test('every scene collides, and all but the cooling one keep their energy', async ({ page }) => {
  await openWithFrames(page, 'shooter/');
  await page.getByRole('link', { name: 'physics sandbox' }).click();
  await expect(page).toHaveTitle(/Physics sandbox/);
  await waitForLoop(page);
  await expect(page.getByTestId('discs')).toHaveText('2,000');
  await page.getByLabel('Number of discs').selectOption('500');
  for (const scene of ['gas', 'brownian', 'leak', 'impact', 'pegs', 'cooling']) {
    await page.getByRole('combobox', { name: 'Scene' }).selectOption(scene);
    await pass(page, 1.6, 0.04);
    expect(await figure(page, 'collisions'), scene).toBeGreaterThan(0);
    const change = await figure(page, 'change');
    expect(
      scene === 'cooling' ? change < -10 : Math.abs(change) < 1e-12,
      `${scene} ${change}`,
    ).toBe(true);
  }
  await expectAccessible(page);
});

test.describe('on a phone, with reduced motion', () => {
  test.use(PHONE);
  test('a finger breaks the rack, and a tap drops more balls', async ({ page }) => {
    await openWithFrames(page, 'sandbox/?lang=pl');
    const scenes = page.getByRole('combobox', { name: 'Scena' });
    await scenes.selectOption('pool');
    await page.locator('canvas').scrollIntoViewIfNeeded();
    const screen = await touchScreen(page);
    await screen.down(0, page.locator('canvas'));
    await screen.slide(0, 90, 2);
    await pass(page, 0.6, 0.03);
    expect(await figure(page, 'energy')).toBe(0);
    await screen.up(0);
    await pass(page, 0.6, 0.03);
    expect(await figure(page, 'collisions')).toBeGreaterThan(0);
    await pass(page, 12, 0.03);
    expect(await figure(page, 'energy')).toBe(0);

    await scenes.selectOption('pachinko');
    await page.locator('canvas').tap();
    await pass(page, 6, 0.03);
    await expect(page.getByTestId('discs')).toHaveText('192');
  });

  test('it waits until a tap pushes the discs', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openWithFrames(page, 'sandbox/');
    const before = await figure(page, 'energy');
    await pass(page, 1);
    expect(await figure(page, 'collisions')).toBe(0);
    await page.locator('canvas').tap();
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
    await pass(page, 1);
    expect(await figure(page, 'energy')).toBeGreaterThan(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
