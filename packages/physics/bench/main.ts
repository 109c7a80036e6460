import { execFileSync } from 'node:child_process';
import { options, parts } from './options.js';

const PARTS: Record<string, () => Promise<void>> = {
  pool: async () => (await import('./pool.js')).pool(),
  clone: async () => (await import('./pool.js')).copies(),
  pegs: async () => (await import('./games.js')).pegs(),
  piles: async () => (await import('./games.js')).piles(),
  merge: async () => (await import('./games.js')).merge(),
  growth: async () => (await import('./games.js')).growth(),
  gases: async () => (await import('./gases.js')).gases(),
  bullets: async () => (await import('./gases.js')).bullets(),
  release: async () => (await import('./release.js')).againstRelease(),
  scale: async () => (await import('./scale.js')).costOfACollision(),
  ghosts: async () => (await import('./scale.js')).ghosts(),
  garbage: async () => (await import('./scale.js')).garbage(),
};

const names = parts.length > 0 ? parts : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`no part "${unknown}": choose from ${Object.keys(PARTS).join(', ')}`);

if (names.length === 1) {
  await PARTS[names[0]!]!();
} else {
  // Each part has its own process, so that what the compiler learnt from one cannot slow the next.
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  for (const name of names) {
    execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, name, ...flags], {
      stdio: 'inherit',
    });
  }
}
