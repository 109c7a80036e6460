// `npm run mutate`: a seeded sample of each package's mutants. All of them would take days.
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Argument, program } from 'commander';
import { PURE, ROOT } from '../workspace.js';
import { interval } from './interval.js';
import { likeliestFirst } from './order.js';
import { groupApart } from './patch.js';
import { drawSample, listMutants, spanOf } from './sample.js';
import { copyRepository } from './sandbox.js';
import { runSuite } from './suite.js';
import { caughtAmong } from './together.js';

/** @typedef {import('./sample.js').Mutant} Mutant */
/** @typedef {import('./together.js').Status} Status */

const PACKAGES = [...PURE, 'atm-grader'];

/** A run has hung if no test ends in three times the time of the slowest file, and 15 s more. @param {Map<string, number>} durations */
const silenceFor = (durations) => 3 * Math.max(...durations.values()) + 15_000;

/**
 * Puts each mutant to the whole suite. One that lives may yet act in the built package alone, so
 * those meet the suite again after a build.
 * @param {Mutant[]} sample @param {[string, ...string[]]} copies of the package, one for each job
 */
async function judge(sample, copies) {
  const { status, durations } = await runSuite(copies[0], { builds: true });
  if (status !== 'Survived') throw new Error('The tests fail with no mutant.');
  const silenceMs = silenceFor(durations);

  /** @type {Map<Mutant, Status>} */
  const statuses = new Map();
  /** @type {import('./order.js').Catch[]} */
  const catches = [];
  const waiting = sample.values();
  const work = async (/** @type {string} */ folder) => {
    for (const mutant of waiting) {
      const source = mutant.fileName;
      const order = likeliestFirst(source, durations, catches);
      const { status, failed } = await runSuite(folder, { mutants: [mutant], order, silenceMs });
      catches.push(...failed.map((test) => ({ source, test })));
      statuses.set(mutant, status);
      console.error(`${statuses.size} of ${sample.length}: ${source}  ${status}  ${failed}`);
    }
  };
  await Promise.all(copies.map(work));

  for (const group of groupApart(sample.filter((mutant) => statuses.get(mutant) === 'Survived'))) {
    const caught = await caughtAmong(group, (mutants, files) =>
      runSuite(copies[0], { mutants, files, builds: true, silenceMs }),
    );
    for (const [mutant, status] of caught) statuses.set(mutant, status);
  }
  return statuses;
}

/** @param {string} folder @param {Mutant} mutant */
function reportSurvivor(folder, mutant) {
  const source = readFileSync(join(folder, mutant.fileName), 'utf8');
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
