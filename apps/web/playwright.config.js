import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/tools.js';

const port = Number(process.env.QUARTET_TEST_PORT ?? 4273);
// The tests open the site in a subfolder, as a static host may serve it.
const base = '/some/folder/';
const baseURL = `http://127.0.0.1:${port}${base}`;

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
      args: ['--disable-gpu', '--disable-software-rasterizer'],
    },
  },
  webServer: { command: `vite preview --port ${port} --strictPort --base ${base}`, url: baseURL },
});
