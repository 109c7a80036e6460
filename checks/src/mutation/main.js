// `npm run mutate`: a seeded sample of each package's mutants. All of them would take days.
import { delimiter, join } from 'node:path';
import { Argument, program } from 'commander';
import { PURE, ROOT } from '../workspace.js';
import { interval } from './interval.js';
import { judge } from './judge.js';
import { drawSample, listMutants, readSource, spanOf } from './sample.js';
import { copyRepository } from './sandbox.js';

/** @typedef {import('./sample.js').Mutant} Mutant */

const PACKAGES = [...PURE, 'atm-grader'];

/** @param {string} folder @param {Mutant} mutant */
function reportSurvivor(folder, mutant) {
  const source = readSource(folder, mutant.fileName);
  const brief = (/** @type {string} */ code) => code.replace(/\s+/g, ' ').slice(0, 80);
  const place = `${mutant.fileName}:${mutant.location.start.line + 1}`;
  console.error(
    `Survived: ${place}  ${brief(source.slice(...spanOf(source, mutant)))}  →  ${brief(mutant.replacement)}`,
  );
}

/** @param {string} name @param {{ size: string, seed: string, jobs: string }} options */
async function measure(name, { size, seed, jobs }) {
  const copy = () => join(copyRepository(), 'packages', name);
  const folder = copy();
  const mutants = await listMutants(folder);
  const sample = drawSample(mutants, Number(size), Number(seed));
  const statuses = await judge(sample, [folder, ...Array.from({ length: Number(jobs) - 1 }, copy)]);

  const counts = { Killed: 0, Timeout: 0, Survived: 0 };
  for (const [mutant, status] of statuses) {
    counts[status]++;
    if (status === 'Survived') reportSurvivor(folder, mutant);
  }
  const caught = counts.Killed + counts.Timeout;
  const percent = (/** @type {number} */ share) => (100 * share).toFixed(1);
  const [low, high] = interval(caught, sample.length, mutants.length).map(percent);
  const score = `${percent(caught / sample.length)}% (${low}–${high}%)`;
  return [`\`@x/${name}\``, mutants.length, sample.length, ...Object.values(counts), score];
}

program
  .addArgument(new Argument('[packages...]').choices(PACKAGES).default(PACKAGES))
  .option('--size <count>', 'mutants drawn from each package', '150')
  .option('--seed <number>', 'chooses them', '1')
  .option('--jobs <count>', 'mutants tested at once', '2')
  .parse();

process.env.PATH = [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter);
const rows = [];
for (const name of program.processedArgs[0]) rows.push(await measure(name, program.opts()));
console.log('| Package | Mutants | Drawn | Killed | Hung | Survived | Caught, and 95% interval |');
console.log('|---|--:|--:|--:|--:|--:|--:|');
for (const row of rows) console.log(`| ${row.join(' | ')} |`);
