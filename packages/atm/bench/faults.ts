// How the contract does on the mutants: catches, skips and marks of one fault, and pairs of faults.
// `--all` runs every pair, which takes some minutes; otherwise a fixed sample of them is run.
import { checkContract, type ContractReport, type Harm } from '../src/contract/index.js';
import { Random } from '../src/contract/rules/random.js';
import { buildWithFaults } from '../src/mutants/build.js';
import { type Mutant, MUTANTS, VARIANTS } from '../src/mutants/index.js';

const SEEDS = 3;
const SAMPLED_PAIRS = 600;

function judge(mutants: Mutant[], seed = 1): Promise<ContractReport> {
  const implementation = buildWithFaults(
    mutants.map(({ id }) => id),
    {
      edition: mutants.find(({ edition }) => edition)?.edition,
      choices: mutants.some(({ needsLogin }) => needsLogin) ? { login: 'required' } : {},
    },
  );
  return checkContract(implementation, { seed });
}

const failed = ({ rules }: ContractReport) => rules.filter(({ status }) => status === 'failed');
const reports = (report: ContractReport, { rule }: Mutant) =>
  failed(report).some(({ id }) => id === rule);
const skips = ({ rules }: ContractReport) =>
  rules.filter(({ status, tier }) => status === 'skipped' && tier === 'core').length;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const print = (measure: string, result: string) => console.log(`| ${measure} | ${result} |`);

async function singleFaults(): Promise<Map<Mutant, Harm>> {
  const runs = [];
  for (const mutant of MUTANTS) {
    for (let seed = 1; seed <= SEEDS; seed++)
      runs.push({ mutant, report: await judge([mutant], seed) });
  }
  const caught = runs.filter(({ mutant, report }) => reports(report, mutant));
  print(
    `Mutants caught under their own rule, at ${SEEDS} seeds`,
    `${caught.length} of ${runs.length}`,
  );
  const alone = caught.filter(({ report }) => failed(report).length === 1);
  print('Of those, with no other rule failed', String(alone.length));

  const core = runs.filter(({ mutant }) => mutant.tier === 'core');
  const harmOf = (report: ContractReport) => report.deductions![0]!.harm;
  for (const isUseless of [false, true]) {
    const counts = core
      .filter(({ report }) => (harmOf(report) === 'useless') === isUseless)
      .map(({ report }) => skips(report));
    const fault = `a fault that leaves ${isUseless ? 'a' : 'no'} method useless`;
    print(
      `Core rules skipped by ${fault}`,
      `median ${median(counts)}, most ${Math.max(...counts)}`,
    );
  }
  for (const harm of new Set(core.map(({ report }) => harmOf(report)))) {
    const costs = core
      .filter(({ report }) => harmOf(report) === harm)
      .map(({ report }) => 1 - report.mark!);
    print(
      `Cost of one fault: ${harm}`,
      `${percent(Math.min(...costs))} to ${percent(Math.max(...costs))}`,
    );
  }
  return new Map(core.map(({ mutant, report }) => [mutant, harmOf(report)]));
}

async function pairsOfFaults(harms: Map<Mutant, Harm>): Promise<void> {
  const core = [...harms.keys()];
  const all = core.flatMap((first, index) =>
    core
      .slice(index + 1)
      .filter(
        ({ method, edition }) =>
          method !== first.method && (edition ?? first.edition) === (first.edition ?? edition),
      )
      .map((second) => [first, second]),
  );
  const random = new Random(1);
  const pairs = process.argv.includes('--all')
    ? all
    : all
        .map((pair) => ({ pair, place: random.integer(0, 2 ** 30) }))
        .sort((a, b) => a.place - b.place)
        .slice(0, SAMPLED_PAIRS)
        .map(({ pair }) => pair);

  const results: Record<'isFound' | 'isClean' | 'hasStub', boolean>[] = [];
  for (const pair of pairs) {
    const report = await judge(pair);
    const missed = pair.filter((mutant) => !reports(report, mutant));
    const isClean = failed(report).every(
      ({ id, tier }) => tier === 'edge' || pair.some(({ rule }) => rule === id),
    );
    results.push({
      isFound: missed.length === 0,
      isClean,
      hasStub: pair.some((mutant) => harms.get(mutant) === 'useless'),
    });
    if (process.argv.includes('--list') && (missed.length > 0 || !isClean)) {
      console.error(
        pair.map((mutant) => (missed.includes(mutant) ? `[${mutant.id}]` : mutant.id)).join(' '),
        failed(report)
          .map(({ id }) => id)
          .join(' '),
      );
    }
  }
  const share = (among: typeof results, key: 'isFound' | 'isClean') =>
    `${percent(among.filter((result) => result[key]).length / among.length)} of ${among.length}`;
  print(
    `Pairs of core faults in different methods (there are ${all.length}) with both reported`,
    share(results, 'isFound'),
  );
  print(
    'The same, where neither leaves a method useless',
    share(
      results.filter(({ hasStub }) => !hasStub),
      'isFound',
    ),
  );
  print('Pairs with no third core rule failed', share(results, 'isClean'));
}

async function correctVariants(): Promise<void> {
  const marks = [];
  for (const choices of Object.values(VARIANTS)) {
    for (const edition of [1, 2] as const) {
      marks.push(
        (await checkContract(buildWithFaults([], { choices, edition }), { strict: true })).mark,
      );
    }
  }
  print(
    'Correct variants with a mark of 1, strictly',
    `${marks.filter((mark) => mark === 1).length} of ${marks.length}`,
  );
}

print('Measure', 'Result');
print('---', '---');
await correctVariants();
await pairsOfFaults(await singleFaults());
