// What a press is, under real fingers on a small phone.
import { button, cell, matchOne, selection, startGame, tiles, unguarded } from './link.js';
import { expect, SMALL_PHONE, test } from './page.js';
import { centreOf, touchScreen } from './touch.js';

test.use(SMALL_PHONE);

test('a swipe from any key of the ATM scrolls the page, and does nothing else', async ({
  page,
}) => {
  await page.goto('atm/');
  const screen = await touchScreen(page);
  await page.getByRole('button', { name: 'Twardowski' }).tap();
  await unguarded(page);
  // The second finger lifts first, and its digit still comes second.
  await screen.down(1, button(page, '1'));
  await screen.down(2, button(page, '2'));
  await screen.up(2);
  await screen.up(1);
  for (const name of ['3', '4', 'Enter', '2', '5', '00']) await button(page, name).tap();
  await unguarded(page);
  for (const name of ['Enter', '8', 'Cancel']) {
    await page.evaluate(() => scrollTo(0, 100));
    const place = await centreOf(button(page, name));
    const before = await page.evaluate(() => scrollY);
    await screen.swipe(place, 0, -120);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(before + 20);
    await expect(page.getByRole('textbox')).toHaveValue('500');
  }
  await button(page, 'Enter').tap();
  await expect(page.locator('.atm-screen')).toContainText('Balance: 2 000,00');
});

test('after a change of language, by finger or by key, the keys go on to the ATM', async ({
  page,
}) => {
  await page.goto('atm/');
  await page.getByRole('button', { name: 'Twardowski' }).tap();
  await button(page, 'PL, polski').tap();
  await page.keyboard.type('12');
  await button(page, 'EN, English').press('Enter');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.keyboard.type('34\n');
  await expect(page.getByRole('button', { name: 'Withdraw' })).toBeVisible();
});

test('a swipe on the shooter’s idle field scrolls the page', async ({ page }) => {
  await page.goto('shooter/');
  await (await touchScreen(page)).swipe({ x: 50, y: 330 }, 0, -120);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

const WAYS = {
  'while the other thumb is down': async (screen, place) => {
    await screen.down(1, { x: 180, y: 75 });
    await screen.down(2, place);
    await screen.up(2);
    await screen.up(1);
  },
  'under a finger that slides': async (screen, place) => {
    await screen.down(1, place);
    await screen.slide(1, 0, -18);
    await screen.up(1);
  },
};

for (const [way, press] of Object.entries(WAYS)) {
  test(`Link's buttons act once ${way}`, async ({ page }) => {
    await startGame(page);
    const screen = await touchScreen(page);
    const kinds = () => tiles(page).evaluateAll((all) => all.map(({ dataset }) => dataset.kind));
    await matchOne(page);
    await matchOne(page);
    await press(screen, button(page, 'Undo'));
    await expect(tiles(page)).toHaveCount(46);
    await press(screen, button(page, 'Hint'));
    await expect(page.locator('.link-hints')).toHaveText('2');
    const before = await kinds();
    await press(screen, button(page, 'Shuffle'));
    await expect.poll(kinds).not.toEqual(before);
    await press(screen, button(page, 'Pause'));
    await expect(page.getByRole('region', { name: 'Paused' })).toBeVisible();
  });
}

test('a tile is picked once as the other thumb lifts, and in its very corner', async ({ page }) => {
  await startGame(page);
  const screen = await touchScreen(page);
  await page.evaluate(() => {
    window.picks = [];
    document.addEventListener('click', ({ target }) => window.picks.push(target.dataset.cell));
  });
  const first = await centreOf(cell(page, { row: 1, col: 1 }));
  const second = await centreOf(cell(page, { row: 4, col: 5 }));
  for (let round = 0; round < 4; round++) {
    await screen.down(1, first);
    await Promise.all([screen.up(1), screen.down(2, second)]);
    await screen.up(2);
  }
  expect(await page.evaluate(() => window.picks)).toEqual(Array(4).fill(['1,1', '4,5']).flat());
  await expect(selection(page)).toHaveAttribute('data-cell', '4,5');

  const { x, y } = await cell(page, { row: 2, col: 2 }).boundingBox();
  await screen.tap({ x: x + 1.5, y: y + 1.5 });
  await expect(selection(page)).toHaveAttribute('data-cell', '2,2');
});
