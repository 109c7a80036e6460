// Each page's main job in Firefox, driven over WebDriver BiDi. Playwright drives only its own build.
// It needs the built site, and `FIREFOX_PATH` or a Firefox on `PATH`.
/* global document, history -- in functions that run on the page */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { hint, removePair } from '@x/link-path';
import { createGame, formatGameCode } from '@x/link-path/game';
import { formatReplay, playGame } from '@x/physics/shooter';
import { launch } from 'puppeteer-core';
import { preview } from 'vite';

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const executablePath =
  process.env.FIREFOX_PATH ?? ['firefox-esr', 'firefox'].flatMap(onPath).find(existsSync);
assert(executablePath, 'Firefox was not found: install firefox-esr, or set FIREFOX_PATH.');

const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
const server = await preview({ preview: { port: 0 } });
after(() => Promise.all([browser.close(), server.close()]));

/** A test on a page of its own, which fails on any uncaught or logged error too. */
function job(name, address, run) {
  test(name, async () => {
    const page = await browser.newPage();
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.setDefaultTimeout(90_000);
    await page.setViewport({ width: 1100, height: 800 });
    await page.goto(`${server.resolvedUrls.local[0]}${address}`);
    await run(page);
    await page.close();
    assert.deepEqual(problems, []);
  });
}

const sees = (page, selector, pattern) =>
  page.waitForFunction(
    (selector, source) =>
      new RegExp(source).test(document.querySelector(selector)?.textContent ?? ''),
    { polling: 100 },
    selector,
    pattern.source,
  );

async function press(page, label) {
  await page.waitForSelector('.input-guard', { hidden: true });
  await page.locator(`::-p-xpath(//button[contains(., "${label}")])`).click();
}

job('the home page leads to a program', '?lang=pl', async (page) => {
  await Promise.all([page.waitForNavigation(), page.locator('.programs a[href^="./atm"]').click()]);
  assert.equal(await page.title(), 'Bankomat · Quartet');
});

job(
  'the shooter fires at Space, with a thread for each ball',
  'shooter/?seed=7&lang=en',
  async (page) => {
    await press(page, 'Start');
    await sees(page, '[data-testid=threads]', /^1 thread at work/);
    while ((await page.$eval('[data-testid=score]', (score) => score.textContent)) === '0') {
      await page.keyboard.press(' ');
      assert.notEqual(await page.$eval('[role=timer]', (timer) => timer.textContent), '0');
    }
    await sees(page, '[data-testid=threads]', /^[2-9] threads at work/);
  },
);

const shots = Array.from({ length: 60 }, (_, time) => ({ time, angle: ((time * 37) % 120) - 60 }));
const recorded = playGame({ seed: 7, aiming: true, bouncing: true, script: shots });

job('a game of the shooter scores as it does in Node', 'shooter/?lang=en', async (page) => {
  // A stored result is played again as the page opens, so this takes no minute.
  const stored = { version: 1, replay: formatReplay(recorded), isRecord: false };
  await page.evaluate((state) => history.replaceState(state, ''), stored);
  await page.reload();
  await sees(page, '.final', /points/);
  assert(recorded.hits > 5);
  assert.equal(await page.$eval('[data-testid=score]', (b) => +b.textContent), recorded.score);
});

const deal = { seed: 5, shift: 'down', clock: 'untimed' };

job(
  'Link is won, by mouse and finger in turn',
  `link/?lang=en&game=${formatGameCode(deal)}`,
  async (page) => {
    await press(page, 'Play');
    await page.waitForSelector('[role=grid]');
    await page.waitForSelector('.input-guard', { hidden: true });
    const at = ({ row, col }) => `[data-cell="${row},${col}"]`;
    await page.tap('[aria-keyshortcuts=H]');
    await sees(page, '.link-hints', /^2$/);
    for (let { board } = createGame(deal), move; (move = hint(board).move);) {
      await page.click(at(move.from));
      await page.tap(at(move.to));
      board = removePair(board, move);
    }
    await sees(page, '.link-panel', /You won!/);
  },
);

job(
  'the dragon page gives the odds, and plays the scenario',
  'dragon/?seed=1&lang=en',
  async (page) => {
    await sees(page, 'main', /\d\s?%/);
    await press(page, 'Play the scenario');
    await sees(page, 'main', /wins after/);
  },
);

job('the ATM pays out', 'atm/?lang=en', async (page) => {
  await press(page, 'Pan Twardowski');
  await page.waitForSelector('input:focus');
  await page.keyboard.type('1234\n');
  for (const label of ['Withdraw', '5', '00', 'Enter']) await press(page, label);
  await sees(page, '.atm-screen', /Take your cash500,00.*Balance: 2\s000,00/);
});

job('the contract catches a faulty ATM', 'atm/?lang=en#contract', async (page) => {
  await sees(page, '.verdict', /Fails the contract/);
  await sees(page, 'pre', /atm\.transfer/);
});

job('the sandbox moves its discs', 'sandbox/?lang=en', async (page) => {
  await sees(page, '.readings', /\d/);
  for (let frame = 0; frame < 3; frame++) {
    const before = await page.$eval('canvas', (canvas) => canvas.toDataURL());
    await page.waitForFunction(
      (old) => document.querySelector('canvas').toDataURL() !== old,
      {},
      before,
    );
  }
});
