import { readFileSync } from 'node:fs';
import { hint } from '@x/link-path';
import { createGame, formatGameCode, parseGame } from '@x/link-path/game';
import {
  boardOn,
  button,
  cell,
  winningPicks,
  clickAtOnce,
  matchOne,
  open,
  selection,
  startGame,
  tiles,
} from './link.js';
import { expect, expectAccessible, PHONE, test } from './page.js';

const STORED = JSON.parse(
  readFileSync(new URL('fixtures/link-storage-v1.json', import.meta.url), 'utf8'),
);

/** Axe needs timers. */
async function checkAccessibility(page) {
  await page.clock.resume();
  await expectAccessible(page);
}

test('a game is chosen, won with the mouse, and its score is kept', async ({ page }) => {
  await open(page, '?seed=5');
  await page.getByLabel('After a match').selectOption('down');
  await page.getByRole('radio', { name: /Relaxed/ }).check();
  await button(page, 'Play').click();
  const [first, second, ...rest] = winningPicks(createGame({ seed: 5, shift: 'down' }).board);
  await cell(page, first).click();
  await cell(page, second).click();
  await expect(page.locator('.link-effects .link-beam')).toBeAttached();
  await expect(page.locator('.link-fading')).toHaveCount(2);
  expect(await page.locator('.link-spark').count()).toBeGreaterThan(10);
  await expect(page.getByRole('timer')).toHaveText('1:32');
  await page.clock.runFor(1000);
  await clickAtOnce(page, rest);
  await page.clock.runFor(1000);
  await expect(page.getByRole('region', { name: 'You won!' })).toContainText('2,470 points');
  await expect(page.getByText('A new best score!')).toBeVisible();
  await checkAccessibility(page);
  await page.reload();
  await expect(page.getByRole('radio', { name: /Easy.*Best: 2,470/ })).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Play').press('Enter');
  await expect(tiles(page)).toHaveCount(48);
});

test('a lost game offers the gentler clocks on the same deal', async ({ page }) => {
  await startGame(page, { level: 'hard' });
  const board = await boardOn(page);
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('region', { name: 'Time is up' })).toBeFocused();
  await expect(button(page, 'Retry, relaxed')).toBeVisible();
  await checkAccessibility(page);
  await button(page, 'Retry, untimed').click();
  await page.clock.fastForward(600_000);
  expect(await boardOn(page)).toEqual(board);
});

test('the keyboard alone plays, and a screen reader hears what happens', async ({ page }) => {
  await open(page, `?game=${formatGameCode({ seed: 1, clock: 'untimed' })}`);
  await page.getByRole('radio', { name: /Easy/ }).press('Enter');
  await expect(cell(page, { row: 0, col: 0 })).toBeFocused();
  await page.keyboard.press('h');
  const { from, to } = hint(await boardOn(page)).move;
  await expect(page.getByRole('log')).toContainText(`and row ${to.row + 1}, column ${to.col + 1}.`);
  await expect(cell(page, from)).toHaveAccessibleName(/^\w+, row \d, column \d, hinted$/);
  const keys = [
    'Space',
    'PageUp',
    'Home',
    ...Array(to.row).fill('ArrowDown'),
    ...Array(to.col).fill('ArrowRight'),
    'Enter',
  ];
  for (const key of keys) await page.keyboard.press(key);
  await expect(page.getByRole('log')).toContainText('matched, plus 10. 23 pairs left.');
  await expect(cell(page, to)).toBeFocused();
  for (const key of ['u', 'Space', 'Escape']) await page.keyboard.press(key);
  await expect(tiles(page)).toHaveCount(48);
  await expect(selection(page)).toHaveCount(0);
  for (const key of ['h', 'Space']) await page.keyboard.press(key);
  await checkAccessibility(page);
  await page.keyboard.press('p');
  await expect(button(page, 'Continue')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(selection(page)).toBeFocused();
});

test.describe('on a phone held upright', () => {
  test.use(PHONE);

  test('Hard fits with large tiles, in Polish', async ({ page }) => {
    await open(page, '?seed=2&lang=pl');
    await page.getByRole('radio', { name: /Trudny/ }).tap();
    await button(page, 'Graj').tap();
    for (const name of ['Powrót', 'Pauza', 'Zmień kolejność', 'Podpowiedź', 'Dźwięk']) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    const { move } = hint(await boardOn(page));
    expect((await cell(page, move.from).boundingBox()).width).toBeGreaterThan(33);
    for (const end of [move.from, move.to]) await cell(page, end).tap();
    await expect(page.getByRole('log')).toContainText('Zostało 59 par.');
  });
});

test('a link shares the deal, and does not replace a game in progress', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await startGame(page, { level: 'medium', shift: 'up', seed: 9 });
  await matchOne(page, 'up');
  await button(page, 'Pause').click();
  await button(page, 'Share this deal').click();
  await expect(button(page, 'Link copied')).toBeVisible();
  const url = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(url.search).toBe(`?game=${formatGameCode({ level: 'medium', shift: 'up', seed: 9 })}`);

  await button(page, 'Restart this deal').click();
  await button(page.getByRole('dialog'), 'Restart this deal').click();
  await matchOne(page, 'up');
  await page.keyboard.press('p');
  await expect(button(page, 'Share this deal')).toBeVisible();

  await page.goto(`link/${STORED.link.query}`);
  await expect(page.getByText('39 pairs left.')).toBeVisible();
  await button(page, 'New game').click();
  await button(page.getByRole('dialog'), 'New game').click();
  expect((await boardOn(page)).cells.map((row) => row.join(''))).toEqual(STORED.link.rows);
});

