import { readFileSync } from 'node:fs';
import { expect, expectAccessible, PHONE_ON_ITS_SIDE, SMALL_PHONE, test } from './page.js';
import { touchScreen } from './touch.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const verdict = (page) => page.getByRole('region', { name: 'Who wins' });
const field = (page, group, name, role = 'textbox') =>
  page.getByRole('group', { name: group, exact: true }).getByRole(role, { name });

/** Types over a field's text, key by key. */
async function retype(input, text) {
  await input.selectText();
  await input.pressSequentially(text);
}

/** Figures that are out of date fade on purpose, so their contrast is judged once they are new. */
async function expectAccessibleAtRest(page) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);
}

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
  await expectAccessibleAtRest(page);

  const story = await log.textContent();
  await button(page, 'Replay').click();
  await page.clock.runFor(10_000);
  await expect(log).toHaveText(story);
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
  await field(page, 'Hero 1', 'Armour').fill('9');
  await expect(verdict(page)).toContainText('Twardowski 50.3%');
  await expect(page.getByRole('figure', { name: 'Length' })).not.toContainText('mean 4.53');

  const damage = field(page, 'Dragon', 'Damage');
  await damage.fill('20-5');
  await expect(page.getByRole('alert')).toContainText('a rising range');
  await expect(verdict(page)).toContainText('Twardowski 50.3%');
  await expectAccessibleAtRest(page);
  await damage.clear();
  await damage.pressSequentially('2d4+1');
  await expect(verdict(page)).toContainText('Twardowski 100%');

  await field(page, 'Dragon', 'Hit points').fill('1-100000');
  await field(page, 'Hero 1', 'Damage').fill('1-2');
  await expect(verdict(page)).toContainText('too long to calculate');
  await field(page, 'Dragon', 'Armour').fill('12');
  await expect(verdict(page)).toContainText('This fight cannot end');
  await button(page, 'To the end').click();
  await expect(page.getByRole('log')).toContainText('This fight cannot end');
});

test('attacks and more dragons are there on demand', async ({ page }) => {
  await page.goto('dragon/?seed=4');
  await expect(page.getByRole('textbox', { name: 'To hit' })).toHaveCount(0);
  await button(page, 'Add a dragon').click();
  for (const summary of await page.locator('summary').all()) await summary.click();
  const hero = page.getByRole('group', { name: 'Hero 1' });
  await button(hero, 'Add an attack').click();
  for (const [group, values] of [
    ['Dragon 1', { 'Hit points': '20', Damage: '3+1d12', 'To hit': '+5', 'Armour class': '13' }],
    ['Dragon 2', { 'Hit points': '7', Damage: '0:3 5:1' }],
    ['Hero 1', { 'Hit points': '14', Damage: '1d8+4', Blows: '2', 'To hit': '7' }],
    ['Attack 2', { Damage: '3', 'To hit': '60%' }],
  ]) {
    for (const [name, text] of Object.entries(values)) {
      await field(page, group, name).first().fill(text);
    }
  }
  await expect(verdict(page)).toContainText('Twardowski 34.7%');
  await button(page, 'To the end').click();
  await expect(page.getByRole('log')).toContainText('misses.');
  await expectAccessibleAtRest(page);
});

test('a shared link opens the same fight with its walk, and tabs keep their own', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('dragon/?seed=1');
  await field(page, 'Hero 1', 'Name').fill('<b>{{hp}} & co');
  await button(page, 'Play the scenario').click();
  await button(page, 'To the end').click();
  const story = await page.getByRole('log').textContent();
  expect(story).toContain('<b>{{hp}} & co dies at (20, 40)');

  await page.clock.install();
  await button(page, 'Share').click();
  await expect(button(page, 'Link copied')).toBeVisible();
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await button(other, 'To the end').click();
  await expect(other.getByRole('log')).toHaveText(story);
  await button(other, 'New fight').click();
  await other.close();

  await page.reload();
  await expect(page.getByRole('log')).toHaveText(story);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, 'Share').click();
  await expect(button(page, 'Link copied')).toBeVisible();
  await button(page, 'New fight').click();
  await expect(button(page, 'Share')).toBeVisible();
});

