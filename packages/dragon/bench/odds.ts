import { cpus } from 'node:os';
import { balance, exactOdds, LIMITS, odds, type Setup } from '@x/dragon';
import { simulate, simulateTuned } from './simulate.js';

const duel = (hp: number, damage: number): Setup => ({
  dragon: { hp: [50 * hp, 100 * hp], damage: [5 * damage, 20 * damage] },
  hero: { hp: [25 * hp, 75 * hp], damage: [damage, 12 * damage] },
  first: 'dragon',
});
const mirror = (hp: number[], damage: number[] | string, armor = 0): Setup => ({
  dragon: { hp, damage, armor },
  hero: { hp, damage, armor },
});
const heroes = (['warrior', 'mage', 'priest', 'hunter', 'rogue', 'druid'] as const).map((kind) => ({
  class: kind,
}));

/** Milliseconds a call in the fastest of many short batches, which other programs disturb least. */
function time(run: () => unknown, totalMs = 1000): number {
  const end = performance.now() + totalMs;
  let best = Infinity;
  while (performance.now() < end) {
    const start = performance.now();
    let calls = 0;
    do {
      run();
      calls++;
    } while (performance.now() - start < 20);
    best = Math.min(best, (performance.now() - start) / calls);
  }
  return best;
}

const rounded = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');
const duration = (ms: number) => (ms < 1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`);

const specified = duel(1, 1);
const base = time(() => odds(specified), 4000);

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}\n`);
console.log('| The specified duel | Hero wins | Time | Against `odds` |\n|---|--:|--:|--:|');
console.log(`| \`odds\` | ${odds(specified).heroWins} | ${duration(base)} | 1× |`);
for (const [name, loop] of [
  ['A million fights, a tight loop on `Math.random`', simulate],
  ['A million fights, inlined xorshift, two rolls a word', simulateTuned],
] as const) {
  let share = 0;
  const ms = time(() => (share = loop(1_000_000)), 4000);
  console.log(`| ${name} | ${share} | ${duration(ms)} | ${rounded(ms / base)}× |`);
}

const oddsOf = (setup: Setup) => () => odds(setup);
const cases: [string, () => unknown][] = [
  ['Ten times the hit points and damage', oddsOf(duel(10, 10))],
  ['Ten times the hit points alone', oddsOf(duel(10, 1))],
  ['A thousand times the hit points and damage', oddsOf(duel(1000, 1000))],
  ['The six classes against the specified dragon', oddsOf({ dragon: {}, heroes })],
  ['The six classes against 200–400 hit points', oddsOf({ dragon: { hp: [200, 400] }, heroes })],
  ['The six classes against 500–1,000 hit points', oddsOf({ dragon: { hp: [500, 1000] }, heroes })],
  ['`exactOdds` of the specified duel', () => exactOdds(specified)],
  [
    "`balance` of the specified duel by the hero's hit points",
    () => balance(specified, { knob: 'hero-hp' }),
  ],
  ['1–10,000 hit points and damage 0–1, on both sides', oddsOf(mirror([1, 10_000], [0, 1]))],
  [
    '1–100,000 hit points and damage 1–200, on both sides',
    oddsOf(mirror([1, LIMITS.points], [1, 200])),
  ],
];
console.log('\n| Calculation | Time | Cost in specified duels |\n|---|--:|--:|');
for (const [name, run] of cases) {
  const ms = time(run);
  console.log(`| ${name} | ${duration(ms)} | ${rounded(ms / base)} |`);
}
