import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type Engine, load, type Setting } from './engines/engine.js';
import { keysWith, loadEngine } from './engines/index.js';
import { ours } from './engines/ours.js';
import { type Match, playMatch } from './match.js';
import { figure, median, often, play, printTable, RATIO, sum } from './measure.js';
import { timed, warmMedian, withRatio } from './measure.js';
import { mergeGame } from './merge-game.js';
import { options } from './options.js';
import { pachinko, PEG_SECONDS, pile } from './scenes.js';

const MOST_OVERLAP = 0.05;
const PILE_SECONDS = 8;
const MOST_TUNING_SECONDS = 120;
const WARMING_SECONDS = 3;
const COLD_RUNS = 5;

const KEYS = keysWith(options.peers);
const ENGINES = await Promise.all(KEYS.map(loadEngine));
const HEAD = ['', ...ENGINES.map(({ name }) => name), RATIO];

/**
 * Each engine's cheapest setting that keeps overlaps small. A peer that already costs twice as much as
 * one that does so is tuned no further, and is shown with the overlap that it has.
 */
function tune(match: Match): Setting[] {
  const trial = { ...match, seconds: Math.min(match.seconds, MOST_TUNING_SECONDS) };
  let best = Infinity;
  const suffices = (engine: Engine, setting: Setting) => {
    const { overlap, milliseconds } = playMatch(engine, trial, setting);
    if (overlap < MOST_OVERLAP) best = Math.min(best, milliseconds);
    return overlap < MOST_OVERLAP || milliseconds > 2 * best;
  };
  return ENGINES.map(
    (engine) =>
      engine.settings.slice(0, -1).find((setting) => suffices(engine, setting)) ??
      engine.settings.at(-1)!,
  );
}

/** Every play of a match is the same, so each frame's time is the median of its warm plays. */
function measure(engine: Engine, match: Match, setting: Setting) {
  const plays = often(
    WARMING_SECONDS,
    () => playMatch(engine, match, setting),
    ({ milliseconds }) => milliseconds,
  );
  const warm = plays.slice(Math.max(1, (plays.length - 1) >> 1));
  const frames = warm[0]!.frames.map((_, frame) => median(warm.map((one) => one.frames[frame]!)));
  return {
    milliseconds: median(warm.map((one) => one.milliseconds)),
    slowest: frames.reduce((most, time) => Math.max(most, time)),
    lastSecond: sum(frames.slice(-60)),
    overlap: warm[0]!.overlap,
  };
}

function race(title: string, match: Match, more?: (settings: Setting[]) => string[]): void {
  const settings = tune(match);
  const results = ENGINES.map((engine, index) => measure(engine, match, settings[index]!));
  printTable(title, HEAD, [
    ['Milliseconds', ...withRatio(results.map(({ milliseconds }) => milliseconds))],
    ['Slowest frame', ...withRatio(results.map(({ slowest }) => slowest))],
    ['The last second', ...withRatio(results.map(({ lastSecond }) => lastSecond))],
    ...(more ? [more(settings)] : []),
    ['Overlap, radii', ...results.map(({ overlap }) => overlap.toFixed(3)), ''],
    ['Steps × iterations', '', ...settings.slice(1).map((setting) => setting.join(' × ')), ''],
  ]);
}

export function piles(): void {
  for (const [restitution, friction] of [
    [0.3, 0.3],
    [0.5, 0],
  ] as const) {
    const title = `A pile of 500, ${PILE_SECONDS} s: restitution ${restitution}, friction ${friction}`;
    race(title, { scene: pile(restitution, friction), seconds: PILE_SECONDS });
  }
}

export function merge(): void {
  race(`A merge game of ${options.minutes} minutes`, mergeGame(60 * Number(options.minutes)));
}

function coldRun(key: string, setting: Setting): number {
  const script = fileURLToPath(new URL('./cold-run.ts', import.meta.url));
  const command = [...process.execArgv, script, key, ...setting.map(String)];
  const once = () => Number(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  return median(Array.from({ length: COLD_RUNS }, once));
}

export function pegs(): void {
  const match = { scene: pachinko(), seconds: PEG_SECONDS };
  race(`500 balls through 600 pegs, ${PEG_SECONDS} s`, match, (settings) => [
    'The first run in a new process',
    ...withRatio(KEYS.map((key, index) => coldRun(key, settings[index]!))),
  ]);
}

export function growth(): void {
  const cost = (count: number) => {
    const scene = pile(0.3, 0.3, count);
    const once = () => {
      const run = load(ours, scene);
      return timed(() => play(run, scene, PILE_SECONDS));
    };
    return warmMedian(often(WARMING_SECONDS, once, Number));
  };
  const rows = [100, 500].map((count) => {
    const [many, few] = [cost(10 * count), cost(count)];
    return [count, few, many, many / few].map(figure);
  });
  printTable(
    `Milliseconds for ${PILE_SECONDS} s of a pile, and of one as deep and ten times as wide`,
    ['Discs', 'That many', 'Ten times as many', 'Ratio'],
    rows,
  );
}
