// How the contract does on the mutants: one fault at a time, pairs of faults, and races.
// `--all` runs every pair, which takes some minutes; otherwise a fixed sample of them is run.
// `--list` names each case that goes against a law, and each fault that is not reported.
import {
  checkContract,
  type ContractReport,
  type Harm,
  type Implementation,
} from '../src/contract/index.js';
import { Random, times } from '../src/contract/rules/random.js';
import {
  buildAsyncImplementation,
  buildImplementation,
  type Mutant,
  MUTANTS,
  RACY_MUTANTS,
  type Variant,
  VARIANTS,
} from '../src/mutants/index.js';
import {
  build,
  extraCharges,
  failuresOf,
  falseCounterexamples,
  homeOf,
  judge,
  pairsOf,
  setbacks,
} from './laws.js';

const SEEDS = 3;
const SEEDS_FOR_RACES = 20;
const SAMPLED_PAIRS = 600;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const print = (measure: string, result: string) => console.log(`| ${measure} | ${result} |`);
const unreported = (report: ContractReport, mutants: Mutant[]) =>
  mutants
    .map(({ rule }) => rule)
    .filter((rule) => !failuresOf(report).some(({ id }) => id === rule));

const tallies = new Map<string, boolean[]>();

/** Counts a case, which holds if there is no objection. */
function tally(measure: string, mutants: Mutant[], objections: string[]): void {
  tallies.set(measure, [...(tallies.get(measure) ?? []), objections.length === 0]);
  if (objections.length === 0 || !process.argv.includes('--list')) return;
  console.error(`${measure}: ${mutants.map(({ id }) => id).join(' + ')}: ${objections.join('; ')}`);
}

function printTallies(): void {
  for (const [measure, cases] of tallies) {
    const held = cases.filter(Boolean).length;
    print(measure, `${held} of ${cases.length} (${percent(held / cases.length)})`);
  }
  tallies.clear();
}

const known = new Map<string, Promise<ContractReport>>();

function judgeOnce(mutants: Mutant[], variant: Variant): Promise<ContractReport> {
  const key = JSON.stringify([mutants.map(({ id }) => id), variant]);
  if (!known.has(key)) known.set(key, judge(mutants, variant));
  return known.get(key)!;
}

async function tallyLaws(what: string, mutants: Mutant[], report: ContractReport): Promise<void> {
  tally(`${what}: each fault is charged at most once`, mutants, extraCharges(report, mutants));
  const mended = [];
  for (const index of mutants.keys()) {
    mended.push(await judgeOnce(mutants.toSpliced(index, 1), homeOf(mutants)));
  }
  const setBack = mended.flatMap((after) => setbacks(report, after));
  tally(`${what}: mending a fault sets nothing back`, mutants, setBack);
  const untrue = await falseCounterexamples(report, () => build(mutants));
  tally(`${what}: every counterexample goes wrong afresh`, mutants, untrue);
}

async function singleFaults(): Promise<Map<Mutant, Harm>> {
  const core: { mutant: Mutant; harm: Harm; cost: number; skips: number }[] = [];
  for (const mutant of MUTANTS) {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const variant = homeOf([mutant]);
      const report = await (seed === 1
        ? judgeOnce([mutant], variant)
        : judge([mutant], variant, seed));
      const others = failuresOf(report).flatMap(({ id }) => (id === mutant.rule ? [] : id));
      const objections = [...unreported(report, [mutant]), ...others];
      tally(`Mutants at ${SEEDS} seeds: its own rule fails, and no other`, [mutant], objections);
      await tallyLaws('Mutants', [mutant], report);
      const [deduction] = report.deductions;
      const skipped = report.rules.filter(
        ({ status, tier }) => status === 'skipped' && tier === 'core',
      );
      if (deduction) core.push({ mutant, ...deduction, skips: skipped.length });
    }
  }
  printTallies();
  for (const isUseless of [false, true]) {
    const counts = core
      .filter(({ harm }) => (harm === 'useless') === isUseless)
      .map(({ skips }) => skips);
    print(
      `Core rules skipped by a fault that leaves ${isUseless ? 'a' : 'no'} method useless`,
      `median ${median(counts)}, most ${Math.max(...counts)}`,
    );
  }
  for (const harm of new Set(core.map((each) => each.harm))) {
    const costs = core.filter((each) => each.harm === harm).map(({ cost }) => cost);
    print(
      `Cost of one fault: ${harm}`,
      `${percent(Math.min(...costs))} to ${percent(Math.max(...costs))}`,
    );
  }
  return new Map(core.map(({ mutant, harm }) => [mutant, harm]));
}

async function pairsOfFaults(harms: Map<Mutant, Harm>): Promise<void> {
  const all = pairsOf(MUTANTS);
  const random = new Random(1);
  const sample = all
    .map((pair) => ({ pair, place: random.integer(0, 2 ** 30) }))
    .sort((a, b) => a.place - b.place)
    .slice(0, process.argv.includes('--all') ? undefined : SAMPLED_PAIRS);
  print('Pairs of core faults in different methods', String(all.length));
  for (const { pair } of sample) {
    const report = await judge(pair);
    tally('Pairs: both faults are reported', pair, unreported(report, pair));
    if (pair.every((mutant) => harms.get(mutant) !== 'useless')) {
      tally('The same, where neither leaves a method useless', pair, unreported(report, pair));
    }
    await tallyLaws('Pairs', pair, report);
  }
  printTallies();
}

async function races(): Promise<void> {
  for (const seed of times(SEEDS_FOR_RACES, (index) => index + 1)) {
    for (const mutant of RACY_MUTANTS) {
      const fresh = () => buildAsyncImplementation({ mutant: mutant.id });
      const report = await checkContract(fresh(), { seed });
      tally(
        `Racy mutants at ${SEEDS_FOR_RACES} seeds: caught, charged once and shown afresh`,
        [mutant],
        [
          ...unreported(report, [mutant]),
          ...extraCharges(report, [mutant]),
          ...(await falseCounterexamples(report, fresh)),
        ],
      );
    }
    for (const guard of ['lock', 'queue'] as const) {
      await tallyCorrect('with a lock or a queue', buildAsyncImplementation({ guard }), seed);
    }
  }
  printTallies();
}

async function tallyCorrect(what: string, implementation: Implementation, seed = 1): Promise<void> {
  const { passed } = await checkContract(implementation, { seed, strict: true });
  tally(`Correct variants ${what} that pass strictly`, [], passed ? [] : [`seed ${seed}`]);
}

print('Measure', 'Result');
print('---', '---');
for (const choices of Object.values(VARIANTS)) {
  for (const edition of [1, 2] as const) {
    await tallyCorrect('of each edition', buildImplementation({ choices, edition }));
  }
}
await pairsOfFaults(await singleFaults());
await races();
