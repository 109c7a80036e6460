import { expect, expectAccessible, SMALL_PHONE, test } from './page.js';
import { button, openWithFrames, pass, waitForLoop } from './shooter-page.js';
import { touchScreen } from './touch.js';

const figure = async (page, name) =>
  parseFloat((await page.getByTestId(name).textContent()).replaceAll(',', ''));
const play = (page, seconds) => pass(page, seconds, 1 / 30);
const choose = (page, scene) => page.locator('select').first().selectOption(scene);

async function open(page, scene, query = '') {
  await openWithFrames(page, `sandbox/${query}`);
  await choose(page, scene);
  await play(page, 0.1);
}

/** Where a point of the field, which is 500 high, is on the screen. */
async function onScreen(page, x, y) {
  await page.locator('canvas').scrollIntoViewIfNeeded();
  const box = await page.locator('canvas').boundingBox();
  return { x: box.x + (x * box.height) / 500, y: box.y + (y * box.height) / 500 };
}

/** The middle of what is drawn in a part of the field, or `null`. It can look for white alone. */
const inkIn = (page, [left, top, right, bottom], onlyWhite = false) =>
  page.locator('canvas').evaluate(
    (canvas, [left, top, right, bottom, onlyWhite]) => {
      const scale = canvas.height / 500;
      const area = [left, top, right - left, bottom - top].map((n) => Math.round(n * scale));
      const { data, width } = canvas.getContext('2d').getImageData(...area);
      let [x, y, count] = [0, 0, 0];
      for (let at = 0; at < data.length / 4; at++) {
        if (onlyWhite ? Math.min(...data.slice(4 * at, 4 * at + 4)) < 255 : !data[4 * at + 3])
          continue;
        [x, y, count] = [x + (at % width), y + Math.floor(at / width), count + 1];
      }
      return count ? { x: left + x / count / scale, y: top + y / count / scale } : null;
    },
    [left, top, right, bottom, onlyWhite],
  );
const cueBall = (page) => inkIn(page, [0, 0, 800, 500], true);

async function clickAt(page, x, y) {
  const point = await onScreen(page, x, y);
  await page.mouse.click(point.x, point.y);
}

test('every gas collides, and all but the cooling one keep their energy', async ({ page }) => {
  await openWithFrames(page, 'shooter/');
  await page.getByRole('link', { name: 'physics sandbox' }).click();
  await expect(page).toHaveTitle(/Physics sandbox/);
  await waitForLoop(page);
  await expect(page.getByTestId('discs')).toHaveText('2,000');
  await page.getByLabel('Number of discs').selectOption('500');
  for (const scene of ['gas', 'brownian', 'leak', 'impact', 'pegs', 'cooling']) {
    await choose(page, scene);
    await play(page, 1.7);
    expect(await figure(page, 'collisions'), scene).toBeGreaterThan(0);
    if (scene === 'cooling') expect(await figure(page, 'energy')).toBeLessThan(90);
    else await expect(page.getByTestId('energy'), scene).toHaveText('100.0%');
    if (scene === 'pegs') await expect(page.getByTestId('discs')).toHaveText('500');
  }
  await expectAccessible(page);
});

test('pachinko counts its balls, and how many have come to rest', async ({ page }) => {
  await open(page, 'pachinko');
  await clickAt(page, 100, 100);
  await play(page, 1);
  await expect(page.locator('.readings dd')).toHaveText(['40', '0', /^\d+\.\d ms$/]);
  await play(page, 20);
  await expect(page.getByTestId('resting')).toHaveText('40');
});

