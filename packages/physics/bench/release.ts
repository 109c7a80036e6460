import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createWorld } from '@x/physics';
import { FRAME } from './engines/engine.js';
import { worldOf } from './engines/ours.js';
import { figure, median, printTable, timed } from './measure.js';
import { options } from './options.js';
import { gas, GASES } from './scenes.js';

const TURNS = 30;

/** Races the gas against another build of this package: `--release` names its `index.js`. */
export async function againstRelease(): Promise<void> {
  const file = options.release;
  if (!file) {
    console.log('\nTo race an earlier build, give --release the path of its dist/index.js.');
    return;
  }
  const release = (await import(pathToFileURL(resolve(file)).href)) as {
    createWorld: typeof createWorld;
  };
  const rows = GASES.map(({ count, fraction, frames }) => {
    const scene = gas(count, fraction);
    const positions = new Float64Array(2 * count);
    const worlds = [createWorld, release.createWorld].map((create) => worldOf(scene, create));
    const turns = Array.from({ length: TURNS }, () =>
      worlds.map((world) =>
        timed(() => {
          for (let frame = 0; frame < frames; frame++) {
            world.advance(FRAME);
            world.positions(positions);
          }
        }),
      ),
    ).slice(TURNS / 3);
    const perSecond = (index: number) => median(turns.map((turn) => turn[index]!)) / frames / FRAME;
    const ratio = median(turns.map(([own, theirs]) => own! / theirs!));
    const [own, theirs] = worlds.map((world) => world.positions().join());
    return [
      `${figure(count)} discs, ${100 * fraction}%`,
      ...[perSecond(0), perSecond(1), ratio].map(figure),
      own === theirs ? 'yes' : 'no',
    ];
  });
  printTable(
    'Against the release: milliseconds for one simulated second',
    ['Scene', 'This build', 'The release', 'Median ratio', 'Same bits'],
    rows,
  );
}
