// Stryker can be pointed at a range of a file, but not at one mutant. This checker, which it asks
// before it runs a mutant, turns away the others in the range.
import { readFileSync } from 'node:fs';
import { CheckStatus } from '@stryker-mutator/api/check';
import { declareValuePlugin, PluginKind } from '@stryker-mutator/api/plugin';
import { keyOf } from './sample.js';

const sampled = new Set(JSON.parse(readFileSync('reports/sample.json', 'utf8')));

/** @param {import('./sample.js').Mutant} mutant @returns {import('@stryker-mutator/api/check').CheckResult} */
const check = (mutant) =>
  sampled.has(keyOf(mutant))
    ? { status: CheckStatus.Passed }
    : { status: CheckStatus.CompileError, reason: 'not in the sample' };

export const strykerPlugins = [
  declareValuePlugin(PluginKind.Checker, 'only-sampled', {
    init: async () => {},
    check: async (mutants) => Object.fromEntries(mutants.map((one) => [one.id, check(one)])),
  }),
];
