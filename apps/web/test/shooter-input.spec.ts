import { readFileSync } from 'node:fs';
import { formatReplay, parseReplay, playGame } from '@x/physics/shooter';
import { expect, expectAccessible, PHONE_ON_ITS_SIDE, SMALL_PHONE, test } from './page.js';
import { button, copyLink, openWithFrames, pass, waitForLoop } from './shooter-page.js';
import { centreOf, touchScreen } from './touch.js';

async function shotsOf(page, label) {
  const link = new URL(await copyLink(page, label));
  return parseReplay(link.searchParams.get('replay')).script;
}

test('after any click, Space and the arrows belong to the game', async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 700 });
  await openWithFrames(page, 'shooter/?seed=7&threads=off');
  await page.getByText('Aim the cannon').click();
  await page.keyboard.press('Space');
  await expect(page.getByLabel('Aim the cannon')).toBeChecked();
  await button(page, 'Start').click();
  for (const name of ['Sound', 'PL, polski', 'EN, English']) {
    await button(page, name).click();
    await page.keyboard.press('Space');
    await pass(page, 3);
  }
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');

  // Right goes on turning when Left, pressed after it, is let go.
  await page.keyboard.down('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await pass(page, 0.25);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Space');
  await pass(page, 51);
  const angles = (await shotsOf(page)).map(({ angle }) => angle);
  expect(angles).toHaveLength(4);
  expect(angles[3] - angles[2]).toBe(25);

  await page.evaluate(() => addEventListener('keydown', (event) => (window.lastKey = event)));
  await page.keyboard.press('Space');
  expect(await page.evaluate(() => window.lastKey.defaultPrevented)).toBe(true);
  await expect(page.getByRole('heading', { name: 'Time is up' })).toBeVisible();
});

test('the menu pauses, a result outlives a reload, and its replay can be stopped', async ({
  page,
}) => {
  await openWithFrames(page, 'shooter/?seed=7&threads=off&lang=en');
  await button(page, 'Start').press('Enter');
  await pass(page, 0.5);
  await button(page, 'Game').click();
  await pass(page, 5);
  await expect(page.getByTestId('help')).toHaveText('Paused');
  await expect(page.getByRole('timer')).toHaveText('60');
  await expect(page.getByRole('menuitem')).toHaveText(['Resume', 'Start', 'Quit']);
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('menuitem', { name: 'Quit' })).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Game').click();
  // The first goes on with the game, and the second fires.
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await pass(page, 60);
  const result = 'Time is up2 pointsA new best score!Hits: 1 of 1 shot';
  await expect(page.getByRole('status')).toHaveText(result);

  await button(page, 'PL, polski').press('Enter');
  await button(page, 'EN, English').press('Enter');
  await page.reload();
  await waitForLoop(page);
  await expect(page.getByRole('status')).toHaveText(result);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await button(page, 'Copy link').click();
  await expect(page.getByRole('alert')).toContainText('replay=1.7.0.500');
  for (const stop of [
    () => button(page, 'Stop replay').click(),
    () => page.keyboard.press('Escape'),
  ]) {
    await button(page, 'Watch replay').press('Enter');
    await pass(page, 1);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await stop();
    await expect(page.getByRole('status')).toHaveText(result);
  }
});

test('a friend’s link shows their game and its options, also after a game of one’s own', async ({
  page,
}) => {
  const code = formatReplay(playGame({ seed: 3, bouncing: true, script: [{ time: 1 }] }));
  const link = `shooter/?threads=off&replay=${code}`;
  await openWithFrames(page, link);
  await button(page, 'Play yourself').press('Enter');
  await pass(page, 60);
  await expect(button(page, 'Play again')).toBeVisible();
  await page.goto(link);
  await waitForLoop(page);
  await expect(page.locator('.overlay')).toContainText('holds a gameFixed cannon, bouncing balls');
  await button(page, 'Watch replay').press('Enter');
  await expect(page.getByTestId('help')).toHaveText('Replay. Fixed cannon, bouncing balls');
  await expect(page.getByLabel('Balls bounce')).toBeChecked();
  await pass(page, 60);
  await expect(page.getByRole('status')).toContainText('Fixed cannon, bouncing balls');
});

