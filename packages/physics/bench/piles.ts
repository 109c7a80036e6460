import { ours } from './engines/ours.js';
import { HEAD, secondsToRest } from './games.js';
import { figure, play, printTable, timed } from './measure.js';
import { pile, type Scene } from './scenes.js';
import { ENGINES } from './speed.js';

function deepestOverlap(positions: Float64Array): number {
  let deepest = 0;
  for (let a = 0; a < positions.length; a += 2) {
    for (let b = 0; b < a; b += 2) {
      const distance = Math.hypot(
        positions[a]! - positions[b]!,
        positions[a + 1]! - positions[b + 1]!,
      );
      deepest = Math.max(deepest, 2 - distance);
    }
  }
  return deepest;
}

/** Milliseconds for the dearest frame, which is what a player would feel. */
function slowestFrame(scene: Scene, seconds: number): number {
  const run = ours.load(scene);
  const frames = Array.from({ length: Math.round(60 * seconds) }, () =>
    timed(() => play(run, scene, 1 / 60)),
  );
  return Math.max(...frames);
}

function pour(scene: Scene): void {
  const seconds = secondsToRest(scene);
  const results = ENGINES.map((engine) => {
    const run = engine.load(scene);
    const settling = timed(() => play(run, scene, seconds));
    const after = timed(() => play(run, scene, seconds));
    const overlap = deepestOverlap(play(run, scene, 1 / 60));
    run.free();
    return { settling, after, overlap };
  });
  const times = (phase: 'settling' | 'after') => {
    const [own, ...peers] = results.map((result) => result[phase]);
    return [own!, ...peers, Math.min(...peers) / own!].map(figure);
  };
  const { restitution, friction } = scene.game!;
  printTable(
    `500 discs poured into a pile: restitution ${restitution}, friction ${friction}`,
    HEAD,
    [
      [`Milliseconds for the ${figure(seconds)} s until ours rests`, ...times('settling')],
      [
        'Times real time',
        ...results.map(({ settling }) => figure((1000 * seconds) / settling)),
        '',
      ],
      ['Milliseconds for as long again', ...times('after')],
      [
        'As a share',
        ...results.map(({ settling, after }) => `${figure((100 * after) / settling)}%`),
        '',
      ],
      ['Deepest overlap, radii', ...results.map(({ overlap }) => overlap.toExponential(0)), ''],
    ],
  );
  console.log(`\nOur slowest frame: ${figure(slowestFrame(scene, seconds))} ms`);
}

export function piles(): void {
  pour(pile(0.3, 0.3));
  pour(pile(0.5, 0));
}
