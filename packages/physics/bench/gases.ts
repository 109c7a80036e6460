import { type Engine, load, type Run } from './engines/engine.js';
import { keysWith, loadEngine } from './engines/index.js';
import { ours } from './engines/ours.js';
import { figure, play, printTable, RATIO, sum, timed, warmMedian, withRatio } from './measure.js';
import { options } from './options.js';
import { gas, GASES, type Scene, shootingRange } from './scenes.js';

const ENGINES = await Promise.all(keysWith(options.peers).map(loadEngine));
const NAMES = ENGINES.map(({ name }) => name);
const TURNS = 14;
const SHOTS = 10_000;
const SHOTS_A_WORLD = 500;

const energy = (run: Run) => sum(run.velocities().map(({ x, y }) => x * x + y * y));

/**
 * For each engine, the median milliseconds for a simulated second and the change in energy. The
 * engines take turns, so that all meet the same machine. The first half of the turns warms them up.
 */
function race(engines: Engine[], scene: Scene, secondsATurn: number, turns: number) {
  const entries = engines.map((engine) => {
    const run = load(engine, scene);
    return { run, before: energy(run), times: [] as number[] };
  });
  for (let turn = 0; turn < turns; turn++) {
    for (const { run, times } of entries) times.push(timed(() => play(run, scene, secondsATurn)));
  }
  return entries.map(({ run, before, times }) => {
    const drift = Math.abs(energy(run) / before - 1);
    run.free();
    return { milliseconds: warmMedian(times) / secondsATurn, drift };
  });
}

export function gases(): void {
  // Our turns are too short to warm up the compiler, as the peers' first turns do for them.
  race([ours], gas(1000, 0.15), 10, 4);
  const results = GASES.map(({ count, fraction, seconds }) => ({
    scene: `${figure(count)} discs, ${100 * fraction}%`,
    seconds: TURNS * seconds,
    entries: race(ENGINES, gas(count, fraction), seconds, TURNS),
  }));
  printTable(
    'Milliseconds for one simulated second',
    ['Scene', ...NAMES, RATIO],
    results.map(({ scene, entries }) => [
      scene,
      ...withRatio(entries.map(({ milliseconds }) => milliseconds)),
    ]),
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
      const run = load(engine, range);
      play(run, range, 4 / 60);
      const targets = run.velocities().filter((_, index) => !range.discs[index]!.bullet);
      misses += targets.filter(({ x, y }) => x === 0 && y === 0).length;
      run.free();
    }
    return misses.toLocaleString('en');
  });
  printTable(`Bullets that pass through their target, of ${figure(SHOTS)}`, NAMES, [missed]);
}
