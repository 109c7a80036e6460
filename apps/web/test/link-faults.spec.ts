// Faults that other games of this kind have shipped.
import { hint, listMoves, playMove, removePair } from '@x/link-path';
import {
  boardOn,
  button,
  cell,
  clickOn,
  open,
  winningPicks,
  clickAtOnce,
  freezeAnimations,
  matchOne,
  selection,
  startGame,
  tiles,
} from './link.js';
import { expect, test } from './page.js';

const hintsLeft = (page) => page.locator('.link-hints');

test('fast taps clear two tiles, never three, and a fading tile takes no click', async ({
  page,
}) => {
  await startGame(page);
  await freezeAnimations(page);
  const moves = listMoves(await boardOn(page));
  const sharesFrom = (a) =>
    moves.find((b) => b !== a && String(Object.values(b.from)) === String(Object.values(a.from)));
  const { from, to } = moves.find(sharesFrom);
  const third = sharesFrom(moves.find(sharesFrom)).to;
  await clickAtOnce(page, [from, to, third, from]);
  await expect(page.locator('.link-fading')).toHaveCount(2);
  await clickOn(page, cell(page, to));
  await expect(tiles(page)).toHaveCount(46);
  await expect(selection(page)).toHaveAttribute('data-cell', `${third.row},${third.col}`);
});

test('while tiles slide, hints are right, cost one, and the next pick goes through', async ({
  page,
}) => {
  await startGame(page, { shift: 'down' });
  const board = await boardOn(page, 'down');
  const move = listMoves(board).find((move) => playMove(board, move).slides.length > 2);
  await freezeAnimations(page);
  await clickAtOnce(page, [move.from, move.to]);
  const sliding = () =>
    document.getAnimations().filter((animation) => animation.transitionProperty === 'translate')
      .length;
  expect(await page.evaluate(sliding)).toBe(playMove(board, move).slides.length);
  for (let press = 0; press < 5; press++) await page.keyboard.press('h');
  await expect(hintsLeft(page)).toHaveText('2');
  for (const end of Object.values(hint(removePair(board, move)).move)) {
    await expect(cell(page, end)).toHaveAccessibleName(/hinted/);
    await clickOn(page, cell(page, end));
  }
  await expect(tiles(page)).toHaveCount(44);
});

test('no selection survives undo or shuffle, and no hint comes back, even by a reload', async ({
  page,
}) => {
  await startGame(page);
  await button(page, 'Hint').click();
  await matchOne(page);
  for (const name of ['Undo', 'Shuffle']) {
    await clickAtOnce(page, [hint(await boardOn(page)).move.from]);
    await expect(selection(page)).toHaveCount(1);
    await button(page, name).click();
    await expect(selection(page)).toHaveCount(0);
  }
  const board = await boardOn(page);
  await page.clock.fastForward(10_000);
  await page.reload();
  await button(page, 'Continue').click();
  await expect(page.locator('.link-counters')).toHaveText('Time1:20Score0Hints2');
  expect(await boardOn(page)).toEqual(board);
});

test('the clock stands in a pause, in a hidden tab and in the menu, and a restart resets it', async ({
  page,
}) => {
  await startGame(page);
  const hideTab = () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  for (const [leave, time] of [
    [() => button(page, 'Pause').click(), '1:20'],
    [() => button(page, 'Back').click(), '1:10'],
    [() => page.evaluate(hideTab), '1:00'],
  ]) {
    await page.clock.fastForward(10_000);
    await leave();
    await expect(page.locator('.link-stage .link-face, [data-cell]')).toHaveCount(0);
    await page.clock.fastForward(500_000);
    await button(page, 'Continue').click();
    await expect(page.getByRole('timer')).toHaveText(time);
  }
  await button(page, 'Pause').click();
  await page.clock.fastForward(30_000);
  await button(page, 'Restart this deal').click();
  await page.clock.runFor(1500);
  await expect(page.getByRole('timer')).toHaveText('1:28');
});

test('the cursor stays where it was after Pause and Shuffle', async ({ page }) => {
  await startGame(page);
  for (const key of ['ArrowDown', 'ArrowRight', 'p', 'p', 's']) await page.keyboard.press(key);
  await expect(cell(page, { row: 1, col: 1 })).toBeFocused();
  await button(page, 'Shuffle').click();
  await page.keyboard.press('ArrowRight');
  await expect(cell(page, { row: 1, col: 2 })).toBeFocused();
});

test('the cursor goes to a hint when it is asked for, and not after Pause', async ({ page }) => {
  await startGame(page);
  for (const key of ['h', 'PageDown', 'End', 'p', 'p']) await page.keyboard.press(key);
  await expect(cell(page, { row: 5, col: 7 })).toBeFocused();
  await page.keyboard.press('h');
  await expect(cell(page, hint(await boardOn(page)).move.from)).toBeFocused();
});

test('the clock reads 0:00 only when time is up', async ({ page }) => {
  await startGame(page);
  await page.clock.fastForward(89_700);
  await expect(page.getByRole('timer')).toHaveText('0:01');
  await page.clock.fastForward(300);
  await expect(page.getByRole('region', { name: 'Time is up' })).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText('0:00');
});

test(
  'Continue in a second window plays on there, and the first pauses',
  { tag: '@long' },
  async ({ page, context }) => {
    await startGame(page);
    const other = await context.newPage();
    await other.goto('link/');
    for (const [playing, paused, time] of [
      [other, page, '1:27'],
      [page, other, '1:24'],
    ]) {
      await button(playing, 'Continue').press('Enter');
      await expect(paused.getByRole('region', { name: 'Paused' })).toBeVisible();
      await playing.clock.runFor(3000);
      await expect(playing.getByRole('grid')).toBeVisible();
      for (const window of [playing, paused])
        await expect(window.getByRole('timer')).toHaveText(time);
    }
  },
);

test(
  'two tabs share one game, and keep the records of both',
  { tag: '@long' },
  async ({ page, context }) => {
    await startGame(page);
    await matchOne(page);
    const other = await context.newPage();
    await other.goto('link/');
    await button(other, 'Continue').click();
    await matchOne(other);
    await expect(page.getByRole('region', { name: 'Paused' })).toBeVisible();
    await button(page, 'Continue').click();
    await expect(tiles(page)).toHaveCount(44);
    await clickAtOnce(page, winningPicks(await boardOn(page)));

    await other.getByRole('radio', { name: /Untimed/ }).check();
    await button(other, 'Play').click();
    await matchOne(other);
    await button(page, 'New game').click();
    await button(page, 'Cancel').click();
    await button(page, 'Back').click();
    await expect(page.getByText('23 pairs left.')).toBeVisible();
    await clickAtOnce(other, winningPicks(await boardOn(other)));
    for (const clock of [/Untimed/, /^Timed/]) {
      await page.getByRole('radio', { name: clock }).check();
      await expect(page.getByRole('radio', { name: /Easy.*Best: \d/ })).toBeChecked();
    }
  },
);

test(
  'without a connection the game says that it has no sound, and goes on',
  { tag: '@long' },
  async ({ page, context }) => {
    await open(page);
    await context.setOffline(true);
    await button(page, 'Play').click();
    await expect(page.getByRole('alert')).toContainText(/sound/i);
    await matchOne(page);
    await button(page, 'Pause').click();
    await button(page, 'Continue').click();
    await expect(tiles(page)).toHaveCount(46);
  },
);
