import { type Engine, FRAME } from './engines/engine.js';
import { ours, worldOf } from './engines/ours.js';
import { figure, median, play, printTable, timed } from './measure.js';
import { pachinko, pile, poolBreak, type Scene } from './scenes.js';
import { ENGINES, NAMES } from './speed.js';

function secondsToRest(scene: Scene): number {
  const world = worldOf(scene);
  while (!world.atRest) world.advance(FRAME);
  return world.time;
}

/** Milliseconds to play a scene from its start, without the time to load it. */
function playOnce(engine: Engine, scene: Scene, seconds: number): number {
  const run = engine.load(scene);
  const milliseconds = timed(() => play(run, scene, seconds));
  run.free();
  return milliseconds;
}

/** The engines take turns, and the first half of the turns only warms them up. */
function row(name: string, scene: Scene, seconds: number, turns: number): string[] {
  const times = Array.from({ length: turns }, () =>
    ENGINES.map((engine) => playOnce(engine, scene, seconds)),
  ).slice(turns >> 1);
  const [own, ...peers] = ENGINES.map((_, index) => median(times.map((turn) => turn[index]!)));
  return [
    `${name}, ${figure(seconds)} s`,
    ...[own!, ...peers, Math.min(...peers) / own!].map(figure),
  ];
}

const HEAD = ['Scene', ...NAMES, 'Fastest peer ÷ ours'];

export function games(): void {
  const cold = playOnce(ours, pachinko(), 10);
  // Our turns are too short to warm up the compiler, as the peers' first does for them.
  for (let turn = 0; turn < 6; turn++) playOnce(ours, pachinko(), 10);
  const pegs = row('500 balls through pegs', pachinko(), 10, 3);
  const seconds = secondsToRest(poolBreak());
  for (let turn = 0; turn < 300; turn++) playOnce(ours, poolBreak(), seconds);
  printTable('Milliseconds for a whole scene', HEAD, [
    pegs,
    // At one step a frame the cue ball jumps 4.7 radii, and can pass through a ball.
    row('Pool break, peers at 300 steps a second', { ...poolBreak(), steps: 5 }, seconds, 10),
    row('Pool break, peers at 60', poolBreak(), seconds, 20),
  ]);
  console.log(`\nOur first run through the pegs, before any warm-up: ${figure(cold)} ms`);
}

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

export function piles(): void {
  const rows = [pile(0.3, 0.3), pile(0.5, 0)].flatMap((scene) => {
    const seconds = secondsToRest(scene);
    const positions = new Float64Array(2 * scene.discs.length);
    const results = ENGINES.map((engine) => {
      const run = engine.load(scene);
      const settling = timed(() => play(run, scene, seconds));
      const after = timed(() => play(run, scene, seconds / 2)) * 2;
      run.frame(positions);
      run.free();
      return { settling, after, overlap: deepestOverlap(positions) };
    });
    const times = (phase: 'settling' | 'after') => {
      const [own, ...peers] = results.map((result) => result[phase]);
      return [own!, ...peers, Math.min(...peers) / own!].map(figure);
    };
    return [
      [
        `Friction ${scene.game!.friction}: ms to settle, ${figure(seconds)} s`,
        ...times('settling'),
      ],
      ['ms for as long again', ...times('after')],
      ['Deepest overlap, radii', ...results.map(({ overlap }) => overlap.toExponential(0)), ''],
    ];
  });
  printTable('500 discs poured into a pile', HEAD, rows);
}
