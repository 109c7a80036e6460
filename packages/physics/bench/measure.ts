import { FRAME, type Run } from './engines/engine.js';
import type { Scene } from './scenes.js';

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** The median of the second half of the times. The first half warms the compiler up. */
export const warmMedian = (times: number[]) => median(times.slice(times.length >> 1));

/** Milliseconds of this process's CPU, which other programs disturb less than the clock. */
export function timed(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * Plays for so many seconds of CPU, and at least four times. The plays come in a row, as a game's frames do:
 * between another engine's plays, the compiled code of one in JavaScript is thrown away.
 */
export function often<Play>(
  seconds: number,
  play: () => Play,
  milliseconds: (play: Play) => number,
): Play[] {
  const plays: Play[] = [];
  while (plays.length < 4 || sum(plays.map(milliseconds)) < 1000 * seconds) plays.push(play());
  return plays;
}

/** Returns the positions after the last frame. `steps` holds a peer's steps for each frame. */
export function play(run: Run, scene: Scene, seconds: number, steps: number[] = []): Float64Array {
  const positions = new Float64Array(2 * scene.discs.length);
  for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) {
    run.frame(positions, steps[frame] ?? 1);
  }
  return positions;
}

export function printTable(title: string, head: string[], rows: string[][]): void {
  const lines = [head, head.map((_, column) => (column ? '--:' : '---')), ...rows];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

export const figure = (value: number) =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const RATIO = 'Fastest peer ÷ ours';

/** Our figure, the peers', and the least of theirs divided by ours. */
export const withRatio = ([own, ...peers]: number[]) =>
  [own!, ...peers].map(figure).concat(peers.length > 0 ? figure(Math.min(...peers) / own!) : '');
