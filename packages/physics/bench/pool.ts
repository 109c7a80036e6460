import { restoreWorld } from '@x/physics';
import { type Engine, FRAME, load } from './engines/engine.js';
import { keysWith, loadEngine } from './engines/index.js';
import { worldOf } from './engines/ours.js';
import { figure, often, play, printTable, RATIO } from './measure.js';
import { timed, warmMedian, withRatio } from './measure.js';
import { options } from './options.js';
import { poolBreak } from './scenes.js';

const TURNS = 3;
const COPIES_A_TURN = 1000;
const BREAK = poolBreak();

/** For each frame until our balls rest, the fewest steps in which none moves over a radius a step. */
function stepsNeeded(): number[] {
  const world = worldOf(BREAK);
  const steps = [];
  for (; !world.atRest; world.advance(FRAME)) {
    const speeds = world.ids().map((id) => Math.hypot(world.disc(id).vx, world.disc(id).vy));
    steps.push(Math.max(1, Math.ceil(Math.max(...speeds) * FRAME)));
  }
  return steps;
}

function playBreak(engine: Engine, steps: number[]): number {
  const run = load(engine, BREAK);
  const milliseconds = timed(() => play(run, BREAK, steps.length * FRAME, steps));
  run.free();
  return milliseconds;
}

/** Each job's best turn. */
function inTurns(jobs: (() => number)[]): number[] {
  const turns = Array.from({ length: TURNS }, () =>
    jobs.map((job) => warmMedian(often(1, job, Number))),
  );
  return jobs.map((_, index) => Math.min(...turns.map((turn) => turn[index]!)));
}

export async function pool(): Promise<void> {
  const engines = await Promise.all(keysWith(options.peers).map(loadEngine));
  const needed = stepsNeeded();
  const row = (name: string, steps: number[]) => [
    name,
    ...withRatio(inTurns(engines.map((engine) => () => playBreak(engine, steps)))),
  ];
  printTable(
    `Milliseconds for a break with spin, ${figure(needed.length * FRAME)} s until it rests`,
    ['Peers at', ...engines.map(({ name }) => name), RATIO],
    // At one step a frame the cue ball jumps 4.7 radii, and can pass through a ball.
    [row('one radius a step', needed), row('60 steps a second', Array(needed.length).fill(1))],
  );
}

export function copies(): void {
  const rows = Object.entries({ 'before the break': 0, 'half a second into it': 0.5 }).map(
    ([when, seconds]) => {
      const table = worldOf(BREAK);
      table.advance(seconds);
      const [cloned, restored] = inTurns(
        [() => table.clone(), () => restoreWorld(table.snapshot())].map(
          (copy) => () =>
            timed(() => {
              for (let count = 0; count < COPIES_A_TURN; count++) copy();
            }),
        ),
      ).map((milliseconds) => (1000 * milliseconds) / COPIES_A_TURN);
      return [when, ...[cloned!, restored!, restored! / cloned!].map(figure)];
    },
  );
  printTable(
    'Microseconds to copy a pool table',
    ['Table', '`clone`', 'A snapshot, restored with no JSON', 'Ratio'],
    rows,
  );
}
