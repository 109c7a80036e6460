// Runs the whole contract on every mutant at each of 20 seeds, and counts the catches.
import { checkContract } from '../src/contract/index.js';
import { buildImplementation, MUTANTS } from '../src/mutants/index.js';

const SEEDS = 20;
let caught = 0;
const lengths: number[] = [];
const failures: number[] = [];

for (const { id, edition, needsLogin, tier, rule } of MUTANTS) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const mutant = buildImplementation({
      mutant: id,
      edition,
      choices: needsLogin ? { login: 'required' } : {},
    });
    const { passed, rules } = await checkContract(mutant, { seed, strict: tier === 'edge' });
    const failed = rules.filter(({ status }) => status === 'failed');
    const own = failed.find((result) => result.id === rule);
    if (passed || !own) console.error(`missed ${id} at seed ${seed}`);
    else {
      caught++;
      failures.push(failed.length);
      lengths.push(own.counterexample!.code.split('\n').length);
    }
  }
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
console.log(
  '| Mutants × seeds | Caught | Rules failed: median, most | Lines of code shown: median |',
);
console.log('| --- | --- | --- | --- |');
console.log(
  `| ${MUTANTS.length} × ${SEEDS} | ${caught} | ${median(failures)}, ${Math.max(...failures)} | ${median(lengths)} |`,
);