test('a stored result of version 1 opens', async ({ page }) => {
  const stored = readFileSync(new URL('fixtures/shooter-result-v1.json', import.meta.url), 'utf8');
  await page.addInitScript((text) => history.replaceState(JSON.parse(text), ''), stored);
  await page.goto('shooter/');
  await expect(page.getByRole('status')).toContainText('2 pointsA new best score!');
});

test(
  'without a connection the game goes on, and says what it lacks',
  { tag: '@long' },
  async ({ page, context }) => {
    await openWithFrames(page, 'shooter/?seed=7');
    await context.setOffline(true);
    await button(page, 'Start').click();
    await expect(page.getByText('Sound could not be loaded')).toBeVisible();
    await expect(page.getByText('could not start a thread')).toBeVisible();
    await pass(page, 0.5);
    await page.keyboard.press('Space');
    await pass(page, 2);
    await expect(page.getByTestId('score')).toHaveText('2');
  },
);

for (const phone of [SMALL_PHONE, PHONE_ON_ITS_SIDE]) {
  test.describe(
    `on a phone ${phone.viewport.width} wide`,
    { tag: phone === SMALL_PHONE ? [] : '@long' },
    () => {
      test.use(phone);

      test('notices leave the cannon and the trigger on the screen', async ({ page }) => {
        await page.addInitScript(() => (localStorage['quartet.shooter'] = '{"version":1}'));
        await page.goto('shooter/?replay=1.7.0.45&seed=x&threads=off');
        await expect(page.getByRole('alert')).toHaveCount(3);
        await expect(page.getByRole('alert').first()).toBeInViewport({ ratio: 0.5 });
        await button(page, 'Start').tap();
        for (const part of [page.locator('canvas'), button(page, 'Fire')]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
      });

      test('fingers aim and fire, and no stray tap starts or ends anything', async ({ page }) => {
        await openWithFrames(page, 'shooter/?seed=7&threads=off&lang=pl');
        const screen = await touchScreen(page);
        const [field, trigger] = [page.locator('canvas'), button(page, 'Strzał')];
        await page.getByLabel('Celowanie').tap();
        await page.getByText('Jak grać').scrollIntoViewIfNeeded();
        await screen.doubleTap(button(page, 'Start'));
        await expect(page.getByTestId('help')).toHaveText('Dotknij pola lub przycisku Strzał');
        for (const part of [field, trigger, page.getByTestId('help'), page.getByRole('timer')]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }

        await pass(page, 0.25);
        const shape = await field.evaluate(({ width, height }) => width / height);
        expect(shape).toBeCloseTo(680 / 552, 1);

        await expect(page.locator('.input-guard')).toHaveCount(0);
        await screen.down(1, field);
        await screen.slide(1, 100, 90);
        await screen.down(2, trigger);
        await screen.up(2);
        await screen.up(1);
        await pass(page, 2);
        await page.keyboard.down('ArrowLeft');
        await pass(page, 0.5);
        await page.keyboard.up('ArrowLeft');
        await trigger.tap();

        await screen.inAnInstant(async () => {
          await pass(page, 58);
          await screen.tap(await centreOf(button(page, 'Zagraj ponownie')));
        });
        await expect(page.getByRole('heading', { name: 'Czas minął' })).toBeInViewport({
          ratio: 1,
        });
        const [dragged, turned, ...others] = await shotsOf(page, 'Kopiuj link');
        expect(dragged.angle).toBeGreaterThan(45);
        expect(turned).toEqual({ time: 2.75, angle: dragged.angle - 51 });
        expect(others).toEqual([]);
        if (phone === SMALL_PHONE) await expectAccessible(page);
      });
    },
  );
}
