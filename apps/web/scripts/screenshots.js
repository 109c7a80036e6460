// Retakes the docs' pictures, from the built site and the example class.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findChromium } from '../../../scripts/tools.js';

const click = (page, name) => page.getByRole('button', { name }).first().click();

const SCENES = {
  async shooter(page) {
    await click(page, /^Game$/);
    await page.getByRole('menuitem', { name: 'Start' }).click();
    for (let shot = 0; shot < 40; shot++) {
      await page.keyboard.press('Space');
      await page.waitForTimeout(400);
    }
  },
  async link(page) {
    await page.getByRole('radio', { name: /Medium/ }).check();
    await click(page, /^Play$/);
    await click(page, /Hint/);
  },
  async dragon(page) {
    await click(page, 'Play the scenario');
    await page.getByText('Wawelski wins after').first().waitFor();
  },
  async atm(page) {
    await click(page, 'Pan Twardowski');
    await page.locator('input:focus').fill('1234');
    await page.keyboard.press('Enter');
  },
};

function classReport() {
  const folder = mkdtempSync(join(tmpdir(), 'quartet-'));
  const file = join(folder, 'class.html');
  const args = ['atm', 'grade', '../../examples/atm/class', '--points', '20', '--html', file];
  spawnSync(process.execPath, ['../cli/dist/quartet.js', ...args], { stdio: 'inherit' });
  const html = readFileSync(file, 'utf8');
  rmSync(folder, { recursive: true });
  return html;
}

const server = await preview({ preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, arrange] of Object.entries(SCENES)) {
  const page = await browser.newPage({ viewport: { width: 960, height: 720 }, locale: 'en-GB' });
  await page.goto(`${server.resolvedUrls.local[0]}${name}/?seed=1`);
  await arrange(page);
  await page.waitForTimeout(500);
  await page.screenshot({ path: `../../docs/images/${name}.png` });
  await page.close();
}
const report = await browser.newPage({ viewport: { width: 960, height: 1100 } });
await report.setContent(classReport());
await report.screenshot({ path: '../../docs/images/atm-report.png' });
await browser.close();
await server.close();
