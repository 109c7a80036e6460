import { box2d } from './engines/box2d.js';
import { matter } from './engines/matter.js';
import { ours } from './engines/ours.js';
import { planck } from './engines/planck.js';
import { rapier } from './engines/rapier.js';
import { figure, play, printTable, race } from './measure.js';
import { gas, shootingRange } from './scenes.js';

export const ENGINES = [ours, matter, planck, rapier, box2d];
export const NAMES = ENGINES.map(({ name }) => name);
const TURNS = 14;
const SHOTS = 10_000;
const SHOTS_A_WORLD = 500;

/** Discs, area fraction, and simulated seconds a turn. */
const SCENES = [
  [64, 0.15, 5],
  [1000, 0.15, 1],
  [10_000, 0.15, 0.1],
  [1000, 0.5, 0.25],
] as const;

export function speedAndEnergy(): void {
  // Our turns are too short to warm up the compiler, as the peers' first turns do for them.
  race([ours], gas(1000, 0.15), 10, 4);
  const results = SCENES.map(([count, fraction, seconds]) => ({
    scene: `${figure(count)} discs, ${100 * fraction}%`,
    seconds: TURNS * seconds,
    entries: race(ENGINES, gas(count, fraction), seconds, TURNS),
  }));
  printTable(
    'Milliseconds for one simulated second',
    ['Scene', ...NAMES, 'Fastest peer ÷ ours'],
    results.map(({ scene, entries }) => {
      const [own, ...peers] = entries.map(({ milliseconds }) => milliseconds);
      return [scene, ...[own!, ...peers, Math.min(...peers) / own!].map(figure)];
    }),
  );
  printTable(
    'Relative change in energy',
    ['Scene', ...NAMES],
    results.map(({ scene, seconds, entries }) => [
      `${scene}, ${figure(seconds)} s`,
      ...entries.map(({ drift }) => drift.toExponential(1)),
    ]),
  );
}

export function bullets(): void {
  const missed = ENGINES.map((engine) => {
    let misses = 0;
    for (let seed = 0; seed < SHOTS / SHOTS_A_WORLD; seed++) {
      const range = shootingRange(SHOTS_A_WORLD, seed);
      const run = engine.load(range);
      play(run, range, 4 / 60);
      const targets = run.velocities().filter((_, index) => !range.discs[index]!.bullet);
      misses += targets.filter(({ x, y }) => x === 0 && y === 0).length;
      run.free();
    }
    return misses.toLocaleString('en');
  });
  printTable(`Bullets that pass through their target, of ${figure(SHOTS)}`, NAMES, [missed]);
}