test('the focus stays near a button that goes', async ({ page }) => {
  await page.goto('dragon/');
  await button(page, 'Add a hero').press('Enter');
  for (const [name, near] of [
    ['To the end', '.arena'],
    ['Remove Krak', '[aria-labelledby=setup]'],
    ['Undo', '.dragon-page'],
    ['Undo', '.dragon-page'],
  ]) {
    await button(page, name).press('Enter');
    await expect(page.locator(`${near}:focus-within`)).toHaveCount(1);
  }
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

test('a stored count of turns of version 1 opens', async ({ page }) => {
  const stored = readFileSync(new URL('fixtures/dragon-played-v1.json', import.meta.url), 'utf8');
  await page.addInitScript((text) => history.replaceState(JSON.parse(text), ''), stored);
  await page.goto('dragon/?seed=1');
  await expect(page.getByRole('log')).toContainText('Turn 2');
  await expect(page.getByRole('log')).not.toContainText('Turn 3');
});

test('a mangled link gives a message and the classic fight', async ({ page }) => {
  for (const query of ['setup={"dra', 'setup=null', 'seed=x', 'v=2']) {
    await page.goto(`dragon/?${query}`);
    await expect(page.getByRole('alert')).toContainText('This link is damaged');
    await expect(button(page, 'Wawelski (50, 100)')).toBeVisible();
  }
});

const linkTo = (setup) => `dragon/?seed=1&setup=${encodeURIComponent(JSON.stringify(setup))}`;
const duelOf = (both) => ({ dragon: { name: 'D', ...both }, hero: { name: 'H', ...both } });

test('a link with keys that the page cannot show names them, and stays as it is', async ({
  page,
}) => {
  const attacks = [{ damage: 1, toHit: 4, advantage: true }];
  const link = linkTo({ ...duelOf({ count: 2, attacks }), order: 'initiative' });
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('count, advantage, order: initiative');
  await expect(button(page, 'Wawelski (50, 100)')).toBeVisible();
  expect(page.url()).toContain(link);
});

test('"On a 20" outlasts an empty "To hit"', async ({ page }) => {
  await page.goto(linkTo(duelOf({ attacks: [{ damage: '1d8', toHit: 5, critical: '3d8' }] })));
  await page.locator('summary').last().click();
  const aim = field(page, 'Hero 1', 'To hit');
  await aim.press('End');
  await aim.press('Backspace');
  await aim.press('Backspace');
  await aim.press('Tab');
  await expect(field(page, 'Hero 1', 'On a 20')).toHaveCount(0);
  for (const text of ['1/6', '+7']) await retype(aim, text);
  await expect(field(page, 'Hero 1', 'On a 20')).toHaveValue('3d8');
});

test('the old verdict fades while a slow calculation runs', async ({ page }) => {
  // The workers answer the first question, and none after it.
  await page.addInitScript(() => {
    const { postMessage } = globalThis.Worker.prototype;
    globalThis.Worker.prototype.postMessage = function (message) {
      if (!globalThis.slow) postMessage.call(this, message);
    };
  });
  await page.goto('dragon/');
  const headline = verdict(page).getByText('one fight in 569');
  await expect(headline).toHaveCSS('opacity', '1');
  await page.evaluate(() => (globalThis.slow = true));
  await retype(field(page, 'Hero 1', 'Armour'), '9');
  for (const stale of [headline, ...(await page.locator('.chance-bar, .plots').all())]) {
    await expect(stale).toHaveCSS('opacity', '0.35');
  }
});

test('a long fight is skipped by a worker, after a reload too', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = globalThis.Worker.prototype;
    globalThis.Worker.prototype.postMessage = function (message) {
      if (message[0] === 'finish') globalThis.skippedFrom = message[1][0].rounds;
      postMessage.call(this, message);
    };
  });
  await page.goto(linkTo(duelOf({ hp: 30_000, damage: 1 })));
  for (const act of [() => button(page, 'To the end').press('Enter'), () => page.reload()]) {
    await act();
    await expect(page.getByRole('log')).toContainText('D wins after 30000 turns.');
    expect(await page.evaluate(() => globalThis.skippedFrom)).toBeLessThan(100);
  }
});

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test('a swipe from any number scrolls, and changes nothing', async ({ page }) => {
    const screen = await touchScreen(page);
    await page.goto('dragon/?seed=1');
    await button(page, 'One turn').tap();
    const link = page.url();
    for (const name of ['Hit points', 'Damage', 'Armour']) {
      const number = field(page, 'Dragon', name).first();
      await number.evaluate((input) => input.scrollIntoView({ block: 'center' }));
      const before = await page.evaluate(() => scrollY);
      await screen.swipe(number, 0, -120);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 50);
    }
    expect(page.url()).toBe(link);
    await expect(page.getByRole('log')).toContainText('Turn 1');
  });

  test('a finger drags a creature', async ({ page }) => {
    const screen = await touchScreen(page);
    await page.goto('dragon/');
    await screen.swipe(button(page, 'Wawelski (50, 100)'), 80, -40);
    await expect(page.locator('.whereabouts')).toHaveText(/Wawelski \(1\d\d, [5-8]\d\)/);
  });

  test('long dice are shown in full', async ({ page }) => {
    const damage = '19d12+133';
    const attacks = [{ damage }, { damage, toHit: 5, critical: '38d12+2d6+133' }];
    await page.goto(linkTo(duelOf({ hp: damage, attacks })));
    await page.locator('summary').first().tap();
    const cutOff = (inputs) => inputs.filter((input) => input.scrollWidth > input.clientWidth);
    await expect(field(page, 'Attack 2', 'On a 20').first()).toBeVisible();
    expect(await page.getByRole('textbox').evaluateAll(cutOff)).toEqual([]);
  });

  test('Undo is on the screen, goes back step by step, and moves no text', async ({ page }) => {
    const screen = await touchScreen(page);
    const heroes = ['A', 'B', 'C', 'D', 'E', 'F'].map((name) => ({ name }));
    await page.goto(linkTo({ dragon: { name: 'Smok' }, heroes }));
    await button(page, 'Remove A').tap();
    await expect(button(page, 'Undo')).toBeInViewport({ ratio: 1 });
    await retype(field(page, 'Hero 1', 'Armour'), '12');
    await button(page, 'Remove C').tap();
    await retype(field(page, 'Hero 2', 'Armour'), 'x');
    for (const [name, armor, count] of [
      ['B', '12', 5],
      ['B', '0', 5],
      ['A', '0', 6],
    ]) {
      await page.locator('.input-guard').last().waitFor({ state: 'detached' });
      await screen.tap(button(page, 'Undo'));
      await expect(page.locator('.creature.hero')).toHaveCount(count);
      await expect(field(page, 'Hero 1', 'Name')).toHaveValue(name);
      await expect(field(page, 'Hero 1', 'Armour')).toHaveValue(armor);
      await expect(page.getByRole('alert')).toHaveCount(0);
    }
    await expect(button(page, 'Undo')).toBeHidden();
  });

  test('text that turns out wrong leaves the last value, and the fight, in force', async ({
    page,
  }) => {
    await page.goto('dragon/?seed=1');
    await button(page, 'One turn').tap();
    const hp = field(page, 'Hero 1', 'Hit points');
    for (const text of ['1,000', '80-20', '12.5']) {
      await hp.tap();
      await retype(hp, text);
      await expect(page.getByRole('alert')).toContainText('Still in force: 25-75.');
      await expect(verdict(page)).toContainText('one fight in 569');
    }
    const name = field(page, 'Dragon', 'Name');
    await name.tap();
    await name.press('End');
    for (let left = 'Wawelski'.length; left > 0; left--) await name.press('Backspace');
    await expect(page.getByRole('log')).toContainText('Wawelski hits');

    await button(page, 'Reset').tap();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(hp).toHaveValue('25-75');
  });

  test('a class keeps typed numbers, and Remove and Reset can be undone', async ({ page }) => {
    const screen = await touchScreen(page);
    await page.goto('dragon/');
    await retype(field(page, 'Hero 1', 'Damage'), '2d6');
    await field(page, 'Hero 1', 'Class', 'combobox').selectOption('mage');
    await expect(field(page, 'Hero 1', 'Hit points')).toHaveValue('10-20');
    await button(page, 'Add a hero').tap();
    await button(page, 'Add a hero').tap();
    await retype(field(page, 'Hero 1', 'Armour'), 'x');
    await screen.doubleTap(button(page, 'Remove Twardowski'));
    await expect(field(page, 'Hero 1', 'Name')).toHaveValue('Krak');
    await expect(field(page, 'Hero 1', 'Armour')).toHaveValue('0');
    await button(page, 'Undo').tap();

    await screen.doubleTap(button(page, 'Reset'));
    await expect(page.locator('.creature')).toHaveCount(2);
    await button(page, 'Undo').tap();
    await expect(page.locator('.creature')).toHaveCount(4);
    await expect(field(page, 'Hero 1', 'Damage')).toHaveValue('2d6');
  });

  test('a new name and a reload keep the fight', async ({ page }) => {
    await page.goto('dragon/');
    await button(page, 'One turn').tap();
    const story = (await page.getByRole('log').textContent()).replaceAll('Twardowski', 'Pan T');
    await retype(field(page, 'Hero 1', 'Name'), 'Pan T');
    await expect(page.getByRole('log')).toHaveText(story);
    await page.reload();
    await expect(page.getByRole('log')).toHaveText(story);
  });

  test('"make it fair" settles on the nearest chance, and keeps its Undo', async ({ page }) => {
    await page.goto('dragon/');
    await page.getByLabel('What to change').selectOption('hero-armor');
    for (const status of ['armour +9: the chance is now 50.3%', '50.3% is as near as']) {
      await button(page, 'Make it fair').tap();
      await expect(page.getByRole('status')).toContainText(status);
    }
    await button(page, 'Undo').tap();
    await expect(verdict(page)).toContainText('one fight in 569');
    await page.getByLabel('What to change').selectOption('dragon-armor');
    await button(page, 'Make it fair').tap();
    await expect(page.getByRole('status')).toContainText('cannot reach');
  });

  test('without a connection the solver says so, and the rest goes on', async ({
    page,
    context,
  }) => {
    await page.goto('dragon/?seed=1');
    await expect(verdict(page)).toContainText('one fight in 569');
    await expect(page.getByRole('group', { name: 'from here' })).toContainText('%');
    await context.setOffline(true);
    await button(page, 'Make it fair').tap();
    await expect(page.getByRole('status')).toContainText('Check the connection');
    await button(page, 'To the end').tap();
    await expect(page.locator('.token.hero img').first()).toHaveJSProperty('naturalWidth', 192);
    await context.setOffline(false);
    await button(page, 'Make it fair').tap();
    await expect(page.getByRole('status')).toContainText('the chance is now');
  });
});

for (const phone of [SMALL_PHONE, PHONE_ON_ITS_SIDE]) {
  const { width, height } = phone.viewport;
  test.describe(`at ${width} × ${height}, in Polish`, () => {
    test.use(phone);

    test('a party of six kills the dragon, on the first screen', async ({ page }) => {
      const heroes = ['A', 'B', 'C', 'D', 'E', 'F'].map((name) => ({ name }));
      await page.goto(
        `dragon/?lang=pl&seed=1&setup=${JSON.stringify({ dragon: { name: 'Smok' }, heroes })}`,
      );
      await button(page, 'Do końca').tap();
      await expect(page.getByRole('log')).toContainText(/Drużyna wygrywa po \d turach\./);
      expect(await page.evaluate(() => [scrollY, document.body.scrollWidth])).toEqual([0, width]);
      for (const part of ['.board', '.controls', '.log']) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}
