// Link under real fingers, on small screens.
import { hint } from '@x/link-path';
import { createGame, dailyDeal, formatGameCode } from '@x/link-path/game';
import {
  boardOn,
  button,
  cell,
  clickAtOnce,
  matchOne,
  open,
  pathToDeadBoard,
  selection,
  startGame,
  tiles,
  unguarded,
  winningPicks,
} from './link.js';
import { expect, PHONE_ON_ITS_SIDE, SMALL_PHONE, test } from './page.js';
import { centreOf, touchScreen } from './touch.js';

test.use(SMALL_PHONE);

const nextPair = async (page) =>
  Object.values(hint(await boardOn(page)).move).map((end) => cell(page, end));

test('each touch picks its tile once, also when it overlaps another or slides', async ({
  page,
}) => {
  await startGame(page, { level: 'hard' });
  const screen = await touchScreen(page);
  const [first, second] = await nextPair(page);
  await screen.down(1, first);
  await screen.down(2, second);
  await screen.up(1);
  await screen.up(2);
  await expect(tiles(page)).toHaveCount(118);

  for (const tile of await nextPair(page)) {
    await screen.down(1, tile);
    await screen.slide(1, 18, -18);
    await screen.up(1);
  }
  await expect(tiles(page)).toHaveCount(116);

  const [tapped, partner] = await nextPair(page);
  await screen.tap(tapped);
  await expect(tapped).toBeFocused();
  await expect(selection(page)).toHaveCount(1);
  await screen.tap(partner);
  await expect(tiles(page)).toHaveCount(114);
});

test('a tap at time-up leaves the result, with no record, and a double tap spends no hint', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startGame(page);
  const screen = await touchScreen(page);
  await matchOne(page);
  await screen.inAnInstant(async () => {
    await page.clock.fastForward(90_000);
    await screen.tap(button(page, 'New game'));
  });
  await expect(page.getByRole('region', { name: 'Time is up' })).toContainText('10 points');
  await expect(page.getByText(/best/i)).toHaveCount(0);

  await screen.doubleTap(button(page, 'New game'));
  await expect(tiles(page)).toHaveCount(48);
  await expect(selection(page)).toHaveCount(0);

  await button(page, 'Back').tap();
  await unguarded(page);
  // The menu's button is put where Hint will appear.
  await button(page, 'New game').evaluate(
    (start) => (start.style.cssText = 'position: fixed; bottom: 8px; right: 40px'),
  );
  const place = await centreOf(button(page, 'New game'));
  await screen.doubleTap(place);
  await expect(page.locator('.link-hints')).toHaveText('3');
  await unguarded(page);
  await screen.tap(place);
  await expect(page.locator('.link-hints')).toHaveText('2');
});

test('Restart and New game ask before they throw matches away', async ({ page }) => {
  await startGame(page);
  await matchOne(page);
  await button(page, 'Pause').tap();
  await button(page, 'Restart this deal').tap();
  await button(page, 'Cancel').tap();
  await button(page, 'Back').tap();
  for (const name of ['New game', 'Daily deal']) {
    await button(page, name).tap();
    await button(page, 'Cancel').tap();
  }
  await button(page, 'Continue').tap();
  await expect(tiles(page)).toHaveCount(46);
  await button(page, 'Pause').tap();
  await button(page, 'Restart this deal').tap();
  await button(page.getByRole('dialog'), 'Restart this deal').tap();
  await expect(tiles(page)).toHaveCount(48);
});

