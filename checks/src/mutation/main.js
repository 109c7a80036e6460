// `npm run mutate`: Stryker on a seeded sample of each pure package's mutants. All of them take hours.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Stryker } from '@stryker-mutator/core';
import { Argument, program } from 'commander';
import { PURE, ROOT } from '../workspace.js';
import { interval } from './interval.js';
import { drawSample, keyOf, listMutants } from './sample.js';

/** @param {import('./sample.js').Mutant[]} sample */
async function runStryker(sample) {
  mkdirSync('reports', { recursive: true });
  writeFileSync('reports/sample.json', JSON.stringify(sample.map(keyOf)));
  const results = await new Stryker({
    testRunner: 'vitest',
    checkers: ['only-sampled'],
    plugins: ['@stryker-mutator/vitest-runner', './only-sampled.js'].map((plugin) =>
      fileURLToPath(import.meta.resolve(plugin)),
    ),
    mutate: sample.map(
      ({ fileName, location: { start, end } }) =>
        `${relative('.', fileName)}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`,
    ),
    ignorePatterns: ['/bench', '/reports', '!/dist'],
    reporters: ['html'],
    logLevel: /** @type {any} */ ('error'),
    timeoutMS: 15_000,
  }).runMutationTest();
  const tested = results.filter(({ status }) => status !== 'CompileError');
  if (tested.length !== sample.length) {
    throw new Error(`Stryker ran ${tested.length} of the ${sample.length} mutants drawn.`);
  }
  return tested;
}

/** @param {string} name @param {{ size: string, seed: string }} options */
async function measure(name, { size, seed }) {
  const folder = join(ROOT, 'packages', name);
  process.chdir(folder);
  const mutants = await listMutants(folder);
  const results = await runStryker(drawSample(mutants, Number(size), Number(seed)));

  const endedAs = (/** @type {string[]} */ statuses) =>
    results.filter(({ status }) => statuses.includes(status));
  const survivors = endedAs(['Survived', 'NoCoverage']);
  for (const { fileName, location, replacement } of survivors) {
    console.error(`Survived: ${relative(ROOT, fileName)}:${location.start.line} → ${replacement}`);
  }
  const hungOrCrashed = endedAs(['Timeout', 'RuntimeError']).length;
  const killed = results.length - survivors.length - hungOrCrashed;
  const percent = (/** @type {number} */ share) => Math.round(100 * share);
  const [low, high] = interval(killed, results.length, mutants.length).map(percent);
  const score = `${percent(killed / results.length)}% (${low}–${high}%)`;
  return [
    `\`@x/${name}\``,
    mutants.length,
    results.length,
    killed,
    hungOrCrashed,
    survivors.length,
    score,
  ];
}

program
  .addArgument(new Argument('[packages...]').choices(PURE).default(PURE))
  .option('--size <count>', 'mutants drawn from each package', '60')
  .option('--seed <number>', 'chooses them', '1')
  .parse();

console.log(
  '| Package | Mutants | Drawn | Killed | Hung or crashed | Survived | Killed, and 95% interval |',
);
console.log('|---|--:|--:|--:|--:|--:|--:|');
for (const name of program.processedArgs[0]) {
  console.log(`| ${(await measure(name, program.opts())).join(' | ')} |`);
}
