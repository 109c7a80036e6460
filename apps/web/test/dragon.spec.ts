import { readFileSync } from 'node:fs';
import { expect, expectAccessible, PHONE, test } from './page.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const verdict = (page) => page.getByRole('region', { name: 'Who wins' });
const field = (page, group, name, role = 'textbox') =>
  page.getByRole('group', { name: group, exact: true }).getByRole(role, { name });

test('the scenario walks, fights to the death, and replays', async ({ page }) => {
  await page.clock.install();
  await page.goto('dragon/?seed=1');
  await expect(verdict(page)).toContainText('Twardowski wins one fight in 569.');
  await button(page, 'Play the scenario').click();
  await page.clock.runFor(15_000);

  const log = page.getByRole('log');
  await expect(log.locator('.moved')).toHaveText(
    ['Wawelski', 'Twardowski'].flatMap((name) =>
      ['10, 20', '0, 40', '5, 40', '20, 35', '20, 40'].map((at) => `${name} moves to (${at}).`),
    ),
  );
  await expect(log).toContainText('Twardowski dies at (20, 40) and drops 19 gold.');
  await expect(log).toContainText('Wawelski wins after 5 turns.');
  await expect(page.getByRole('group', { name: 'from here' })).toContainText('Wawelski 100%');
  const texture = button(page, 'Twardowski (20, 40)').locator('img').first();
  await expect(texture).toHaveAttribute('src', '../img/twardowski/dead.png');
  await expect(texture).toHaveJSProperty('naturalWidth', 192);
  await expectAccessible(page);

  const blows = await log.locator('.struck').allTextContents();
  await button(page, 'Replay').click();
  await page.clock.runFor(5000);
  await expect(log.locator('.struck')).toHaveText(blows);
});

test('creatures move by keys, by a click and by dragging', async ({ page }) => {
  await page.goto('dragon/');
  await button(page, 'Twardowski (0, 0)').focus();
  for (const key of ['ArrowLeft', 'ArrowRight', 'Shift+ArrowDown']) await page.keyboard.press(key);
  await expect(button(page, 'Twardowski (5, 50)')).toBeFocused();

  const ground = await page.locator('.ground').boundingBox();
  const at = (x, y) => [ground.x + (x * ground.width) / 240, ground.y + (y * ground.height) / 135];
  await page.mouse.click(...at(200, 20));
  await expect(button(page, 'Twardowski (200, 20)')).toBeVisible();

  await page.mouse.move(...at(50, 100));
  await page.mouse.down();
  await page.mouse.move(...at(120, 70));
  await page.mouse.up();
  await button(page, 'Move up').click();
  await expect(button(page, 'Wawelski (120, 65)')).toHaveAttribute('aria-pressed', 'true');
});

test('the odds follow the numbers, and bad numbers change nothing', async ({ page }) => {
  await page.goto('dragon/');
  await field(page, 'Hero 1', 'Armour', 'slider').fill('9');
  await expect(verdict(page)).toContainText('Twardowski 50.3%');
  await expect(page.getByRole('figure', { name: 'Length' })).not.toContainText('mean 4.53');

  const damage = field(page, 'Dragon', 'Damage');
  await damage.fill('20-5');
  await expect(page.getByRole('alert')).toContainText('a rising range');
  await expect(verdict(page)).toContainText('Twardowski 50.3%');
  await expectAccessible(page);
  await damage.clear();
  await damage.pressSequentially('2d4+1');
  await expect(verdict(page)).toContainText('Twardowski 100%');
  await field(page, 'Dragon', 'Damage', 'slider').press('ArrowLeft');
  await expect(damage).toHaveValue('2d4');

  await field(page, 'Dragon', 'Hit points').fill('100000');
  await expect(verdict(page)).toContainText('too long to calculate');
  await field(page, 'Dragon', 'Armour').fill('12');
  await expect(verdict(page)).toContainText('This fight cannot end');
  await button(page, 'To the end').click();
  await expect(page.getByRole('log')).toContainText('This fight cannot end');
});

test('"make it fair" turns one knob, or says that it cannot', async ({ page }) => {
  await page.goto('dragon/');
  await button(page, 'Make it fair').click();
  await expect(page.getByRole('status')).toHaveText(/hit points \+100: the chance is now 50.3%/);
  await expect(field(page, 'Hero 1', 'Hit points')).toHaveValue('125-175');
  await button(page, 'Undo').click();
  await page.getByLabel('What to change').selectOption('dragon-armor');
  await button(page, 'Make it fair').click();
  await expect(page.getByRole('status')).toContainText('cannot reach');
});

test('a shared link opens the same set-up and the same fight', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('dragon/');
  await button(page, 'Add a hero').click();
  await field(page, 'Hero 2', 'Name').fill('<b>{{hp}} & co');
  await button(page, 'Move down').click();
  await button(page, 'To the end').click();
  const story = await page.getByRole('log').textContent();
  expect(story).toContain('<b>{{hp}} & co');

  await button(page, 'Share').click();
  await expect(button(page, 'Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page).toHaveURL(link);
  await page.goto(link);
  await button(page, 'To the end').click();
  await expect(page.getByRole('log')).toHaveText(story);
  await expect(button(page, 'Twardowski (0, 5)')).toBeVisible();
});

test('a link of version 1 opens whole', async ({ page }) => {
  const query = readFileSync(new URL('fixtures/dragon-link-v1.txt', import.meta.url), 'utf8');
  await page.goto(`dragon/${query.trim()}`);
  await expect(verdict(page)).toContainText('The party 30.2%');
  await expect(button(page, 'Bazyliszek (400, 200)')).toBeVisible();
  await expect(field(page, 'Hero 2', 'Name')).toHaveValue('Żywia');
  await button(page, 'To the end').click();
  await expect(page.getByRole('log')).toContainText('Bazyliszek wins after 9 turns.');
});

test('a mangled link gives a message and the classic fight', async ({ page }) => {
  for (const query of ['setup={"dra', 'setup=null', 'seed=x', 'v=2']) {
    await page.goto(`dragon/?${query}`);
    await expect(page.getByRole('alert')).toContainText('This link is damaged');
    await expect(button(page, 'Wawelski (50, 100)')).toBeVisible();
  }
});

test.describe('on a phone, in Polish', () => {
  test.use(PHONE);

  test('a party of six kills the dragon', async ({ page }) => {
    await page.goto('dragon/?lang=pl&seed=1');
    for (let added = 0; added < 5; added++) await button(page, 'Dodaj bohatera').tap();
    await expect(button(page, 'Dodaj bohatera')).toBeDisabled();
    await expect(page.locator('.survival > div')).toHaveCount(6);
    await button(page, 'Jedna tura').tap();
    await expect(page.getByRole('log').locator('.struck')).toHaveCount(7);
    await button(page, 'Do końca').tap();
    await expect(page.getByRole('log')).toContainText(/Drużyna wygrywa po \d turach\./);
    await expect(page.locator('.token.dragon img')).toHaveJSProperty('naturalWidth', 192);
    const overflow = await page.locator('main').evaluate((main) => main.scrollWidth - 360);
    expect(overflow).toBeLessThanOrEqual(0);
    await expectAccessible(page);
  });
});