test('what version 1 stored opens whole', async ({ page }) => {
  await open(page);
  await page.evaluate((storage) => {
    for (const [key, value] of Object.entries(storage))
      localStorage.setItem(key, JSON.stringify(value));
  }, STORED.storage);
  await page.reload();
  await button(page, 'Continue').click();
  expect(await boardOn(page, 'down')).toEqual(
    parseGame(JSON.stringify(STORED.storage['quartet.link.game'])).board,
  );
  await expect(page.locator('.link-counters')).toHaveText('Time1:32Score20Hints2');
  await page.clock.fastForward(100_000);
  await expect(page.getByText('Best: 1,230')).toBeAttached();
  await page.reload();
  await expect(page.getByRole('radio', { name: /Hard.*Best: 4,560/ })).toBeChecked();
});

test('a mangled link and damaged storage give messages, and a game', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('quartet.link.game', '{"version":1}'));
  await open(page, '?game=L1-<b>');
  await expect(page.getByRole('alert')).toHaveText([/mistyped or cut short/, /could not be read/]);
  await button(page, 'Play').click();
  await expect(tiles(page)).toHaveCount(48);
});

test('music and sounds play until muted, which is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    for (const method of ['start', 'stop']) {
      AudioBufferSourceNode.prototype[method] = function () {
        window.heard.push(this.loop ? `${method} music` : this.buffer.length);
      };
    }
  });
  const heard = () => page.evaluate(() => window.heard);
  await startGame(page);
  await expect.poll(heard).toEqual(['start music']);
  await clickAtOnce(page, Array(2).fill({ row: 0, col: 0 }));
  await matchOne(page);
  await matchOne(page);
  // The music, a click, a cancel, a match, and a match in a row.
  await expect.poll(async () => new Set(await heard()).size).toBe(5);
  await button(page, 'Sound').click();
  await matchOne(page);
  await expect.poll(async () => (await heard()).at(-1)).toBe('stop music');
  await page.reload();
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
});

test('with reduced motion the line shows, and nothing moves', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startGame(page, { shift: 'down' });
  await matchOne(page, 'down');
  await expect(page.locator('.link-effects .link-beam')).toHaveCSS('opacity', '1');
  await expect(page.locator('.link-spark')).toHaveCount(0);
  expect(
    await page.evaluate(
      () => document.getAnimations().filter((a) => a.playState === 'running').length,
    ),
  ).toBe(0);
});
