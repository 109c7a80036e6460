// With `--against <another build's dist/index.js>`, it compares `odds` with that build's too.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { balance, type Encounter, estimate, exactOdds, odds } from '@x/dragon';
import { Bench } from 'tinybench';
import { AMBUSH, simulateAmbush } from './simulate-ambush.js';
import { simulateParty, type Soldier, tableSimulator } from './simulate-party.js';
import { simulate, simulateTuned } from './simulate.js';

/** Time on the processor, which leaves out the turns of other programs. */
function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds a call in the fastest sample. Quick calls are timed in batches. */
function time(run: () => unknown, ms = 300, batch = 1): number {
  const bench = new Bench({
    now,
    time: ms,
    iterations: 2,
    warmupTime: ms / 5,
    warmupIterations: 1,
  });
  bench.add('run', () => {
    for (let call = 0; call < batch; call++) run();
  });
  const { result } = bench.runSync()[0]!;
  if (result.state !== 'completed') throw new Error(`the benchmark is ${result.state}`);
  return result.latency.min / batch;
}

/** The same for two that take turns, so that a change in the machine's load falls on both. */
function timeBoth(a: () => unknown, b: () => unknown, turns: number, batch = 1): [number, number] {
  const times = Array.from({ length: turns }, () => [a, b].map((run) => time(run, 30, batch)));
  return [Math.min(...times.map(([ms]) => ms!)), Math.min(...times.map(([, ms]) => ms!))];
}

const rounded = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');
const duration = (ms: number) => (ms < 1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`);
const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
function head(...cells: string[]): void {
  console.log();
  row(...cells);
  row('--', ...cells.slice(1).map(() => '--:'));
}

const duel = (hp: number, damage: number): Encounter => ({
  dragon: { hp: [50 * hp, 100 * hp], damage: [5 * damage, 20 * damage] },
  hero: { hp: [25 * hp, 75 * hp], damage: [damage, 12 * damage] },
  first: 'dragon',
});
const classic = duel(1, 1);
const base = time(() => odds(classic), 1000, 100);

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}`);
head('The classic duel', 'Hero wins', 'Time', 'Against `odds`');
row('`odds`', odds(classic).heroWins.toPrecision(10), duration(base), '1×');
for (const [name, loop] of [
  ['A million fights, a tight loop on `Math.random`', simulate],
  ['A million fights, tuned', simulateTuned],
  [
    'A million fights by `estimate`',
    (fights: number) => estimate(classic, { seed: 1, fights }).heroWins,
  ],
] as const) {
  const ms = time(() => loop(1_000_000));
  row(name, loop(1_000_000), duration(ms), `${rounded(ms / base)}×`);
}

/** No two are alike. */
const side = (hps: number[], times: number, toHit: number): Soldier[] =>
  hps.map((hp, i) => ({
    hp,
    times,
    armorClass: 14 + (i % 4),
    toHit: toHit + (i % 2),
    faces: [8, 6, 12, 10][i % 4]!,
    bonus: 3 + (i % 3),
  }));
const setupOf = ({ hp, armorClass, times, toHit, faces, bonus }: Soldier) => ({
  hp,
  armorClass,
  attacks: [{ damage: `1d${faces}+${bonus}`, toHit, times }],
});
const partyOf = (dragons: Soldier[], heroes: Soldier[]) => ({
  dragons: dragons.map(setupOf),
  heroes: heroes.map(setupOf),
});
const six = (hp: number) => new Array<number>(6).fill(hp);
const parties: [string, Soldier[], Soldier[]][] = [
  [
    '4 heroes of 36–44 hp against 3 of 55–65, 2 attacks each',
    side([60, 55, 65], 2, 6),
    side([44, 38, 36, 42], 2, 5),
  ],
  ['6 against 6 of 100 hp, 1 attack each', side(six(100), 1, 6), side(six(100), 1, 6)],
  ['6 against 6 of 100 hp, 2 attacks each', side(six(100), 2, 6), side(six(100), 2, 6)],
  ['6 against 6 of 200 hp, 2 attacks each', side(six(200), 2, 6), side(six(200), 2, 6)],
];
const FIGHTS = 20_000;
head(
  'Party',
  'Heroes win',
  'In 20,000 simulated fights',
  '`odds`',
  'Cost in fights, tuned',
  'Cost in fights, by table',
);
for (const [name, dragons, heroes] of parties) {
  const setup = partyOf(dragons, heroes);
  const ms = time(() => odds(setup));
  const costs = [
    (fights: number) => simulateParty(dragons, heroes, fights),
    tableSimulator(dragons, heroes),
  ].map((loop) => rounded((ms * FIGHTS) / time(() => loop(FIGHTS))));
  const simulated = simulateParty(dragons, heroes, FIGHTS);
  row(name, odds(setup).heroWins.toFixed(6), simulated, duration(ms), ...costs);
}

head('Four against eight, 2,000 fights', 'Heroes win', 'Time', 'Against the simulation');
const sample = (fights: number) => estimate(AMBUSH, { seed: 1, fights }).heroWins;
const [sampling, tuned] = timeBoth(
  () => sample(2000),
  () => simulateAmbush(2000),
  20,
);
row('`estimate`', sample(200_000), duration(sampling), `${rounded(sampling / tuned)}×`);
row('A simulation tuned for that fight', simulateAmbush(200_000), duration(tuned), '1×');

const { against } = parseArgs({ options: { against: { type: 'string' } } }).values;
if (against) {
  const other = (await import(pathToFileURL(resolve(against)).href)) as { odds: typeof odds };
  const compare = (name: string, setup: Encounter, turns: number, batch?: number) => {
    const [ours, theirs] = timeBoth(
      () => odds(setup),
      () => other.odds(setup),
      turns,
      batch,
    );
    row(name, duration(ours), duration(theirs), rounded(ours / theirs));
  };
  head('`odds`', 'This build', 'The other', 'Ratio');
  // The parties come first, so that both builds have seen the same fights before the duel.
  for (const [name, dragons, heroes] of parties) compare(name, partyOf(dragons, heroes), 2);
  compare('The classic duel', classic, 40, 100);
}

const goblins = { hp: '2d6', count: 20, attacks: [{ damage: '1d6+2', toHit: -1 }] };
const warriors = { dragon: { hp: 500, damage: '4d10', armor: 5 }, heroes: six(0).map(() => ({})) };
const slowest = { hp: [1, 10_000], damage: [0, 1] };
const cases: [string, () => unknown][] = [
  ['The classic duel with ten times the hit points', () => odds(duel(10, 1))],
  [
    '20 against 20 of 2d6 hp, firing at once',
    () => odds({ dragon: goblins, hero: goblins, order: 'simultaneous' }),
  ],
  ['`exactOdds` of the classic duel', () => exactOdds(classic)],
  ['`balance` of the classic duel by `hero-hp`', () => balance(classic, { knob: 'hero-hp' })],
  [
    '`balance` of six warriors against 500 hp by `hero-armor`',
    () => balance(warriors, { knob: 'hero-armor' }),
  ],
  [
    'A duel of 1–10,000 hp and damage 0–1, near the limit on steps',
    () => odds({ dragon: slowest, hero: slowest }),
  ],
];
head('Calculation', 'Time', 'Cost in classic duels');
for (const [name, run] of cases) {
  const ms = time(run);
  row(name, duration(ms), rounded(ms / base));
}
