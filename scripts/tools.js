import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @param {string} command @param {string} flag */
const runs = (command, flag) => spawnSync(command, [flag]).status === 0;

// The headless shell is first because it has no window to draw, which makes the tests faster.
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The browser for the tests: `CHROMIUM_PATH`, or a Chromium on `PATH`. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = CHROMIUMS.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find(existsSync);
}

export const hasJava = () => runs('javac', '-version');
export const hasJUnit = () =>
  hasJava() &&
  ['junit4', 'junit-platform-launcher'].every((jar) => existsSync(`/usr/share/java/${jar}.jar`));
export const hasPython = () => runs('python3', '--version');
export const hasJsc = () => runs('jsc', '--help');
