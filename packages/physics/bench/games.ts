import { type Engine, FRAME } from './engines/engine.js';
import { ours, worldOf } from './engines/ours.js';
import { figure, play, printTable, timed, warmMedian } from './measure.js';
import { pachinko, poolBreak, type Scene } from './scenes.js';
import { ENGINES, NAMES } from './speed.js';

const TURNS = 3;
const MILLISECONDS_A_TURN = 1000;

export function secondsToRest(scene: Scene): number {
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

/**
 * The median of an engine's plays, after as many to warm it up. They come in a row, as a game's frames
 * do: between another engine's plays, the compiled code of one in JavaScript is thrown away.
 */
function playOften(engine: Engine, scene: Scene, seconds: number): number {
  const times: number[] = [];
  for (let spent = 0; spent < MILLISECONDS_A_TURN || times.length < 2; spent += times.at(-1)!) {
    times.push(playOnce(engine, scene, seconds));
  }
  return warmMedian(times);
}

function row(name: string, scene: Scene, seconds: number): string[] {
  const turns = Array.from({ length: TURNS }, () =>
    ENGINES.map((engine) => playOften(engine, scene, seconds)),
  );
  const [own, ...peers] = ENGINES.map((_, index) => Math.min(...turns.map((turn) => turn[index]!)));
  return [
    `${name}, ${figure(seconds)} s`,
    ...[own!, ...peers, Math.min(...peers) / own!].map(figure),
  ];
}

export const HEAD = ['Scene', ...NAMES, 'Fastest peer ÷ ours'];

/** For each frame, the fewest steps in which no ball of our run moves more than a radius a step. */
function stepsNeeded(scene: Scene, seconds: number): number[] {
  const run = ours.load(scene);
  return Array.from({ length: Math.round(seconds / FRAME) }, () => {
    const fastest = Math.max(...run.velocities().map(({ x, y }) => Math.hypot(x, y)));
    play(run, scene, FRAME);
    return Math.max(1, Math.ceil(fastest * FRAME));
  });
}

/** How many balls of the rack end on the table and over a radius from their place. */
function scattered(engine: Engine, scene: Scene, seconds: number): string {
  const run = engine.load(scene);
  const positions = play(run, scene, seconds);
  run.free();
  const moved = scene.discs.filter((start, index) => {
    const [x, y] = [positions[2 * index]!, positions[2 * index + 1]!];
    const onTable = x > 0 && x < scene.width && y > 0 && y < scene.height;
    return index > 0 && onTable && Math.hypot(x - start.x, y - start.y) > 1;
  });
  return String(moved.length);
}

export function pegs(): void {
  const cold = playOnce(ours, pachinko(), 10);
  printTable('Milliseconds for a whole scene', HEAD, [
    row('500 balls through pegs', pachinko(), 10),
  ]);
  console.log(`\nOur first run, before any warm-up: ${figure(cold)} ms`);
}

export function pool(): void {
  const seconds = secondsToRest(poolBreak());
  // At one step a frame the cue ball jumps 4.7 radii, and can pass through a ball.
  const needed = stepsNeeded(poolBreak(), seconds);
  const breaks = Object.entries({
    'Pool break, peers at 300 steps a second': { ...poolBreak(), steps: needed.map(() => 5) },
    'Pool break, peers at a radius a step': { ...poolBreak(), steps: needed },
    'Pool break, peers at 60 steps a second': poolBreak(),
  });
  printTable(
    'Milliseconds for a whole scene',
    HEAD,
    breaks.map(([name, scene]) => row(name, scene, seconds)),
  );
  printTable(
    'Balls that the break scatters, of 15',
    ['Scene', ...NAMES],
    breaks.map(([name, scene]) => [
      name,
      ...ENGINES.map((each) => scattered(each, scene, seconds)),
    ]),
  );
}
