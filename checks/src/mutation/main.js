// `npm run mutate`: a seeded sample of each package's mutants. All of them would take days.
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Stryker } from '@stryker-mutator/core';
import { Argument, program } from 'commander';
import { PURE, ROOT } from '../workspace.js';
import { interval } from './interval.js';
import { groupApart } from './patch.js';
import { drawSample, keyOf, listMutants, spanOf } from './sample.js';
import { copyRepository } from './sandbox.js';
import { caughtAmong } from './together.js';
import { wholeSuite } from './whole-suite.js';

/** @typedef {import('./sample.js').Mutant} Mutant */

const PACKAGES = [...PURE, 'atm-grader'];

/**
 * The quick pass, in which a mutant meets only the tests that reach it.
 * @param {Mutant[]} sample @param {Record<string, number>} durations @param {number} concurrency
 */
async function runStryker(sample, durations, concurrency) {
  writeFileSync('reports/durations.json', JSON.stringify(durations));
  writeFileSync('reports/sample.json', JSON.stringify(sample.map(keyOf)));
  const results = await new Stryker({
    testRunner: 'vitest',
    // The physics' tests load a bundle, which hides from vitest what they are related to.
    ...{ vitest: { related: false, configFile: '../../checks/src/mutation/quick.config.js' } },
    checkers: ['only-sampled'],
    plugins: ['@stryker-mutator/vitest-runner', './only-sampled.js'].map((plugin) =>
      fileURLToPath(import.meta.resolve(plugin)),
    ),
    mutate: sample.map(
      ({ fileName, location: { start, end } }) =>
        `${relative('.', fileName)}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`,
    ),
    inPlace: true,
    disableTypeChecks: false,
    concurrency,
    reporters: ['progress-append-only'],
    logLevel: /** @type {any} */ ('error'),
    timeoutMS: 10_000,
    timeoutFactor: 2,
    dryRunTimeoutMinutes: 30,
  }).runMutationTest();
  // A result counts lines and columns from 1.
  const fromZero = (/** @type {{ line: number, column: number }} */ { line, column }) => ({
    line: line - 1,
    column: column - 1,
  });
  const statuses = new Map(
    results.map(({ location: { start, end }, ...result }) => [
      keyOf({ ...result, location: { start: fromZero(start), end: fromZero(end) } }),
      result.status,
    ]),
  );
  return sample.map((mutant) => statuses.get(keyOf(mutant)));
}

/** @param {Mutant} mutant */
function reportSurvivor(mutant) {
  const source = readFileSync(mutant.fileName, 'utf8');
  const brief = (/** @type {string} */ code) => code.replace(/\s+/g, ' ').slice(0, 80);
  const place = `${relative('../..', mutant.fileName)}:${mutant.location.start.line + 1}`;
  console.error(
    `Survived: ${place}  ${brief(source.slice(...spanOf(source, mutant)))}  →  ${brief(mutant.replacement)}`,
  );
}

/** @param {string} name @param {{ size: string, seed: string, jobs: string }} options */
async function measure(name, { size, seed, jobs }) {
  const folder = join(copyRepository(), 'packages', name);
  process.chdir(folder);
  const mutants = await listMutants(folder);
  const sample = drawSample(mutants, Number(size), Number(seed));
  const { durations, trial } = await wholeSuite();
  const quickly = await runStryker(sample, durations, Number(jobs));
  const alive = sample.filter((_, index) => !isCaught(quickly[index]));
  console.error(`${name}: ${alive.length} of ${sample.length} go on to the whole suite.`);

  const caughtLate = [];
  for (const group of groupApart(alive)) caughtLate.push(...(await caughtAmong(group, trial)));
  const late = new Map(caughtLate);
  const counts = { Killed: 0, Timeout: 0, Survived: 0 };
  for (const [index, mutant] of sample.entries()) {
    const quick = quickly[index];
    const status = isCaught(quick) ? quick : (late.get(mutant) ?? 'Survived');
    counts[status]++;
    if (status === 'Survived') reportSurvivor(mutant);
  }
  const caught = counts.Killed + counts.Timeout;
  const percent = (/** @type {number} */ share) => (100 * share).toFixed(1);
  const [low, high] = interval(caught, sample.length, mutants.length).map(percent);
  const score = `${percent(caught / sample.length)}% (${low}–${high}%)`;
  return [`\`@x/${name}\``, mutants.length, sample.length, ...Object.values(counts), score];
}

/** @param {string | undefined} status */
const isCaught = (status) => status === 'Killed' || status === 'Timeout';

program
  .addArgument(new Argument('[packages...]').choices(PACKAGES).default(PACKAGES))
  .option('--size <count>', 'mutants drawn from each package', '150')
  .option('--seed <number>', 'chooses them', '1')
  .option('--jobs <count>', 'mutants tested at once in the quick pass', '2')
  .parse();

process.env.PATH = [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter);
const rows = [];
for (const name of program.processedArgs[0]) rows.push(await measure(name, program.opts()));
console.log('| Package | Mutants | Drawn | Killed | Hung | Survived | Caught, and 95% interval |');
console.log('|---|--:|--:|--:|--:|--:|--:|');
for (const row of rows) console.log(`| ${row.join(' | ')} |`);
