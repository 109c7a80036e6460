import { Bench } from 'tinybench';

declare const console: { log(text: string): void };

export const HARD = { rows: 10, cols: 12, kinds: 10 };

export const range = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index);

export function printTable(head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}

/** The median and the longest time of `work`, in milliseconds. It gets the number of the run. */
export function time(runs: number, work: (run: number) => unknown) {
  let run = 0;
  const bench = new Bench({ iterations: runs, time: 0, warmup: false, throws: true });
  const [task] = bench.add('', () => work(run++), { async: false }).runSync();
  if (task?.result.state !== 'completed') throw new Error('the benchmark did not complete');
  const { p50: median, max } = task.result.latency;
  return { median, max };
}

/** The median time of each contender. They take turns, so that a busy spell slows them alike. */
export function race(rounds: number, contenders: (() => unknown)[]): number[] {
  const times = range(rounds).map(() => contenders.map((work) => time(3, work).median));
  return contenders.map(
    (_, which) => times.map((round) => round[which]!).sort((a, b) => a - b)[rounds >> 1]!,
  );
}
