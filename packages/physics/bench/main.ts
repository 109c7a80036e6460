import { execFileSync } from 'node:child_process';

const PARTS: Record<string, () => Promise<void>> = {
  scale: async () => (await import('./scale.js')).costOfACollision(),
  ghosts: async () => (await import('./scale.js')).ghosts(),
  garbage: async () => (await import('./scale.js')).garbage(),
  speed: async () => (await import('./speed.js')).speedAndEnergy(),
  bullets: async () => (await import('./speed.js')).bullets(),
  pool: async () => (await import('./games.js')).pool(),
  pegs: async () => (await import('./games.js')).pegs(),
  piles: async () => (await import('./piles.js')).piles(),
  release: async () => (await import('./release.js')).againstRelease(),
};

// Names on the command line choose some of the parts.
const asked = process.argv.slice(2).flatMap((name) => (name === 'games' ? ['pool', 'pegs'] : name));
const names = asked.length > 0 ? asked : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`no part "${unknown}": choose from ${Object.keys(PARTS).join(', ')}`);

if (names.length === 1) {
  await PARTS[names[0]!]!();
} else {
  // Each part has its own process, so that what the compiler learnt from one cannot slow the next.
  for (const name of names) {
    execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, name], {
      stdio: 'inherit',
    });
  }
}
