import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/tools.js';

const port = Number(process.env.QUARTET_TEST_PORT ?? 4273);
// The tests open the site in a subfolder, as a static host may serve it.
const base = '/some/folder/';
const baseURL = `http://127.0.0.1:${port}${base}`;

// Chromium reads only the last such list, so this one repeats what matters of Playwright's.
const UNUSED_FEATURES = [
  // Each test's window would start processes for these, which cost as much as the test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // These get in the way of a driver.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'PaintHolding',
  // These use the network.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  grepInvert: process.env.QUARTET_LONG ? undefined : /@long/,
  forbidOnly: true,
  reporter: 'list',
  // With no GPU, emulating one costs more than drawing in software.
  use: {
    baseURL,
    locale: 'en-GB',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-software-rasterizer',
        `--disable-features=${UNUSED_FEATURES}`,
      ],
    },
  },
  webServer: { command: `vite preview --port ${port} --strictPort --base ${base}`, url: baseURL },
});
