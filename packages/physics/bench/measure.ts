import { Bench } from 'tinybench';
import { type Engine, FRAME, type Run } from './engines/engine.js';
import type { Scene } from './scenes.js';

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** The median of the second half of the times. The first half warms the compiler up. */
export const warmMedian = (times: number[]) => median(times.slice(times.length >> 1));

/** Milliseconds of this process's CPU, which other programs disturb less than the clock. */
function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Times one run, so that the caller can let contenders take turns. */
export function timed(work: () => void): number {
  const bench = new Bench({ now, iterations: 1, time: 0, warmup: false, throws: true });
  const [task] = bench.add('work', work, { async: false }).runSync();
  if (task?.result.state !== 'completed') throw new Error('the run did not finish');
  return task.result.latency.mean;
}

/** Returns the positions after the last frame. */
export function play(run: Run, scene: Scene, seconds: number): Float64Array {
  const positions = new Float64Array(2 * scene.discs.length);
  for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) {
    run.frame(positions, scene.steps?.[frame] ?? 1);
  }
  return positions;
}

function energy(run: Run, scene: Scene): number {
  return run
    .velocities()
    .reduce((sum, { x, y }, index) => sum + scene.discs[index]!.radius ** 2 * (x * x + y * y), 0);
}

/**
 * For each engine, the median milliseconds for a simulated second and the change in energy. The
 * engines take turns, so that all meet the same machine. The first half of the turns warms them up.
 */
export function race(engines: Engine[], scene: Scene, secondsATurn: number, turns: number) {
  const entries = engines.map((engine) => {
    const run = engine.load(scene);
    return { name: engine.name, run, before: energy(run, scene), times: [] as number[] };
  });
  for (let turn = 0; turn < turns; turn++) {
    for (const { run, times } of entries) times.push(timed(() => play(run, scene, secondsATurn)));
  }
  return entries.map(({ name, run, before, times }) => {
    const drift = Math.abs(energy(run, scene) / before - 1);
    run.free();
    return { name, milliseconds: warmMedian(times) / secondsATurn, drift };
  });
}

export function printTable(title: string, head: string[], rows: string[][]): void {
  const lines = [head, head.map((_, column) => (column ? '--:' : '---')), ...rows];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

export const figure = (value: number) =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });
