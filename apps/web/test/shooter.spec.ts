import { readFileSync } from 'node:fs';
import { createGame, playGame, step } from '@x/physics/shooter';
import { expect, expectAccessible, test } from './page.js';
import { button, copyLink, openWithFrames, pass, waitForLoop } from './shooter-page.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const workers = (page) =>
  page.evaluate(() => {
    const all = [...window.workers];
    return { all: all.length, atWork: all.filter(({ ballId }) => ballId !== undefined).length };
  });

async function choose(page, item, menu = 'Game') {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

const PRESSES = [0.5, 2.25, 4.25, 6, 7.75, 9.5];
const OPTIONS = { seed: 7, script: PRESSES.map((time) => ({ time })) };

for (const threads of ['on', 'off']) {
  test(
    `the same keys give the simulator's score, with threads ${threads}`,
    { tag: threads === 'on' ? [] : '@long' },
    async ({ page }) => {
      await openWithFrames(page, `shooter/?seed=7&threads=${threads}`);
      await choose(page, 'Start');
      let expected = step(createGame(OPTIONS), { type: 'start' }).state;
      for (const time of PRESSES) {
        await pass(page, time - expected.time, threads === 'on' ? 0.25 : 0.05);
        await page.keyboard.press('Space');
        expected = step(expected, { type: 'tick', seconds: time - expected.time }).state;
        const count = threads === 'on' ? expected.balls.length + Number(!!expected.bullet) : 0;
        await expect(page.getByTestId('threads')).toHaveText(
          count ? `${count} threads at work` : 'Threads off',
        );
        expect((await workers(page)).atWork).toBe(count);
      }
      await pass(page, 51);
      const { score, hits } = playGame(OPTIONS);
      expect(hits).toBeGreaterThan(2);
      await expect(page.getByTestId('score')).toHaveText(`${score}`);
      await expect(page.getByRole('status')).toContainText(
        `Time is up${score} pointsA new best score!`,
      );
      await expect(page.getByRole('timer')).toHaveText('0');
      expect((await workers(page)).all).toBe(0);
      await expect.poll(() => page.workers().length).toBe(0);

      await page.goto(`${await copyLink(page)}&threads=off`);
      await waitForLoop(page);
      await expect(page.getByTestId('best')).toHaveText(`${score}`);
      await button(page, 'Watch replay').click();
      await pass(page, 12);
      await expect(page.getByTestId('score')).toHaveText(`${score}`);
    },
  );
}

test('the Polish window follows the specification, by keyboard alone', async ({ page }) => {
  await openWithFrames(page, 'shooter/?lang=pl&seed=7');
  const help = page.getByTestId('help');
  await expect(help).toHaveText('Z menu Gra wybierz Start, aby rozpocząć grę');
  await expect(page.locator('.counters')).toHaveText('Punkty 0Sekundy 60');
  expect((await workers(page)).all).toBe(0);
  await button(page, 'Gra').press('ArrowDown');
  await expect(page.getByRole('menuitem')).toHaveText(['Start', 'Koniec']);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(help).toHaveText('Naciśnij spację, aby oddać strzał');
  await page.keyboard.press('Space');
  await expect(help).toHaveText('');
  await expect(page.getByTestId('threads')).toHaveText('Pracują 2 wątki');

  await pass(page, 1);
  await page.evaluate(() => (window.before = [...window.workers]));
  await choose(page, 'Start', 'Gra');
  await expect(page.getByRole('timer')).toHaveText('60');
  expect(
    await page.evaluate(() => window.before.map((old) => window.workers.has(old))),
  ).not.toContain(true);
  await choose(page, 'Koniec', 'Gra');
  await expect(page).toHaveURL(/folder\/\?lang=pl$/);
  expect(await page.evaluate(() => sessionStorage.workersLeft)).toBe('0');
});

test('a ball is drawn where its thread says, and a lying thread cannot change the score', async ({
  page,
}) => {
  await openWithFrames(page, 'shooter/?seed=7');
  await page.evaluate(() => {
    window.tamper = ({ ball, ...rest }) => ({
      ...rest,
      ball: ball && { ...ball, x: 100, y: 100, vx: 0, vy: 0 },
    });
  });
  await choose(page, 'Start');
  const blueAtCorner = () =>
    page.locator('canvas').evaluate(async (canvas) => {
      await window.runFrames(1, 0);
      const scale = canvas.width / 680;
      return canvas.getContext('2d').getImageData(60 * scale, 70 * scale, 1, 1).data[2];
    });
  await expect.poll(blueAtCorner).toBeGreaterThan(200);
  await pass(page, 0.5);
  await page.keyboard.press('Space');
  await pass(page, 1.5);
  await expect(page.getByTestId('score')).toHaveText('2');
});

test('a hidden tab pauses, and a browser without threads still plays', async ({ page }) => {
  await openWithFrames(page, 'shooter/');
  await page.evaluate(() => delete window.Worker);
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('could not start a thread');
  await pass(page, 2);
  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await pass(page, hidden ? 30 : 1.25);
  }
  await expect(page.getByRole('timer')).toHaveText('57');
});

test('a replay link and saved scores of version 1 open, and a replay sets no record', async ({
  page,
}) => {
  const { link, score } = JSON.parse(fixture('shooter-link-v1.json'));
  await page.addInitScript(
    (text) => (localStorage['quartet.shooter'] = text),
    fixture('shooter-saved-v1.json'),
  );
  await openWithFrames(page, `${link}&threads=off`);
  await expect(page.getByLabel('Aim the cannon')).toBeChecked();
  await expect(page.getByTestId('best')).toHaveText('1,234');
  await button(page, 'Watch replay').click();
  await pass(page, 40);
  await expect(page.getByRole('heading', { name: 'Field cleared!' })).toBeVisible();
  await expect(page.getByTestId('score')).toHaveText(`${score}`);
  await page.getByLabel('Balls bounce').check();
  await expect(page.getByTestId('best')).toHaveText('64');
  await expectAccessible(page);
});

test('a mangled link and damaged storage give messages and a game', async ({ page }) => {
  await page.addInitScript(() => (localStorage['quartet.shooter'] = '{"version":1}'));
  await page.goto('shooter/?replay=1.7.0.45&seed=x');
  await expect(page.getByRole('alert')).toHaveText([/damaged or cut short/, /seed/, /saved data/]);
  await expect(button(page, 'Start')).toBeVisible();
  await page.goto('shooter/?replay=2.7');
  await expect(page.getByText('newer version')).toBeVisible();
});
