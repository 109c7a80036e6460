import { GCProfiler } from 'node:v8';
import { load } from './engines/engine.js';
import { ours, worldOf } from './engines/ours.js';
import { figure, median, play, printTable, timed, warmMedian } from './measure.js';
import { gas, mixedGas, type Scene } from './scenes.js';

const TURNS = 5;
const COLLISIONS_A_TURN = 100_000;

function memoryInUse(): number {
  // Array buffers are freed one collection late.
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function entry(name: string, scene: Scene) {
  const before = memoryInUse();
  const world = worldOf(scene);
  world.advance(0.5);
  const bytes = (memoryInUse() - before) / scene.discs.length;
  return { name, world, bytes, costs: [] as number[] };
}

export function costOfACollision(): void {
  const spread = Array.from({ length: 1000 }, (_, index) => 32 ** (1 - index / 999));
  const entries = [
    entry('1,000 equal discs', gas(1000, 0.15)),
    entry('10,000 equal discs', gas(10_000, 0.15)),
    entry('100,000 equal discs', gas(100_000, 0.15)),
    entry('1,000, one of radius 32', mixedGas(1000, [32])),
    entry('1,000, a tenth of radius 32', mixedGas(1000, Array<number>(100).fill(32))),
    entry('1,000, radii from 1 to 32', mixedGas(1000, spread)),
  ];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { world, costs } of entries) {
      const before = world.collisions;
      const milliseconds = timed(() => {
        while (world.collisions < before + COLLISIONS_A_TURN) world.advance(0.25);
      });
      costs.push((1e6 * milliseconds) / (world.collisions - before));
    }
  }
  const base = median(entries[0]!.costs);
  printTable(
    'The cost of a collision, at 15% of the area',
    ['Scene', 'Nanoseconds', '÷ first row', 'Bytes a disc'],
    entries.map(({ name, costs, bytes }) => [
      name,
      figure(median(costs)),
      figure(median(costs) / base),
      name.startsWith('100,000') ? figure(bytes) : '',
    ]),
  );
}

/** Discs with `mask: 0`, in one box, so that ten times as many are also ten times as dense. */
export function ghosts(): void {
  const crowd = gas(10_000, 0.15);
  const scenes = [1000, 10_000].map((count) => ({
    ...crowd,
    discs: crowd.discs.slice(0, count).map((disc) => ({ ...disc, mask: 0 })),
  }));
  const turns = Array.from({ length: 2 * TURNS }, () =>
    scenes.map((scene) => {
      const run = load(ours, scene);
      return timed(() => play(run, scene, 10)) / 10;
    }),
  );
  const [few, many] = scenes.map((_, index) => warmMedian(turns.map((turn) => turn[index]!)));
  printTable(
    'Discs with `mask: 0`: milliseconds for one simulated second',
    ['1,000 discs', '10,000 discs', 'Ratio'],
    [[few!, many!, many! / few!].map(figure)],
  );
}

export function garbage(): void {
  const world = worldOf(gas(1000, 0.15));
  for (let turn = 0; turn < 20; turn++) world.advance(20);
  const profiler = new GCProfiler();
  profiler.start();
  const [heap, before] = [process.memoryUsage().heapUsed, world.collisions];
  world.advance(400);
  let bytes = process.memoryUsage().heapUsed - heap;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  const collisions = world.collisions - before;
  printTable(
    'Garbage, in one call with no listener',
    ['Collisions', 'Bytes allocated for each'],
    [[collisions, bytes / collisions].map(figure)],
  );
}