test('the daily deal and a typed code start their games, a custom level too', async ({ page }) => {
  await open(page);
  await button(page, 'Daily deal').tap();
  expect(await boardOn(page)).toEqual(createGame(dailyDeal('1970-01-01')).board);
  await clickAtOnce(page, winningPicks(await boardOn(page)));
  const [score] = (await page.locator('.link-result').textContent()).split(' ');
  await button(page, 'Back').tap();
  await expect(page.getByText('The same board for everyone')).toContainText(`Best: ${score}`);

  const level = { board: 'a#Ż\nb.Ż', groups: ['ab'], seconds: 30, pointsPerSecondLeft: 2 };
  const code = formatGameCode({ level, seed: 1 }).toLowerCase();
  const field = page.getByLabel('Game code');
  await field.pressSequentially(code.slice(0, -1));
  await field.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('This code is mistyped or cut short.');
  await field.pressSequentially(code.at(-1));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Open').tap();
  await expect(cell(page, { row: 0, col: 1 })).toHaveAccessibleName('Wall, row 1, column 2');

  await page.clock.runFor(2500);
  await expect(page.getByRole('timer')).toHaveText('0:27');
  for (const [row, col] of [
    [0, 0],
    [1, 0],
    [0, 2],
    [1, 2],
  ])
    await cell(page, { row, col }).tap();
  await expect(page.getByRole('region', { name: 'You won!' })).toContainText(
    /84 points.*Time bonus: 54, for 27 s left/,
  );
  await expect(page.getByRole('timer')).toHaveText('0:27');
});

test('a code opens as people type and paste it', async ({ page }) => {
  await open(page);
  const deal = { level: 'medium', seed: 7 };
  const code = formatGameCode(deal);
  for (const text of [
    code.replace('-', ' '),
    code.replaceAll('0', 'O'),
    `Try ${code}, it’s hard!`,
  ]) {
    await page.getByLabel('Game code').fill(text);
    await page.keyboard.press('Enter');
    await expect(tiles(page)).toHaveCount(80);
    expect(await boardOn(page)).toEqual(createGame(deal).board);
    await button(page, 'Back').press('Enter');
  }
});

test('turning the phone keeps the shift mode and its record', async ({ page }) => {
  await page.addInitScript(() => {
    const scores = [{ level: 'easy', shift: 'down', clock: 'timed', score: 777 }];
    localStorage.setItem('quartet.link.best-scores', JSON.stringify({ version: 1, scores }));
  });
  await open(page);
  await page.getByLabel('After a match').selectOption({ label: 'Tiles slide down' });
  for (const { viewport } of [PHONE_ON_ITS_SIDE, SMALL_PHONE]) {
    await page.setViewportSize(viewport);
    await expect(page.getByLabel('After a match')).toHaveValue('down');
    await expect(page.getByRole('radio', { name: /Easy.*Best: 777/ })).toBeChecked();
  }
});

test(
  'the game fits small screens and large text, and its toast hides nothing',
  { tag: '@long' },
  async ({ page }) => {
    const { seed, picks } = pathToDeadBoard('hard');
    await open(page, `?lang=pl&game=${formatGameCode({ level: 'hard', seed })}`);
    await button(page, 'Graj').tap();
    await clickAtOnce(page, picks);
    await expect(page.locator('.link-toast')).toHaveText(/^Brak ruchów/);
    const browser = await page.context().newCDPSession(page);
    for (const [width, height, standard] of [
      [640, 280, 16],
      [320, 568, 16],
      [360, 640, 32],
      [740, 360, 32],
    ]) {
      await page.setViewportSize({ width, height });
      await browser.send('Page.setFontSizes', { fontSizes: { standard } });
      await expect(page.locator('html')).toHaveCSS('font-size', `${standard}px`);
      const faults = () => {
        const toast = document.querySelector('.link-toast').getBoundingClientRect();
        const parts = document.querySelectorAll('.link-bar button, .link-counters, [role=grid]');
        return [...parts]
          .filter((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            const overflows =
              part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
            return (
              overflows ||
              left < 0 ||
              top < toast.bottom ||
              right > innerWidth ||
              bottom > innerHeight
            );
          })
          .map((part) => part.textContent || part.ariaLabel);
      };
      await expect.poll(() => page.evaluate(faults), `${width} × ${height}`).toEqual([]);
    }
    await page.setViewportSize(SMALL_PHONE.viewport);
    await button(page, 'Powrót').tap();
    expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(360);
  },
);