test.describe('the pool table', () => {
  test.beforeEach(({ page }) => open(page, 'pool'));

  test('shows the aiming line while it is paused', async ({ page }) => {
    await button(page, 'Pause').click();
    await play(page, 0.1);
    const aboveTheCueBall = [190, 120, 210, 200];
    expect(await inkIn(page, aboveTheCueBall)).toBeNull();
    const { x, y } = await onScreen(page, 200, 50);
    await page.mouse.move(x, y);
    await play(page, 0.1);
    expect((await inkIn(page, aboveTheCueBall)).x).toBeCloseTo(200, -1);
    await expectAccessible(page);
  });

  test('takes a drag that ends outside it', async ({ page }) => {
    const [from, to] = [await onScreen(page, 200, 400), await onScreen(page, 200, 540)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    await play(page, 0.2);
    expect((await cueBall(page)).y).toBeGreaterThan(350);
  });

  test('is aimed and played by keyboard', async ({ page }) => {
    await page.locator('select').first().focus();
    await page.keyboard.press('Shift+Tab');
    for (const key of [...Array(20).fill('ArrowLeft'), ...Array(4).fill('ArrowUp'), 'Enter']) {
      await page.keyboard.press(key);
    }
    await play(page, 3);
    const { x, y } = await cueBall(page);
    expect([Math.round(x / 5), y < 220]).toEqual([40, true]);
    await expect(page.getByTestId('shots')).toHaveText('1');
  });

  test('lets the point of the strike change the shot', async ({ page }) => {
    const after = async (name, [x, y], seconds) => {
      await button(page, 'Restart').click();
      await page.getByRole('radio', { name }).check();
      await clickAt(page, x, y);
      await play(page, seconds);
      return cueBall(page);
    };
    const [high, low] = [
      await after('Top, centre', [260, 250], 4),
      await after('Bottom, centre', [260, 250], 4),
    ];
    expect(high.x - low.x).toBeGreaterThan(100);
    // Shot at the far cushion, a ball with right-hand spin comes back to the player's right.
    expect((await after('Middle, right', [200, 50], 1)).x).toBeGreaterThan(220);
    expect((await after('Middle, left', [200, 50], 1)).x).toBeLessThan(180);
  });

  test('counts the balls that are potted, but not the cue ball, which comes back', async ({
    page,
  }) => {
    await clickAt(page, 8, 10);
    await play(page, 2);
    expect(await cueBall(page)).toEqual({ x: expect.closeTo(200, -1), y: expect.closeTo(250, -1) });
    await expect(page.locator('.readings dd')).toHaveText(['0', '1', /ms/]);
    for (let shot = 0; shot < 20 && (await figure(page, 'potted')) === 0; shot++) {
      await clickAt(page, 790, 250 + 7 * shot);
      await play(page, 12);
    }
    expect(await figure(page, 'potted')).toBeGreaterThan(0);
  });
});

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test('a finger aims, and shoots as it lifts outside the table', async ({ page }) => {
    await open(page, 'pool', '?lang=pl');
    const screen = await touchScreen(page);
    await screen.down(0, await onScreen(page, 200, 300));
    await screen.slide(0, 0, 130);
    await play(page, 0.6);
    expect(await figure(page, 'shots')).toBe(0);
    await screen.up(0);
    await play(page, 0.6);
    expect(await figure(page, 'shots')).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('taps drop fruit that merge, and a swipe only scrolls', async ({ page }) => {
    await page.addInitScript(() => (Math.random = () => 0.3));
    await open(page, 'jar');
    const screen = await touchScreen(page);
    for (let drop = 0; drop < 2; drop++) {
      await screen.tap(await onScreen(page, 120, 200));
      await play(page, 2.5);
    }
    await expect(page.locator('.readings dd')).toHaveText(['2', '1', /ms/]);
    expect((await inkIn(page, [0, 440, 400, 500])).x).toBeCloseTo(120, -1.5);
    const from = await onScreen(page, 300, 400);
    const top = await page.evaluate(() => scrollY);
    await screen.swipe(from, 0, -120);
    await play(page, 0.6);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(top);
    await expect(page.getByTestId('fruit')).toHaveText('1');
  });

  test('with reduced motion, a gas waits until a tap pushes it', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openWithFrames(page, 'sandbox/');
    await pass(page, 1);
    expect(await figure(page, 'collisions')).toBe(0);
    await page.locator('canvas').tap();
    await expect(button(page, 'Pause')).toBeVisible();
    await pass(page, 1);
    expect(await figure(page, 'collisions')).toBeGreaterThan(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
